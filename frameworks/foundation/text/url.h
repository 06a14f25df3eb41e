// The syntax of URLs, after RFC 3986. A URL is taken apart into its parts, still percent-encoded,
// and whatever changes a URL changes a part and joins them again.
//
//     scheme://user:password@host:port/path?query#fragment
#ifndef ORCHARD_FOUNDATION_URL_H
#define ORCHARD_FOUNDATION_URL_H

#include <Foundation/NSURL.h>

typedef enum url_part_t {
  URL_SCHEME,
  URL_USER,
  URL_PASSWORD,
  URL_HOST,
  URL_PORT,
  URL_PATH,
  URL_QUERY,
  URL_FRAGMENT,
  URL_PART_COUNT,
} url_part_t;

// A part that is absent is nil, which differs from one that is empty. The strings are not owned.
typedef struct url_t {
  NSString *part[URL_PART_COUNT];
} url_t;

// Any string can be split. An absent part's location is NSNotFound, and the path is never absent.
void url_locate(NSString *string, NSRange ranges[URL_PART_COUNT]);
url_t url_split(NSString *string);
NSString *url_join(const url_t *url);
bool url_hasAuthority(const url_t *url);

// Whether a part holds only the characters that it may, and whole escapes.
bool url_isValidPart(NSString *string, url_part_t part);
// The looser test that NSURL makes of a whole string.
bool url_isLegal(NSString *string);

// Escapes what a part may not hold, and also the characters in `also`. Nil gives nil.
NSString *url_encode(NSString *string, url_part_t part, const char *also);
// Escapes what each part may not hold, but leaves the escapes that are there.
NSString *url_encodeInvalid(NSString *string);

// Whether the URL is like "mailto:me", in which what follows the scheme is not a path.
bool url_isOpaque(const url_t *url);

// Core Foundation has two ways. In resolving, a ".." with nothing to cancel stays, and a final one
// leaves a slash. In standardizing, neither leaves a trace.
NSString *url_removeDotSegments(NSString *path, bool standardizes);
url_t url_resolve(url_t reference, url_t base);

#endif
