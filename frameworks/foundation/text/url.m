#include "text/url.h"

#include "string/concrete.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSData.h>
#include <dispatch/dispatch.h>
#include <string.h>

// ---- Characters ----

// Beside letters and digits.
#define UNRESERVED "-._~!$&'()*+,;="
static const char *const ALLOWED[URL_PART_COUNT] = {
    [URL_SCHEME] = "+-.",
    [URL_USER] = UNRESERVED,
    [URL_PASSWORD] = UNRESERVED,
    [URL_HOST] = UNRESERVED,
    [URL_PORT] = "",
    [URL_PATH] = UNRESERVED ":@/",
    [URL_QUERY] = UNRESERVED ":@/?",
    [URL_FRAGMENT] = UNRESERVED ":@/?",
};
static const char ANYWHERE[] = UNRESERVED ":@/?#[]";

static bool isAllowed(unichar unit, const char *others) {
  return ascii_isLetter(unit) || ascii_isDigit(unit) || ascii_isOneOf(unit, others);
}

static bool isEscape(text_t text, size_t index) {
  return text_at(text, index) == '%' && index + 2 < text.length &&
         ascii_hexValue(text_at(text, index + 1)) >= 0 &&
         ascii_hexValue(text_at(text, index + 2)) >= 0;
}

static bool holdsOnly(text_t text, const char *others, bool escapes) {
  for (size_t i = 0; i < text.length; i++)
    if (!isAllowed(text_at(text, i), others) && !(escapes && isEscape(text, i)))
      return false;
  return true;
}

static bool isScheme(text_t text) {
  return text.length && ascii_isLetter(text_at(text, 0)) &&
         holdsOnly(text, ALLOWED[URL_SCHEME], false);
}

// An IPv6 address.
static bool isBracketed(text_t host) {
  return host.length >= 2 && text_at(host, 0) == '[' && text_at(host, host.length - 1) == ']';
}

bool url_isValidPart(NSString *string, url_part_t part) {
  TEXT(text, string);
  switch (part) {
  case URL_SCHEME:
    return !string || isScheme(text);
  case URL_PORT:
    for (size_t i = 0; i < text.length; i++)
      if (!ascii_isDigit(text_at(text, i)))
        return false;
    return true;
  case URL_PASSWORD:
    return holdsOnly(text, UNRESERVED ":", true);
  default:
    if (part == URL_HOST && isBracketed(text))
      return holdsOnly(text_slice(text, 1, text.length - 1), UNRESERVED ":", true);
    return holdsOnly(text, ALLOWED[part], true);
  }
}

// ---- Percent escapes ----

