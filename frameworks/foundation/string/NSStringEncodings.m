// Strings to and from bytes, in memory and in files.
#include "string/concrete.h"
#include "string/encoding.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSURL.h>

// The caller frees the result, which is terminated. Null if the string does not fit the encoding.
static char *encode(NSString *string, NSStringEncoding encoding,
                    NSStringEncodingConversionOptions options, size_t *size) {
  TEXT(text, string);
  if (encoding == NSUTF8StringEncoding && !(options & NSStringEncodingConversionAllowLossy))
    return text_toUtf8(text, false, size);
  encoded_t measured = text_encode(text, encoding, options, NULL, SIZE_MAX);
  if (measured.units < text.length || !encoding_title(encoding))
    return NULL;
  uint8_t *bytes = allocateZeroedArray(measured.size + encoding_unitSize(encoding), 1);
  *size = text_encode(text, encoding, options, bytes, measured.size).size;
  return (char *)bytes;
}

@implementation NSString (NSStringEncodings)

+ (NSStringEncoding)defaultCStringEncoding {
  return NSUTF8StringEncoding;
}

+ (const NSStringEncoding *)availableStringEncodings {
  return encoding_all();
}

+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding {
  return [NSString stringWithUTF8String:encoding_title(encoding) ?: ""];
}

- (NSStringEncoding)fastestEncoding {
  TEXT(text, self);
  return text.narrow ? NSASCIIStringEncoding : NSUnicodeStringEncoding;
}

- (NSStringEncoding)smallestEncoding {
  if ([self canBeConvertedToEncoding:NSASCIIStringEncoding])
    return NSASCIIStringEncoding;
  return [self canBeConvertedToEncoding:NSMacOSRomanStringEncoding] ? NSMacOSRomanStringEncoding
                                                                    : NSUnicodeStringEncoding;
}

// ---- From bytes ----

+ (instancetype)stringWithUTF8String:(const char *)bytes {
  if (!bytes)
    RAISE_INVALID(@"NULL cString");
  return [[[self alloc] initWithUTF8String:bytes] autorelease];
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  return [[[self alloc] initWithCString:bytes encoding:encoding] autorelease];
}

- (instancetype)initWithUTF8String:(const char *)bytes {
  return [self initWithCString:bytes encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
  if (!bytes)
    RAISE_INVALID(@"NULL cString");
  return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
  return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)size
                     encoding:(NSStringEncoding)encoding {
  REQUIRE(bytes || !size);
  text_t ascii = text_ascii(bytes, size);
  if ((encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding) &&
      text_isBelow(ascii, 0x80))
    return [self _initWithText:ascii];
  STACK_BUFFER(buffer);
  if (buffer_appendDecoded(&buffer, ascii.units, size, encoding))
    return [self _initWithText:buffer_text(&buffer)];
  [self release];
  return nil;
}

// The bytes are copied after all, as Apple's classes may do. A failure leaves them to the caller.
- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)size
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)frees {
  self = [self initWithBytes:bytes length:size encoding:encoding];
  if (self && frees)
    free(bytes);
  return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)size
                           encoding:(NSStringEncoding)encoding
                        deallocator:(void (^)(void *, NSUInteger))deallocator {
  self = [self initWithBytes:bytes length:size encoding:encoding];
  if (self && deallocator)
    deallocator(bytes, size);
  return self;
}

// ---- To bytes ----

