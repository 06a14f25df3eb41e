// Chooses the format of a property list, and lets collections and strings be read and written as
// one.
#include "archive/coding.h"
#include "archive/plist.h"
#include "support/raise.h"
#include "value/file.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSPropertyList.h>

#include <string.h>

NSString *const NSParseErrorException = @"NSParseErrorException";

// Why `object` cannot be written, or nil if it can.
static NSString *faultOf(id object, unsigned depth) {
  document_kind_t kind = document_kindOf(object);
  if (kind == KIND_OTHER || kind == KIND_NULL)
    return [NSString
        stringWithFormat:@"property lists cannot contain objects of type '%@'", [object class]];
  if (kind < KIND_ARRAY)
    return nil;
  if (depth >= DOCUMENT_MAX_DEPTH)
    return @"too many nested arrays or dictionaries, or one that contains itself";
  for (id member in object) {
    if (kind == KIND_DICTIONARY && document_kindOf(member) != KIND_STRING)
      return @"property list dictionaries may only have keys which are strings";
    NSString *fault =
        faultOf(kind == KIND_ARRAY ? member : [object objectForKey:member], depth + 1);
    if (fault)
      return fault;
  }
  return nil;
}

static bool isWritable(NSPropertyListFormat format) {
  return format == NSPropertyListXMLFormat_v1_0 || format == NSPropertyListBinaryFormat_v1_0;
}

static bool startsWithTag(NSData *text) {
  const char *bytes = text.bytes;
  for (size_t i = 0; i < text.length; i++)
    if (!bytes[i] || !strchr(" \t\r\n", bytes[i]))
      return bytes[i] == '<';
  return false;
}

static NSString *readAnyFormat(NSData *data, builder_t *builder, NSPropertyListFormat *format) {
  if (!data.length)
    return @"Cannot parse a NULL or zero-length data";
  *format = NSPropertyListBinaryFormat_v1_0;
  if (data.length >= 7 && !memcmp(data.bytes, "bplist0", 7))
    return plist_readBinary(data, builder);

  NSData *text = document_utf8(data);
  if (text == data)
    text = plist_utf8OfXML(data);
  if (!text)
    return @"Conversion of string failed. The text is not in the encoding that it names.";
  // In OpenStep's form too a list can start with '<', if it is data.
  NSString *xmlFault = nil;
  *format = NSPropertyListXMLFormat_v1_0;
  if (startsWithTag(text) && !(xmlFault = plist_readXML(text, builder)))
    return nil;
  *format = NSPropertyListOpenStepFormat;
  NSString *fault = plist_readOpenStep(text, builder);
  return fault ? xmlFault ?: fault : nil;
}

static id describeFailure(id result, NSError *error, NSString **description) {
  if (description)
    *description = result ? nil : [error.userInfo[NSDebugDescriptionErrorKey] copy];
  return result;
}

@implementation NSPropertyListSerialization

+ (BOOL)propertyList:(id)plist isValidForFormat:(NSPropertyListFormat)format {
  return isWritable(format) && !faultOf(plist, 0);
}

+ (NSData *)dataWithPropertyList:(id)plist
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)opt
                           error:(out NSError **)error {
  NSString *fault = isWritable(format) ? faultOf(plist, 0) : @"this format cannot be written";
  NSData *data = nil;
  if (!fault)
    data =
        format == NSPropertyListXMLFormat_v1_0 ? plist_writeXML(plist) : plist_writeBinary(plist);
  if (!data && error)
    *error =
        coding_error(NSPropertyListWriteStreamError, @"Property list invalid for format: %lu (%@)",
                     format, fault ?: @"a string is not valid Unicode");
  return data;
}

+ (NSInteger)writePropertyList:(id)plist
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)opt
                         error:(out NSError **)error {
  NSData *data = [self dataWithPropertyList:plist format:format options:opt error:error];
  return data && document_writeStream(stream, data, error) ? data.length : 0;
}

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)opt
                    format:(NSPropertyListFormat *)format
                     error:(out NSError **)error {
  if (!data)
    raiseFormat(NSInvalidArgumentException, @"data parameter is nil");
  AUTO_DESTROY builder_t builder = {.mutableContainers = opt != NSPropertyListImmutable,
                                    .mutableLeaves =
                                        opt & NSPropertyListMutableContainersAndLeaves};
  NSPropertyListFormat found;
  NSString *fault = readAnyFormat(data, &builder, &found);
  if (fault && error)
    *error = coding_error(NSPropertyListReadCorruptError, @"%@", fault);
  if (!fault && format)
    *format = found;
  return fault ? nil : builder_pop(&builder);
}

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)opt
                      format:(NSPropertyListFormat *)format
                       error:(out NSError **)error {
  NSData *data = document_readStream(stream, error);
  return data ? [self propertyListWithData:data options:opt format:format error:error] : nil;
}