// `keeps` says whether the ASCII byte at an index stands for itself.
static NSString *escape(NSString *string, NSStringEncoding encoding,
                        bool (^keeps)(text_t bytes, size_t index)) {
  NSData *data = [string dataUsingEncoding:encoding];
  if (!data)
    return nil;
  text_t bytes = text_ascii(data.bytes, data.length);
  STACK_BUFFER(buffer);
  for (size_t i = 0; i < bytes.length; i++) {
    unichar byte = text_at(bytes, i);
    if (byte < 0x80 && keeps(bytes, i)) {
      buffer_appendPoint(&buffer, byte);
    } else {
      char escaped[] = {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
      buffer_append(&buffer, text_ascii(escaped, sizeof escaped));
    }
  }
  return string_with(buffer_text(&buffer));
}

static NSString *escapePart(NSString *string, url_part_t part, const char *also,
                            bool keepsEscapes) {
  return escape(string, NSUTF8StringEncoding, ^bool(text_t bytes, size_t index) {
    unichar byte = text_at(bytes, index);
    if (part == URL_HOST && isBracketed(bytes) &&
        (byte == ':' || index == 0 || index == bytes.length - 1))
      return true;
    return (isAllowed(byte, ALLOWED[part]) && !ascii_isOneOf(byte, also)) ||
           (keepsEscapes && isEscape(bytes, index));
  });
}

NSString *url_encode(NSString *string, url_part_t part, const char *also) {
  NSString *encoded = escapePart(string, part, also, false);
  if (part != URL_PATH || !encoded)
    return encoded;
  // A colon before the first slash would be read as the end of a scheme.
  NSRange first = {0, MIN([encoded rangeOfString:@"/"].location, encoded.length)};
  return [encoded stringByReplacingOccurrencesOfString:@":"
                                            withString:@"%3A"
                                               options:0
                                                 range:first];
}

NSString *url_encodeInvalid(NSString *string) {
  url_t url = url_split(string);
  for (url_part_t part = URL_USER; part < URL_PART_COUNT; part++)
    if (!url_isValidPart(url.part[part], part) &&
        (part == URL_PORT || !(url.part[part] = escapePart(url.part[part], part, "", true))))
      return nil;
  return url_join(&url);
}

// Each run of escapes is decoded as a whole, since a character may take several bytes.
static NSString *unescape(NSString *string, NSStringEncoding encoding) {
  TEXT(text, string);
  STACK_BUFFER(buffer);
  AUTO_FREE uint8_t *run = NULL;
  for (size_t i = 0; i < text.length;) {
    if (text_at(text, i) != '%') {
      buffer_appendPoint(&buffer, text_at(text, i++));
      continue;
    }
    run = run ?: allocateArray(text.length / 3, 1);
    size_t size = 0;
    for (; i < text.length && isEscape(text, i); i += 3)
      run[size++] = (uint8_t)(ascii_hexValue(text_at(text, i + 1)) * 16 +
                              ascii_hexValue(text_at(text, i + 2)));
    AUTO_RELEASE NSString *decoded =
        size ? [[NSString alloc] initWithBytes:run length:size encoding:encoding] : nil;
    if (!decoded)
      return nil;
    if (encoding == NSUTF8StringEncoding) // which keeps a leading U+FEFF
      buffer_appendUtf8(&buffer, (const char *)run, size);
    else
      buffer_appendString(&buffer, decoded);
  }
  return string_with(buffer_text(&buffer));
}

// ---- Parts ----

static size_t findAny(text_t text, size_t from, size_t limit, const char *stops) {
  while (from < limit && !ascii_isOneOf(text_at(text, from), stops))
    from++;
  return from;
}

static NSRange between(size_t begin, size_t end) { return NSMakeRange(begin, end - begin); }

static void locateAuthority(text_t text, size_t begin, size_t end, NSRange *ranges) {
  size_t host = end;
  while (host > begin && text_at(text, host - 1) != '@')
    host--;
  if (host > begin) {
    size_t colon = findAny(text, begin, host - 1, ":");
    ranges[URL_USER] = between(begin, colon);
    if (colon < host - 1)
      ranges[URL_PASSWORD] = between(colon + 1, host - 1);
  }
  bool bracketed = host < end && text_at(text, host) == '[';
  size_t colon = findAny(text, bracketed ? findAny(text, host, end, "]") : host, end, ":");
  ranges[URL_HOST] = between(host, colon);
  if (colon < end)
    ranges[URL_PORT] = between(colon + 1, end);
}

void url_locate(NSString *string, NSRange ranges[URL_PART_COUNT]) {
  TEXT(text, string);
  for (url_part_t part = 0; part < URL_PART_COUNT; part++)
    ranges[part] = NSMakeRange(NSNotFound, 0);
  size_t fragment = findAny(text, 0, text.length, "#");
  size_t query = findAny(text, 0, fragment, "?");
  size_t colon = findAny(text, 0, query, ":");
  size_t path = 0;
  if (colon < query && isScheme(text_slice(text, 0, colon))) {
    ranges[URL_SCHEME] = between(0, colon);
    path = colon + 1;
  }
  if (path + 2 <= query && text_at(text, path) == '/' && text_at(text, path + 1) == '/') {
    size_t authority = path + 2;
    path = findAny(text, authority, query, "/");
    locateAuthority(text, authority, path, ranges);
  }
  ranges[URL_PATH] = between(path, query);
  if (query < fragment)
    ranges[URL_QUERY] = between(query + 1, fragment);
  if (fragment < text.length)
    ranges[URL_FRAGMENT] = between(fragment + 1, text.length);
}

url_t url_split(NSString *string) {
  NSRange ranges[URL_PART_COUNT];
  url_locate(string, ranges);
  url_t url = {0};
  for (url_part_t part = 0; part < URL_PART_COUNT; part++)
    if (ranges[part].location != NSNotFound)
      url.part[part] = [string substringWithRange:ranges[part]];
  return url;
}

bool url_isLegal(NSString *string) {
  TEXT(text, string);
  size_t fragment = findAny(text, 0, text.length, "#");
  return holdsOnly(text, ANYWHERE, true) &&
         findAny(text, fragment + 1, text.length, "#") >= text.length;
}

bool url_hasAuthority(const url_t *url) {
  return url->part[URL_USER] || url->part[URL_PASSWORD] || url->part[URL_HOST] ||
         url->part[URL_PORT];
}

bool url_isOpaque(const url_t *url) {
  return url->part[URL_SCHEME] && !url_hasAuthority(url) && ![url->part[URL_PATH] hasPrefix:@"/"];
}

NSString *url_join(const url_t *url) {
  static const char *const before[URL_PART_COUNT] = {
      [URL_PASSWORD] = ":", [URL_PORT] = ":", [URL_QUERY] = "?", [URL_FRAGMENT] = "#"};
  STACK_BUFFER(buffer);
  for (url_part_t part = 0; part < URL_PART_COUNT; part++) {
    if (part == URL_USER) {
      buffer_appendAscii(&buffer, url->part[URL_SCHEME] ? ":" : "");
      buffer_appendAscii(&buffer, url_hasAuthority(url) ? "//" : "");
    }
    if (part == URL_HOST && (url->part[URL_USER] || url->part[URL_PASSWORD]))
      buffer_appendAscii(&buffer, "@");
    if (url->part[part]) {
      buffer_appendAscii(&buffer, before[part] ?: "");
      buffer_appendString(&buffer, url->part[part]);
    }
  }
  return string_with(buffer_text(&buffer));
}

// ---- Relative URLs ----

NSString *url_removeDotSegments(NSString *path, bool standardizes) {
  bool absolute = [path hasPrefix:@"/"];
  NSArray<NSString *> *segments =
      [[path substringFromIndex:absolute] componentsSeparatedByString:@"/"];
  NSMutableArray<NSString *> *kept = [NSMutableArray array];
  bool removed = false;
  for (NSString *segment in segments) {
    bool cancels = [segment isEqual:@".."] && kept.count && ![kept.lastObject isEqual:@".."];
    removed = cancels || [segment isEqual:@"."];
    if (cancels)
      [kept removeLastObject];
    else if (!removed && !(standardizes && [segment isEqual:@".."]))
      [kept addObject:segment];
  }
  if (removed && !(standardizes && [segments.lastObject isEqual:@".."]))
    [kept addObject:@""];
  return [absolute ? @"/" : @"" stringByAppendingString:[kept componentsJoinedByString:@"/"]];
}

url_t url_resolve(url_t reference, url_t base) {
  if (reference.part[URL_SCHEME])
    return reference;
  reference.part[URL_SCHEME] = base.part[URL_SCHEME];
  if (url_hasAuthority(&reference))
    return reference;
  for (url_part_t part = URL_USER; part <= URL_PORT; part++)
    reference.part[part] = base.part[part];
  NSString *path = reference.part[URL_PATH];
  if (path.length == 0) {
    reference.part[URL_PATH] = base.part[URL_PATH];
    reference.part[URL_QUERY] = reference.part[URL_QUERY] ?: base.part[URL_QUERY];
  } else if (![path hasPrefix:@"/"]) {
    NSRange slash = [base.part[URL_PATH] rangeOfString:@"/" options:NSBackwardsSearch];
    NSString *folder = slash.length ? [base.part[URL_PATH] substringToIndex:NSMaxRange(slash)]
                       : url_hasAuthority(&base) ? @"/"
                                                 : @"";
    reference.part[URL_PATH] = url_removeDotSegments([folder stringByAppendingString:path], false);
  }
  return reference;
}

@implementation NSCharacterSet (NSURLUtilities)

// clang-format off
#define ALLOWED_SET(name, others)                                                                  \
  + (NSCharacterSet *)URL##name##AllowedCharacterSet {                                             \
    static NSCharacterSet *set;                                                                    \
    static dispatch_once_t once;                                                                   \
    dispatch_once(&once, ^{                                                                        \
      set = [[NSCharacterSet characterSetWithCharactersInString:                                   \
          @"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" others] retain];       \
    });                                                                                            \
    return set;                                                                                    \
  }

