// The parts of a URL, kept percent-encoded. The plain properties encode and decode them.
#include "string/concrete.h"
#include "support/raise.h"
#include "text/url.h"
#include <Foundation/NSArray.h>

static bool areEqual(NSString *left, NSString *right) {
  return left == right || [left isEqual:right];
}

@implementation NSURLQueryItem

+ (instancetype)queryItemWithName:(NSString *)name value:(NSString *)value {
  return [[[self alloc] initWithName:name value:value] autorelease];
}

- (instancetype)init {
  return [self initWithName:@"" value:nil];
}

- (instancetype)initWithName:(NSString *)name value:(NSString *)value {
  if ((self = [super init])) {
    _name = [name copy] ?: @"";
    _value = [value copy];
  }
  return self;
}

- (void)dealloc {
  [_name release];
  [_value release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return _name.hash + 31 * _value.hash;
}

- (BOOL)isEqual:(id)object {
  NSURLQueryItem *other = object;
  return [other isKindOfClass:[NSURLQueryItem class]] && areEqual(_name, other.name) &&
         areEqual(_value, other.value);
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"<%@ %p> {name = %@, value = %@}", self.class, self, _name, _value];
}

@end

@implementation NSURLComponents {
  url_t _url; // which owns its strings
}

static void store(NSURLComponents *self, url_part_t part, NSString *encoded) {
  NSString *old = self->_url.part[part];
  self->_url.part[part] = [encoded copy];
  [old release];
}

static void storeChecked(NSURLComponents *self, SEL _cmd, url_part_t part, NSString *encoded) {
  if (!url_isValidPart(encoded, part))
    RAISE_INVALID(@"invalid characters in %@", encoded);
  store(self, part, encoded);
}

static NSString *encodedPart(NSURLComponents *self, url_part_t part) {
  return [[self->_url.part[part] retain] autorelease] ?: part == URL_PATH ? @"" : nil;
}

static NSRange rangeOfPart(NSURLComponents *self, url_part_t part) {
  NSRange ranges[URL_PART_COUNT];
  NSString *string = self.string;
  url_locate(string, ranges);
  return string ? ranges[part] : NSMakeRange(NSNotFound, 0);
}

+ (instancetype)componentsWithString:(NSString *)string {
  return [[[self alloc] initWithString:string] autorelease];
}

+ (instancetype)componentsWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
  return [[[self alloc] initWithString:string encodingInvalidCharacters:encodes] autorelease];
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
  return [[[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves] autorelease];
}

- (instancetype)initWithString:(NSString *)string {
  if (!string) {
    [self autorelease];
    RAISE_INVALID(@"nil URLString parameter");
  }
  url_t url = url_split(string);
  self = [self init];
  for (url_part_t part = 0; self && part < URL_PART_COUNT; part++) {
    if (!url_isValidPart(url.part[part], part)) {
      [self release];
      return nil;
    }
    store(self, part, url.part[part]);
  }
  return self;
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
  return [self initWithString:(encodes && string ? url_encodeInvalid(string) : nil) ?: string];
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
  return [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

- (void)dealloc {
  for (url_part_t part = 0; part < URL_PART_COUNT; part++)
    [_url.part[part] release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  NSURLComponents *copy = [[self.class alloc] init];
  for (url_part_t part = 0; part < URL_PART_COUNT; part++)
    store(copy, part, _url.part[part]);
  return copy;
}

- (NSUInteger)hash {
  return url_join(&_url).hash;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSURLComponents class]])
    return NO;
  for (url_part_t part = 0; part < URL_PART_COUNT; part++)
    if (!areEqual(encodedPart(self, part), encodedPart(object, part)))
      return NO;
  return YES;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"<%@ %p> {scheme = %@, user = %@, password = %@, host = %@, "
                                    @"port = %@, path = %@, query = %@, fragment = %@}",
                                    self.class, self, self.scheme, self.user, self.password,
                                    self.host, self.port, self.path, self.query, self.fragment];
}

// There is none if the path would be read back as part of the host, or as the host.
- (NSString *)string {
  NSString *path = _url.part[URL_PATH];
  bool ambiguous =
      url_hasAuthority(&_url) ? path.length && ![path hasPrefix:@"/"] : [path hasPrefix:@"//"];
  return ambiguous ? nil : url_join(&_url);
}

