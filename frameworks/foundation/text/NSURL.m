// A URL is the string that it was made from and, if that is relative, a base. Its parts are found
// when they are asked for.
#include "string/concrete.h"
#include "support/raise.h"
#include "text/url.h"
#include <Foundation/NSData.h>

NSString *NSURLFileScheme = @"file";

@implementation NSURL {
  NSString *_string;
  NSURL *_base;
  NSString *_absoluteString;
}

+ (instancetype)URLWithString:(NSString *)string {
  return [self URLWithString:string relativeToURL:nil];
}

+ (instancetype)URLWithString:(NSString *)string relativeToURL:(NSURL *)base {
  return string ? [[[self alloc] initWithString:string relativeToURL:base] autorelease] : nil;
}

+ (instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
  return string
             ? [[[self alloc] initWithString:string encodingInvalidCharacters:encodes] autorelease]
             : nil;
}

+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
  return [[[self alloc] initWithDataRepresentation:data relativeToURL:base] autorelease];
}

+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
  return [[[self alloc] initAbsoluteURLWithDataRepresentation:data relativeToURL:base] autorelease];
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string relativeToURL:nil];
}

- (instancetype)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
  if (!string) {
    [self autorelease];
    RAISE_INVALID(@"nil string parameter");
  }
  if (!url_isLegal(string)) {
    [self release];
    return nil;
  }
  if (!(self = [super init]))
    return nil;
  url_t url = url_split(string);
  if ([string rangeOfString:@"["].length || [string rangeOfString:@"]"].length)
    string = url_encodeInvalid(string) ?: string; // brackets belong only around a host
  _string = [string copy];
  if (base && !url.part[URL_SCHEME]) {
    _base = [base.absoluteURL retain];
    url = url_resolve(url_split(string), url_split(_base.relativeString));
  }
  _absoluteString = [_base ? url_join(&url) : _string retain];
  return self;
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
  return [self initWithString:(encodes && string ? url_encodeInvalid(string) : nil) ?: string];
}

- (instancetype)initWithScheme:(NSString *)scheme host:(NSString *)host path:(NSString *)path {
  if (![path hasPrefix:@"/"]) {
    [self autorelease];
    RAISE_INVALID(@"path %@ is not absolute.", path);
  }
  // The host may bring a user and a port with it.
  NSString *authority = [host stringByAddingPercentEscapesUsingEncoding:NSUTF8StringEncoding];
  return [self initWithString:[NSString stringWithFormat:@"%@://%@%@", scheme, authority ?: @"",
                                                         url_encode(path, URL_PATH, "")]];
}

- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
  NSString *string = [[[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding]
                          ?: [[NSString alloc] initWithData:data
                                                   encoding:NSISOLatin1StringEncoding] autorelease];
  return [self initWithString:url_encodeInvalid(string) ?: string relativeToURL:base];
}

- (instancetype)initAbsoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(NSURL *)base {
  NSString *string = [NSURL URLWithDataRepresentation:data relativeToURL:base].absoluteString;
  if (string)
    return [self initWithString:string];
  [self release];
  return nil;
}

- (void)dealloc {
  [_string release];
  [_base release];
  [_absoluteString release];
  [super dealloc];
}

// ---- URLs as values ----

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return self.relativeString.hash;
}

- (BOOL)isEqual:(id)object {
  if (![object isKindOfClass:[NSURL class]])
    return NO;
  NSURL *other = object;
  return [self.relativeString isEqual:other.relativeString] &&
         (self.baseURL == other.baseURL || [self.baseURL isEqual:other.baseURL]);
}

- (NSString *)description {
  return _base ? [NSString stringWithFormat:@"%@ -- %@", _string, _base] : _string;
}

// ---- Parts ----

static NSString *partOf(NSString *string, url_part_t part) {
  NSRange ranges[URL_PART_COUNT];
  url_locate(string, ranges);
  return ranges[part].location == NSNotFound ? nil : [string substringWithRange:ranges[part]];
}

static NSString *hierarchicalPartOf(NSString *string, url_part_t part) {
  url_t url = url_split(string);
  return url_isOpaque(&url) ? nil : url.part[part];
}

static NSString *decodedPathOf(NSString *string) {
  NSString *path = hierarchicalPartOf(string, URL_PATH);
  if (path.length > 1 && [path hasSuffix:@"/"])
    path = [path substringToIndex:path.length - 1];
  return path.stringByRemovingPercentEncoding;
}

- (NSString *)relativeString {
  return _string;
}

- (NSString *)absoluteString {
  return _absoluteString;
}

- (NSData *)dataRepresentation {
  return [self.relativeString dataUsingEncoding:NSUTF8StringEncoding];
}

- (NSURL *)baseURL {
  return _base;
}

- (NSURL *)absoluteURL {
  return _base ? [NSURL URLWithString:_absoluteString] : self;
}

- (NSURL *)standardizedURL {
  url_t url = url_split(_string);
  if (url_isOpaque(&url))
    return self;
  url.part[URL_PATH] = url_removeDotSegments(url.part[URL_PATH] ?: @"", true);
  if (url.part[URL_SCHEME] && !url_hasAuthority(&url))
    url.part[URL_HOST] = @"";
  return [NSURL URLWithString:url_join(&url) relativeToURL:_base];
}

- (NSString *)scheme {
  return partOf(_absoluteString, URL_SCHEME);
}

- (NSString *)resourceSpecifier {
  NSString *scheme = partOf(_string, URL_SCHEME);
  NSString *rest = scheme ? [_string substringFromIndex:scheme.length + 1] : _string;
  return [rest hasPrefix:@"///"] ? [rest substringFromIndex:2] : rest;
}

- (NSString *)host {
  NSString *host = partOf(_absoluteString, URL_HOST);
  if ([host hasPrefix:@"["] && [host hasSuffix:@"]"])
    host = [host substringWithRange:NSMakeRange(1, host.length - 2)];
  return host.length ? host.stringByRemovingPercentEncoding : nil;
}

- (NSNumber *)port {
  NSString *port = partOf(_absoluteString, URL_PORT);
  bool valid = port.length && url_isValidPart(port, URL_PORT) && port.longLongValue <= INT_MAX;
  return valid ? @(port.intValue) : nil;
}

- (NSString *)user {
  return partOf(_absoluteString, URL_USER).stringByRemovingPercentEncoding;
}

- (NSString *)password {
  return partOf(_absoluteString, URL_PASSWORD);
}

- (NSString *)path {
  return decodedPathOf(_absoluteString);
}

- (NSString *)relativePath {
  return decodedPathOf(_string);
}

// Since macOS 10.15, parameters are part of the path.
- (NSString *)parameterString {
  return nil;
}

- (NSString *)query {
  return hierarchicalPartOf(_absoluteString, URL_QUERY);
}

- (NSString *)fragment {
  return hierarchicalPartOf(_absoluteString, URL_FRAGMENT);
}

- (BOOL)hasDirectoryPath {
  NSString *path = partOf(_absoluteString, URL_PATH);
  return [path hasSuffix:@"/"] || [path hasSuffix:@"/."] || [path hasSuffix:@"/.."];
}

- (BOOL)isFileURL {
  NSString *scheme = self.scheme;
  return scheme && [scheme caseInsensitiveCompare:@"file"] == NSOrderedSame;
}

@end
