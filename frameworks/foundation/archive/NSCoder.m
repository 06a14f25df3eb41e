// Everything that a coder can do in terms of a few primitives, which a subclass supplies.
#include "archive/coding.h"
#include "support/raise.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSSet.h>

#include <string.h>

// Where the exception of a failed coder carries its error.
static NSString *const errorKey = @"__NSCoderError";

static NSError *errorWithArguments(NSInteger code, NSString *format, va_list arguments)
    NS_FORMAT_FUNCTION(2, 0);
static NSError *errorWithArguments(NSInteger code, NSString *format, va_list arguments) {
  NSString *text = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
  return [NSError errorWithDomain:NSCocoaErrorDomain
                             code:code
                         userInfo:@{NSDebugDescriptionErrorKey : text}];
}

NSError *coding_error(NSInteger code, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSError *error = errorWithArguments(code, format, arguments);
  va_end(arguments);
  return error;
}

id coding_fail(NSCoder *coder, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSError *error = errorWithArguments(NSCoderReadCorruptError, format, arguments);
  va_end(arguments);
  [coder failWithError:error];
  return nil;
}

NSSet<Class> *coding_propertyListClasses(void) {
  return [NSSet setWithObjects:NSArray.class, NSDictionary.class, NSString.class, NSData.class,
                               NSNumber.class, NSClassFromString(@"NSDate"), nil];
}

// Calls `visit` with each type of a list, and the address that the caller passed for it.
static void forEachValue(const char *types, va_list addresses,
                         void (^visit)(const char *, void *)) {
  while (*types) {
    const char *next = NSGetSizeAndAlignment(types, NULL, NULL);
    NSMutableData *type = [NSMutableData dataWithBytes:types length:next - types];
    [type increaseLengthBy:1];
    visit(type.bytes, va_arg(addresses, void *));
    types = next;
  }
}

static const char *arrayType(const char *type, NSUInteger count) {
  return [NSString stringWithFormat:@"[%lu%s]", count, type].UTF8String;
}

static bool areAllOfClasses(id<NSFastEnumeration> objects, NSSet<Class> *classes) {
  for (id object in objects) {
    bool found = false;
    for (Class cls in classes)
      found = found || [object isKindOfClass:cls];
    if (!found)
      return false;
  }
  return true;
}

@implementation NSCoder

// clang-format off
- (void)encodeValueOfObjCType:(const char *)type at:(const void *)addr { RAISE_ABSTRACT(); }
- (void)decodeValueOfObjCType:(const char *)type at:(void *)data { RAISE_ABSTRACT(); }
- (void)encodeDataObject:(NSData *)data { RAISE_ABSTRACT(); }
- (NSData *)decodeDataObject { RAISE_ABSTRACT(); }
- (NSInteger)versionForClassName:(NSString *)className { RAISE_ABSTRACT(); }

- (void)encodeObject:(id)object forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (void)encodeConditionalObject:(id)object forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (void)encodeBool:(BOOL)value forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (void)encodeFloat:(float)value forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (void)encodeDouble:(double)value forKey:(NSString *)key { RAISE_ABSTRACT(); }
- (BOOL)containsValueForKey:(NSString *)key { RAISE_ABSTRACT(); }
- (id)decodeObjectForKey:(NSString *)key { RAISE_ABSTRACT(); }
- (BOOL)decodeBoolForKey:(NSString *)key { RAISE_ABSTRACT(); }
- (int64_t)decodeInt64ForKey:(NSString *)key { RAISE_ABSTRACT(); }
- (float)decodeFloatForKey:(NSString *)key { RAISE_ABSTRACT(); }
- (double)decodeDoubleForKey:(NSString *)key { RAISE_ABSTRACT(); }

- (void)encodeRootObject:(id)rootObject { [self encodeObject:rootObject]; }
- (void)encodeBycopyObject:(id)anObject { [self encodeObject:anObject]; }
- (void)encodeByrefObject:(id)anObject { [self encodeObject:anObject]; }
- (void)encodeConditionalObject:(id)object { [self encodeObject:object]; }
- (void)encodePropertyList:(id)aPropertyList { [self encodeObject:aPropertyList]; }
- (id)decodePropertyList { return [self decodeObject]; }

- (void)encodeInt:(int)value forKey:(NSString *)key { [self encodeInt64:value forKey:key]; }
- (void)encodeInt32:(int32_t)value forKey:(NSString *)key { [self encodeInt64:value forKey:key]; }
- (int)decodeIntForKey:(NSString *)key { return [self decodeInt32ForKey:key]; }
- (NSInteger)decodeIntegerForKey:(NSString *)key { return [self decodeInt64ForKey:key]; }

- (unsigned int)systemVersion { return 2000; }
- (BOOL)allowsKeyedCoding { return NO; }
- (BOOL)requiresSecureCoding { return NO; }
- (NSSet<Class> *)allowedClasses { return nil; }
- (NSError *)error { return nil; }
// clang-format on

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
  RAISE_ABSTRACT();
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)lengthp {
  RAISE_ABSTRACT();
}

- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key {
  [self encodeInt64:value forKey:key];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
  int64_t value = [self decodeInt64ForKey:key];
  if (value == (int32_t)value)
    return value;
  if (self.decodingFailurePolicy == NSDecodingFailurePolicyRaiseException)
    RAISE_RANGE(@"value (%ld) for key (%@) too large to fit in 32-bit integer", value, key);
  coding_fail(self, @"value (%ld) for key (%@) too large to fit in 32-bit integer", value, key);
  return 0;
}