- (NSURL *)URL {
  return [self URLRelativeToURL:nil];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base {
  NSString *string = self.string;
  return string ? [NSURL URLWithString:string relativeToURL:base] : nil;
}

// ---- Parts ----

// clang-format off
#define RANGE(Name, part)                                                                          \
  - (NSRange)rangeOf##Name { return rangeOfPart(self, part); }
#define PART(name, Name, part)                                                                     \
  RANGE(Name, part)                                                                                \
  - (NSString *)name { return encodedPart(self, part).stringByRemovingPercentEncoding; }           \
  - (void)set##Name:(NSString *)value { store(self, part, url_encode(value, part, "")); }          \
  - (NSString *)percentEncoded##Name { return encodedPart(self, part); }                           \
  - (void)setPercentEncoded##Name:(NSString *)value { storeChecked(self, _cmd, part, value); }

RANGE(Scheme, URL_SCHEME)
PART(user, User, URL_USER)
PART(password, Password, URL_PASSWORD)
PART(host, Host, URL_HOST)
RANGE(Port, URL_PORT)
PART(path, Path, URL_PATH)
PART(query, Query, URL_QUERY)
PART(fragment, Fragment, URL_FRAGMENT)
// clang-format on

- (NSString *)scheme {
  return encodedPart(self, URL_SCHEME);
}

- (void)setScheme:(NSString *)scheme {
  storeChecked(self, _cmd, URL_SCHEME, scheme);
}

- (NSNumber *)port {
  return _url.part[URL_PORT].length ? @(_url.part[URL_PORT].longLongValue) : nil;
}

- (void)setPort:(NSNumber *)port {
  if (port.longLongValue < 0)
    RAISE_INVALID(@"negative port");
  store(self, URL_PORT, port ? [NSString stringWithFormat:@"%lld", port.longLongValue] : nil);
}

// ---- Query items ----

static NSArray<NSURLQueryItem *> *splitQuery(NSString *query, bool decodes) {
  if (query.length == 0)
    return query ? @[] : nil;
  NSMutableArray *items = [NSMutableArray array];
  for (NSString *pair in [query componentsSeparatedByString:@"&"]) {
    NSRange equals = [pair rangeOfString:@"="];
    NSString *name = equals.length ? [pair substringToIndex:equals.location] : pair;
    NSString *value = equals.length ? [pair substringFromIndex:NSMaxRange(equals)] : nil;
    [items
        addObject:[NSURLQueryItem
                      queryItemWithName:decodes ? name.stringByRemovingPercentEncoding ?: @"" : name
                                  value:decodes ? value.stringByRemovingPercentEncoding : value]];
  }
  return items;
}

static void storeItems(NSURLComponents *self, SEL _cmd, NSArray<NSURLQueryItem *> *items,
                       bool encodes) {
  NSMutableArray *pairs = items ? [NSMutableArray array] : nil;
  for (NSURLQueryItem *item in items) {
    NSString *name = encodes ? url_encode(item.name, URL_QUERY, "&=") : item.name;
    NSString *value = encodes ? url_encode(item.value, URL_QUERY, "&=") : item.value;
    if (!name || [name containsString:@"&"] || [name containsString:@"="] ||
        [value containsString:@"&"])
      RAISE_INVALID(@"invalid characters in %@", item);
    [pairs addObject:value ? [NSString stringWithFormat:@"%@=%@", name, value] : name];
  }
  storeChecked(self, _cmd, URL_QUERY, [pairs componentsJoinedByString:@"&"]);
}

- (NSArray<NSURLQueryItem *> *)queryItems {
  return splitQuery(_url.part[URL_QUERY], true);
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items {
  storeItems(self, _cmd, items, true);
}

- (NSArray<NSURLQueryItem *> *)percentEncodedQueryItems {
  return splitQuery(_url.part[URL_QUERY], false);
}

- (void)setPercentEncodedQueryItems:(NSArray<NSURLQueryItem *> *)items {
  storeItems(self, _cmd, items, false);
}

@end