- (const char *)UTF8String {
  return [self cStringUsingEncoding:NSUTF8StringEncoding];
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding {
  const char *ascii = string_asciiInPlace(self);
  if (ascii && (encoding == NSUTF8StringEncoding || encoding == NSASCIIStringEncoding))
    return ascii;
  size_t size;
  char *bytes = encode(self, encoding, 0, &size);
  return bytes ? memory_autorelease(bytes) : NULL;
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)limit encoding:(NSStringEncoding)encoding {
  TEXT(text, self);
  size_t terminator = encoding_unitSize(encoding);
  if (limit < terminator)
    return NO;
  encoded_t done = text_encode(text, encoding, 0, (uint8_t *)buffer, limit - terminator);
  memset(buffer + done.size, 0, terminator);
  return done.units == text.length;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)limit
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)rest {
  string_checkRange(self, _cmd, range, self.length);
  // A unit gives at least a byte, so little more than `limit` of them can matter.
  size_t count = buffer && limit < range.length ? limit + 1 : range.length;
  TEXT_IN_RANGE(text, self, NSMakeRange(range.location, MIN(count + 1, range.length)));
  encoded_t done = text_encode(text, encoding, options, buffer, buffer ? limit : SIZE_MAX);
  if (used)
    *used = done.size;
  if (rest)
    *rest = NSMakeRange(range.location + done.units, range.length - done.units);
  return done.units > 0 || range.length == 0;
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding {
  return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy {
  size_t size;
  char *bytes = encode(self, encoding,
                       NSStringEncodingConversionExternalRepresentation |
                           (lossy ? NSStringEncodingConversionAllowLossy : 0),
                       &size);
  return bytes ? [NSData dataWithBytesNoCopy:bytes length:size] : nil;
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  TEXT(text, self);
  encoded_t measured = text_encode(text, encoding, 0, NULL, SIZE_MAX);
  return measured.units == text.length ? measured.size : 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
  return self.length * encoding_maxBytesPerUnit(encoding);
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
  return self.length == 0 || [self lengthOfBytesUsingEncoding:encoding] != 0;
}

// ---- The old methods ----

+ (id)stringWithCString:(const char *)bytes {
  return [[[self alloc] initWithCString:bytes] autorelease];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)size {
  return [[[self alloc] initWithCString:bytes length:size] autorelease];
}

- (id)initWithCString:(const char *)bytes {
  if (!bytes)
    RAISE_INVALID(@"NULL cString");
  return [self initWithCString:bytes length:strlen(bytes)];
}

// On a Mac these take any bytes, so those that are not UTF-8 are read as a Mac reads them.
- (id)initWithCString:(const char *)bytes length:(NSUInteger)size {
  STACK_BUFFER(buffer);
  if (buffer_appendUtf8(&buffer, bytes, size))
    return [self _initWithText:buffer_text(&buffer)];
  return [self initWithBytes:bytes length:size encoding:NSMacOSRomanStringEncoding];
}

- (const char *)cString {
  const char *bytes = self.UTF8String;
  if (!bytes)
    raiseInMethod(self, _cmd, NSCharacterConversionException,
                  @"half a surrogate pair has no UTF-8");
  return bytes;
}

- (const char *)lossyCString {
  size_t size;
  return memory_autorelease(
      encode(self, NSUTF8StringEncoding, NSStringEncodingConversionAllowLossy, &size));
}

- (NSUInteger)cStringLength {
  return [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
}

- (void)getCString:(char *)bytes {
  [self getCString:bytes maxLength:NSMaximumStringLength];
}

// The limit does not count the terminator.
- (void)getCString:(char *)bytes maxLength:(NSUInteger)limit {
  [self getCString:bytes maxLength:MIN(limit, NSUIntegerMax - 1) + 1 encoding:NSUTF8StringEncoding];
}

@end

// ---- Files ----

// `file` is a path or a URL.
static void fail(NSError **error, NSInteger code, id file, NSStringEncoding encoding) {
  if (!error)
    return;
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  info[[file isKindOfClass:[NSURL class]] ? NSURLErrorKey : NSFilePathErrorKey] = file;
  info[NSStringEncodingErrorKey] = encoding ? @(encoding) : nil;
  *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:info];
}

static NSData *readFile(id file, NSError **error) {
  if (!file) {
    fail(error, NSFileReadInvalidFileNameError, nil, 0);
    return nil;
  }
  return [file isKindOfClass:[NSURL class]]
             ? [NSData dataWithContentsOfURL:file options:0 error:error]
             : [NSData dataWithContentsOfFile:file options:0 error:error];
}

// An `encoding` of 0 is found from the file, and reported in `used`.
static id initWithFile(NS_CONSUMED NSString *self, id file, NSStringEncoding encoding,
                       NSStringEncoding *used, NSError **error) NS_RETURNS_RETAINED {
  NSData *data = readFile(file, error);
  if (!data) {
    [self release];
    return nil;
  }
  NSStringEncoding chosen = encoding ?: encoding_fromMark(data.bytes, data.length) ?: NSUTF8StringEncoding;
  self = [self initWithData:data encoding:chosen];
  if (!self)
    fail(error,
         encoding ? NSFileReadInapplicableStringEncodingError
                  : NSFileReadUnknownStringEncodingError,
         file, encoding);
  else if (used)
    *used = chosen;
  return self;
}

static id initWithFileInAnyEncoding(NS_CONSUMED NSString *self, id file) NS_RETURNS_RETAINED {
  NSData *data = readFile(file, NULL);
  if (!data) {
    [self release];
    return nil;
  }
  NSStringEncoding marked = encoding_fromMark(data.bytes, data.length);
  return marked ? [self initWithData:data encoding:marked]
                : [self initWithCString:data.bytes length:data.length];
}

static NSData *dataToWrite(NSString *string, id file, NSStringEncoding encoding, NSError **error) {
  NSData *data = [string dataUsingEncoding:encoding];
  if (!data)
    fail(error, NSFileWriteInapplicableStringEncodingError, file, encoding);
  return data;
}

@implementation NSString (NSStringFiles)

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSStringEncoding)encoding
                                   error:(NSError **)error {
  return [[[self alloc] initWithContentsOfFile:path encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                               encoding:(NSStringEncoding)encoding
                                  error:(NSError **)error {
  return [[[self alloc] initWithContentsOfURL:url encoding:encoding error:error] autorelease];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)used
                                   error:(NSError **)error {
  return [[[self alloc] initWithContentsOfFile:path usedEncoding:used error:error] autorelease];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url
                           usedEncoding:(NSStringEncoding *)used
                                  error:(NSError **)error {
  return [[[self alloc] initWithContentsOfURL:url usedEncoding:used error:error] autorelease];
}

+ (id)stringWithContentsOfFile:(NSString *)path {
  return [[(NSString *)[self alloc] initWithContentsOfFile:path] autorelease];
}

+ (id)stringWithContentsOfURL:(NSURL *)url {
  return [[(NSString *)[self alloc] initWithContentsOfURL:url] autorelease];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                              encoding:(NSStringEncoding)encoding
                                 error:(NSError **)error {
  return initWithFile(self, path, encoding, NULL, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                             encoding:(NSStringEncoding)encoding
                                error:(NSError **)error {
  return initWithFile(self, url, encoding, NULL, error);
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)used
                                 error:(NSError **)error {
  return initWithFile(self, path, 0, used, error);
}

- (instancetype)initWithContentsOfURL:(NSURL *)url
                         usedEncoding:(NSStringEncoding *)used
                                error:(NSError **)error {
  return initWithFile(self, url, 0, used, error);
}

- (id)initWithContentsOfFile:(NSString *)path {
  return initWithFileInAnyEncoding(self, path);
}

- (id)initWithContentsOfURL:(NSURL *)url {
  return initWithFileInAnyEncoding(self, url);
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)atomically
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
  return [dataToWrite(self, path, encoding, error) writeToFile:path
                                                       options:atomically ? NSDataWritingAtomic : 0
                                                         error:error];
}

- (BOOL)writeToURL:(NSURL *)url
        atomically:(BOOL)atomically
          encoding:(NSStringEncoding)encoding
             error:(NSError **)error {
  return [dataToWrite(self, url, encoding, error) writeToURL:url
                                                     options:atomically ? NSDataWritingAtomic : 0
                                                       error:error];
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {
  return [self writeToFile:path atomically:atomically encoding:NSUTF8StringEncoding error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {
  return [self writeToURL:url atomically:atomically encoding:NSUTF8StringEncoding error:NULL];
}

@end