+ (NSData *)dataFromPropertyList:(id)plist
                          format:(NSPropertyListFormat)format
                errorDescription:(out NSString **)errorString {
  NSError *error = nil;
  NSData *data = [self dataWithPropertyList:plist format:format options:0 error:&error];
  return describeFailure(data, error, errorString);
}

+ (id)propertyListFromData:(NSData *)data
          mutabilityOption:(NSPropertyListMutabilityOptions)opt
                    format:(NSPropertyListFormat *)format
          errorDescription:(out NSString **)errorString {
  NSError *error = nil;
  id plist = [self propertyListWithData:data ?: [NSData data]
                                options:opt
                                 format:format
                                  error:&error];
  return describeFailure(plist, error, errorString);
}

@end

@implementation NSString (NSPropertyList)

- (id)propertyList {
  NSError *error;
  NSData *data = [self dataUsingEncoding:NSUTF16StringEncoding];
  id plist = [NSPropertyListSerialization propertyListWithData:data
                                                       options:NSPropertyListMutableContainers
                                                        format:NULL
                                                         error:&error];
  if (!plist)
    raiseFormat(NSParseErrorException, @"%@", error.userInfo[NSDebugDescriptionErrorKey]);
  return plist;
}

- (NSDictionary *)propertyListFromStringsFileFormat {
  id plist = [self propertyList];
  if (![plist isKindOfClass:NSDictionary.class])
    raiseFormat(NSParseErrorException, @"The string is not in the format of a .strings file");
  return plist;
}

@end

// The list in `data` if it is of class `cls`. Its containers are mutable, as on a Mac, where
// programs rely on it.
static id collectionIn(NSData *data, Class cls, NSError **error) {
  id plist = data
                 ? [NSPropertyListSerialization propertyListWithData:data
                                                             options:NSPropertyListMutableContainers
                                                              format:NULL
                                                               error:error]
                 : nil;
  if (!plist || [plist isKindOfClass:cls])
    return plist;
  if (error)
    *error =
        coding_error(NSFileReadCorruptFileError, @"The file did not contain a top-level %@", cls);
  return nil;
}

static id initWithList(id self, NSData *data, Class cls, NSError **error) {
  id plist = collectionIn(data, cls, error);
  if (plist)
    return cls == NSArray.class ? [self initWithArray:plist] : [self initWithDictionary:plist];
  [self release];
  return nil;
}

static NSData *contentsOfURL(NSURL *url, NSError **error) {
  NSString *path = file_pathOfURL(url, FILE_READING, error);
  return path ? [NSData dataWithContentsOfFile:path options:0 error:error] : nil;
}

static NSData *xmlOf(id plist, NSError **error) {
  return [NSPropertyListSerialization dataWithPropertyList:plist
                                                    format:NSPropertyListXMLFormat_v1_0
                                                   options:0
                                                     error:error];
}

// Arrays and dictionaries have the same methods, under two prefixes.
// clang-format off
#define FILE_METHODS(CLASS, prefix)                                                                \
  + (CLASS *)prefix##WithContentsOfFile:(NSString *)path {                                         \
    return [[(CLASS *)[self alloc] initWithContentsOfFile:path] autorelease];                      \
  }                                                                                                \
  + (CLASS *)prefix##WithContentsOfURL:(NSURL *)url {                                              \
    return [[(CLASS *)[self alloc] initWithContentsOfURL:url] autorelease];                        \
  }                                                                                                \
  + (CLASS *)prefix##WithContentsOfURL:(NSURL *)url error:(NSError **)error {                      \
    return [[(CLASS *)[self alloc] initWithContentsOfURL:url error:error] autorelease];            \
  }                                                                                                \
  - (CLASS *)initWithContentsOfFile:(NSString *)path {                                             \
    return initWithList(self, [NSData dataWithContentsOfFile:path], CLASS.class, NULL);            \
  }                                                                                                \
  - (CLASS *)initWithContentsOfURL:(NSURL *)url {                                                  \
    return [self initWithContentsOfURL:url error:NULL];                                            \
  }                                                                                                \
  - (CLASS *)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {                          \
    return initWithList(self, contentsOfURL(url, error), CLASS.class, error);                      \
  }                                                                                                \
  - (BOOL)writeToFile:(NSString *)path atomically:(BOOL)atomically {                               \
    return [xmlOf(self, NULL) writeToFile:path atomically:atomically];                             \
  }                                                                                                \
  - (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)atomically {                                    \
    return [xmlOf(self, NULL) writeToURL:url atomically:atomically];                               \
  }                                                                                                \
  - (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {                                        \
    return [xmlOf(self, error) writeToURL:url options:NSDataWritingAtomic error:error];            \
  }
// clang-format on

@implementation NSArray (NSPropertyList)
FILE_METHODS(NSArray, array)
@end

@implementation NSDictionary (NSPropertyList)
FILE_METHODS(NSDictionary, dictionary)
@end