- (void)encodeObject:(id)object {
  [self encodeValueOfObjCType:@encode(id) at:&object];
}

- (id)decodeObject {
  id object = nil;
  [self decodeValueOfObjCType:@encode(id) at:&object size:sizeof(id)];
  return [object autorelease];
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)data size:(NSUInteger)size {
  NSUInteger needed;
  NSGetSizeAndAlignment(type, &needed, NULL);
  if (needed != size)
    RAISE_INVALID(@"type '%s' has size %lu, but the buffer has size %lu", type, needed, size);
  [self decodeValueOfObjCType:type at:data];
}

- (void)encodeValuesOfObjCTypes:(const char *)types, ... {
  va_list addresses;
  va_start(addresses, types);
  forEachValue(types, addresses, ^(const char *type, void *address) {
    [self encodeValueOfObjCType:type at:address];
  });
  va_end(addresses);
}

- (void)decodeValuesOfObjCTypes:(const char *)types, ... {
  va_list addresses;
  va_start(addresses, types);
  forEachValue(types, addresses, ^(const char *type, void *address) {
    [self decodeValueOfObjCType:type at:address];
  });
  va_end(addresses);
}

- (void)encodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(const void *)array {
  [self encodeValueOfObjCType:arrayType(type, count) at:array];
}

- (void)decodeArrayOfObjCType:(const char *)itemType count:(NSUInteger)count at:(void *)array {
  [self decodeValueOfObjCType:arrayType(itemType, count) at:array];
}

- (void)encodeBytes:(const void *)byteaddr length:(NSUInteger)length {
  [self encodeDataObject:[NSData dataWithBytes:byteaddr length:length]];
}

- (void *)decodeBytesWithReturnedLength:(NSUInteger *)lengthp {
  NSMutableData *data = [[[self decodeDataObject] mutableCopy] autorelease];
  *lengthp = data.length;
  return data.mutableBytes;
}

- (id)decodeObjectOfClass:(Class)aClass forKey:(NSString *)key {
  return [self decodeObjectOfClasses:[NSSet setWithObjects:aClass, nil] forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  if (self.requiresSecureCoding)
    RAISE_ABSTRACT();
  return [self decodeObjectForKey:key];
}

- (id)decodePropertyListForKey:(NSString *)key {
  return [self decodeObjectOfClasses:coding_propertyListClasses() forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key {
  return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:cls] forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  id array = [self decodeObjectOfClasses:[classes setByAddingObject:NSArray.class] forKey:key];
  if (!array || ([array isKindOfClass:NSArray.class] && areAllOfClasses(array, classes)))
    return array;
  return coding_fail(self, @"value for key '%@' is not an array of %@", key, classes.allObjects);
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyCls
                                   objectsOfClass:(Class)objectCls
                                           forKey:(NSString *)key {
  return [self decodeDictionaryWithKeysOfClasses:[NSSet setWithObject:keyCls]
                                objectsOfClasses:[NSSet setWithObject:objectCls]
                                          forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                   objectsOfClasses:(NSSet<Class> *)objectClasses
                                             forKey:(NSString *)key {
  NSSet *classes =
      [[keyClasses setByAddingObjectsFromSet:objectClasses] setByAddingObject:NSDictionary.class];
  NSDictionary *found = [self decodeObjectOfClasses:classes forKey:key];
  if (!found || ([found isKindOfClass:NSDictionary.class] && areAllOfClasses(found, keyClasses) &&
                 areAllOfClasses(found.allValues, objectClasses)))
    return found;
  return coding_fail(self, @"value for key '%@' is not a dictionary from %@ to %@", key,
                     keyClasses.allObjects, objectClasses.allObjects);
}

- (id)decodeTopLevelObjectAndReturnError:(NSError **)error {
  return [self
      _decodeTopLevel:^{
        return [self decodeObject];
      }
                error:error];
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error {
  return [self
      _decodeTopLevel:^{
        return [self decodeObjectForKey:key];
      }
                error:error];
}

- (id)decodeTopLevelObjectOfClass:(Class)aClass forKey:(NSString *)key error:(NSError **)error {
  return [self
      _decodeTopLevel:^{
        return [self decodeObjectOfClass:aClass forKey:key];
      }
                error:error];
}

- (id)decodeTopLevelObjectOfClasses:(NSSet<Class> *)classes
                             forKey:(NSString *)key
                              error:(NSError **)error {
  return [self
      _decodeTopLevel:^{
        return [self decodeObjectOfClasses:classes forKey:key];
      }
                error:error];
}

- (NSDecodingFailurePolicy)decodingFailurePolicy {
  return NSDecodingFailurePolicyRaiseException;
}

- (void)failWithError:(NSError *)error {
  REQUIRE(error);
  @throw [NSException
      exceptionWithName:@"NSInvalidUnarchiveOperationException"
                 reason:error.userInfo[NSDebugDescriptionErrorKey] ?: error.localizedDescription
               userInfo:@{errorKey : error}];
}

@end

@implementation NSCoder (TopLevel)

- (id)_decodeTopLevel:(id(NS_NOESCAPE ^)(void))decode error:(NSError **)error {
  NSError *failure;
  @try {
    id object = decode();
    failure = self.error;
    if (object && !failure)
      return object;
  } @catch (NSException *exception) {
    failure = exception.userInfo[errorKey]
                  ?: coding_error(NSCoderReadCorruptError, @"%@", exception.reason);
  }
  if (error)
    *error = failure ?: coding_error(NSCoderValueNotFoundError, @"requested key was not found");
  return nil;
}

@end