ALLOWED_SET(User, UNRESERVED)
ALLOWED_SET(Password, UNRESERVED)
ALLOWED_SET(Host, UNRESERVED ":[]")
ALLOWED_SET(Path, "-._~!$&'()*+,=:@/")
ALLOWED_SET(Query, UNRESERVED ":@/?")
ALLOWED_SET(Fragment, UNRESERVED ":@/?")
// clang-format on

@end

@implementation NSString (NSURLUtilities)

// The sets for a host and a path hold characters that are allowed only in some places.
- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)set {
  REQUIRE(set);
  if (set == NSCharacterSet.URLHostAllowedCharacterSet)
    return url_encode(self, URL_HOST, "");
  if (set == NSCharacterSet.URLPathAllowedCharacterSet)
    return url_encode(self, URL_PATH, ";");
  return escape(self, NSUTF8StringEncoding, ^bool(text_t bytes, size_t index) {
    return [set characterIsMember:text_at(bytes, index)];
  });
}

- (NSString *)stringByRemovingPercentEncoding {
  return unescape(self, NSUTF8StringEncoding);
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
  return escape(self, encoding, ^bool(text_t bytes, size_t index) {
    return isAllowed(text_at(bytes, index), ALLOWED[URL_QUERY]);
  });
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
  return unescape(self, encoding);
}

@end
