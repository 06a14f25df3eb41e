// An entry becomes an object when a reference to it is first followed. Nothing in an archive is
// trusted: every value's type is checked, and a secure coder checks each class before it sends it
// +alloc. keyed.h has the format.
#include "archive/keyed.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>

#include <objc/runtime.h>
#include <string.h>

NSExceptionName const NSInvalidUnarchiveOperationException =
    @"NSInvalidUnarchiveOperationException";

// @synchronized on NSKeyedUnarchiver guards it.
static NSMutableDictionary<NSString *, Class> *sharedClasses;

typedef struct slot_t {
  id object; // retained. While -initWithCoder: runs, it is what +alloc gave.
  Class cls; // of a class's entry
  bool started, usedAgain;
} slot_t;

static id ofClass(id value, Class cls) { return [value isKindOfClass:cls] ? value : nil; }

@implementation NSKeyedUnarchiver {
  NSDictionary *_archive;
  NSArray *_entries;
  slot_t *_slots;
  keyed_frame_t _frame;
  NSSet<Class> *_allowed; // those of the innermost -decodeObjectOfClasses:forKey:
  NSMutableDictionary<NSString *, Class> *_classes;
  NSError *_error;
  bool _finished;
}
@synthesize requiresSecureCoding = _requiresSecureCoding;
@synthesize decodingFailurePolicy = _decodingFailurePolicy;

static id decodeRoot(Class cls, NSData *data, BOOL secure, NSError **error,
                     id(NS_NOESCAPE ^ decode)(NSCoder *)) {
  NSKeyedUnarchiver *coder = [[[cls alloc] initForReadingFromData:data error:error] autorelease];
  coder.requiresSecureCoding = secure;
  return [coder
      _decodeTopLevel:^{
        return decode(coder);
      }
                error:error];
}

+ (id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error {
  return [self unarchivedObjectOfClasses:[NSSet setWithObject:cls] fromData:data error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                       fromData:(NSData *)data
                          error:(NSError **)error {
  return decodeRoot(self, data, YES, error, ^(NSCoder *coder) {
    return [coder decodeObjectOfClasses:classes forKey:NSKeyedArchiveRootObjectKey];
  });
}

+ (NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                    fromData:(NSData *)data
                                       error:(NSError **)error {
  return [self unarchivedArrayOfObjectsOfClasses:[NSSet setWithObject:cls]
                                        fromData:data
                                           error:error];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                      fromData:(NSData *)data
                                         error:(NSError **)error {
  return decodeRoot(self, data, YES, error, ^id(NSCoder *coder) {
    return [coder decodeArrayOfObjectsOfClasses:classes forKey:NSKeyedArchiveRootObjectKey];
  });
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyCls
                                       objectsOfClass:(Class)valueCls
                                             fromData:(NSData *)data
                                                error:(NSError **)error {
  return [self unarchivedDictionaryWithKeysOfClasses:[NSSet setWithObject:keyCls]
                                    objectsOfClasses:[NSSet setWithObject:valueCls]
                                            fromData:data
                                               error:error];
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                       objectsOfClasses:(NSSet<Class> *)valueClasses
                                               fromData:(NSData *)data
                                                  error:(NSError **)error {
  return decodeRoot(self, data, YES, error, ^id(NSCoder *coder) {
    return [coder decodeDictionaryWithKeysOfClasses:keyClasses
                                   objectsOfClasses:valueClasses
                                             forKey:NSKeyedArchiveRootObjectKey];
  });
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
  return decodeRoot(self, data, NO, error, ^(NSCoder *coder) {
    return [coder decodeObjectForKey:NSKeyedArchiveRootObjectKey];
  });
}

+ (id)unarchiveObjectWithData:(NSData *)data {
  return [[[[self alloc] initForReadingWithData:data] autorelease]
      decodeObjectForKey:NSKeyedArchiveRootObjectKey];
}

+ (id)unarchiveObjectWithFile:(NSString *)path {
  NSData *data = [NSData dataWithContentsOfFile:path];
  return data ? [self unarchiveObjectWithData:data] : nil;
}

static id setUp(NSKeyedUnarchiver *self, NSData *data, NSError **error) {
  NSDictionary *archive =
      ofClass([NSPropertyListSerialization propertyListWithData:data ?: [NSData data]
                                                        options:0
                                                         format:NULL
                                                          error:NULL],
              NSDictionary.class);
  self->_archive = [archive retain];
  self->_entries = ofClass(archive[@"$objects"], NSArray.class);
  self->_frame.values = ofClass(archive[@"$top"], NSDictionary.class);
  self->_slots = allocateZeroedArray(self->_entries.count + 1, sizeof(slot_t));
  self->_classes = [NSMutableDictionary new];
  if (self->_entries && self->_frame.values && [archive[@"$version"] isEqual:@(KEYED_VERSION)])
    return self;
  if (error)
    *error = coding_error(NSCoderReadCorruptError, @"incomprehensible archive: %s",
                          !data.length ? "the data is empty"
                          : archive    ? "its version or layout is unknown"
                                       : "it is no property list");
  [self release];
  return nil;
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
  self = [super init];
  _requiresSecureCoding = YES;
  _decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
  return setUp(self, data, error);
}

- (instancetype)initForReadingWithData:(NSData *)data {
  NSError *error;
  if (!(self = setUp([super init], data, &error)) && data.length)
    raiseFormat(NSInvalidArgumentException, @"*** -[NSKeyedUnarchiver initForReadingWithData:]: %@",
                error.userInfo[NSDebugDescriptionErrorKey]);
  return self;
}

- (void)dealloc {
  for (NSUInteger i = _entries.count; i--;)
    [_slots[i].object release];
  free(_slots);
  [_archive release];
  [_classes release];
  [_error release];
  [super dealloc];
}

+ (void)setClass:(Class)cls forClassName:(NSString *)codedName {
  @synchronized(NSKeyedUnarchiver.class) {
    sharedClasses = sharedClasses ?: [NSMutableDictionary new];
    sharedClasses[codedName] = cls;
  }
}

+ (Class)classForClassName:(NSString *)codedName {
  @synchronized(NSKeyedUnarchiver.class) {
    return sharedClasses[codedName];
  }
}

- (void)setClass:(Class)cls forClassName:(NSString *)codedName {
  _classes[codedName] = cls;
}

- (Class)classForClassName:(NSString *)codedName {
  return _classes[codedName];
}

- (void)finishDecoding {
  if (_finished)
    return;
  if ([_delegate respondsToSelector:@selector(unarchiverWillFinish:)])
    [_delegate unarchiverWillFinish:self];
  _finished = true;
  if ([_delegate respondsToSelector:@selector(unarchiverDidFinish:)])
    [_delegate unarchiverDidFinish:self];
}

// clang-format off
- (BOOL)allowsKeyedCoding { return YES; }
- (NSSet<Class> *)allowedClasses { return _allowed; }
- (NSError *)error { return [[_error retain] autorelease]; }
- (NSInteger)versionForClassName:(NSString *)name { return [NSClassFromString(name) version]; }
- (BOOL)containsValueForKey:(NSString *)key { return _frame.values[keyed_escape(key)] != nil; }
// clang-format on

// After the first failure everything decodes as nil or 0, until a top-level method has reported it.
- (void)failWithError:(NSError *)error {
  if (_decodingFailurePolicy == NSDecodingFailurePolicyRaiseException)
    [super failWithError:error];
  _error = _error ?: [error retain];
}

- (id)_decodeTopLevel:(id(NS_NOESCAPE ^)(void))decode error:(NSError **)error {
  id object = [super _decodeTopLevel:decode error:error];
  [_error release];
  _error = nil;
  return object;
}

static id valueFor(NSKeyedUnarchiver *self, NSString *key) {
  if (self->_finished)
    raiseFormat(NSInvalidUnarchiveOperationException,
                @"*** NSKeyedUnarchiver: unarchive already finished, cannot decode anything more");
  return self->_error ? nil : self->_frame.values[key];
}

// Nil if it is no reference, or one to nowhere.
static id entryAt(NSKeyedUnarchiver *self, id value) {
  _NSKeyedArchiverUID *reference = ofClass(value, _NSKeyedArchiverUID.class);
  return reference && reference.value < self->_entries.count ? self->_entries[reference.value]
                                                             : nil;
}

// A number, string or data, whether it lies under the key or is referred to.
static id leafFor(NSKeyedUnarchiver *self, NSString *key, Class cls) {
  id value = valueFor(self, key), entry = entryAt(self, value);
  if (ofClass(value, cls) || !value)
    return value;
  if ([entry ?: value isEqual:KEYED_NIL])
    return nil;
  return ofClass(entry, cls) ?: coding_fail(self, @"value for key (%@) is not an %@", key, cls);
}

static Class classNamed(NSKeyedUnarchiver *self, NSString *name) {
  if (!ofClass(name, NSString.class))
    return Nil;
  Class cls = [self classForClassName:name] ?: [NSKeyedUnarchiver classForClassName:name] ?: NSClassFromString(name);
  return cls ?: [name isEqual:@"NSDecimalNumberPlaceholder"] ? NSDecimalNumber.class : Nil;
}

static Class classOfEntry(NSKeyedUnarchiver *self, NSDictionary *entry, NSString *key) {
  _NSKeyedArchiverUID *reference = entry[@"$class"];
  NSDictionary *names = ofClass(entryAt(self, reference), NSDictionary.class);
  NSString *name = ofClass(names[@"$classname"], NSString.class);
  if (!name)
    return coding_fail(self, @"missing class information for object for key (%@)", key);
  if (self->_slots[reference.value].cls)
    return self->_slots[reference.value].cls;
  Class cls = classNamed(self, name);
  for (NSString *hint in ofClass(names[@"$classhints"], NSArray.class))
    cls = cls ?: classNamed(self, hint);
  if (!cls &&
      [self->_delegate
          respondsToSelector:@selector(unarchiver:cannotDecodeObjectOfClassName:originalClasses:)])
    cls = [self->_delegate unarchiver:self
        cannotDecodeObjectOfClassName:name
                      originalClasses:ofClass(names[@"$classes"], NSArray.class)];
  if (!cls)
    return coding_fail(
        self,
        @"cannot decode object of class (%@) for key (%@) because no class named \"%@\" was found",
        name, key, name);
  return self->_slots[reference.value].cls = cls;
}

// Sends the class no message, so a class that is refused is not even initialized.
static bool checkAllowed(NSKeyedUnarchiver *self, Class cls, NSString *key) {
  if (!self.requiresSecureCoding)
    return true;
  for (Class allowed in self.allowedClasses)
    for (Class ancestor = cls; ancestor; ancestor = class_getSuperclass(ancestor))
      if (ancestor == allowed)
        return true;
  coding_fail(self, @"value for key '%@' was of unexpected class '%s'. Allowed classes are '%@'.",
              key, class_getName(cls),
              [self.allowedClasses.allObjects componentsJoinedByString:@", "] ?: @"");
  return false;
}

static void withEntry(NSKeyedUnarchiver *self, id entry, void(NS_NOESCAPE ^ read)(void)) {
  keyed_frame_t outer = self->_frame;
  self->_frame = (keyed_frame_t){entry, 0};
  @try {
    read();
  } @finally {
    self->_frame = outer;
  }
}

// Takes over the reference to `object`.
static void replace(NSKeyedUnarchiver *self, slot_t *slot, id object, bool tellDelegate) {
  AUTO_RELEASE id old = slot->object;
  slot->object = object;
  if (tellDelegate && old && object && old != object &&
      [self->_delegate respondsToSelector:@selector(unarchiver:willReplaceObject:withObject:)])
    [self->_delegate unarchiver:self willReplaceObject:old withObject:object];
}

static void instantiate(NSKeyedUnarchiver *self, slot_t *slot, Class cls, NSString *key) {
  if (cls == NSMutableArray.class || cls == NSMutableDictionary.class ||
      cls == NSMutableSet.class || cls == NSMutableOrderedSet.class)
    return [slot->object = [cls new] _addMembersFromCoder:self];
  id blank = slot->object = [cls alloc];
  id object = [[blank retain] initWithCoder:self];
  replace(self, slot, object, false);
  if (object && object != blank && slot->usedAgain)
    coding_fail(self,
                @"the %@ for key '%@' is part of a cycle, but did not exist until its members did",
                cls, key);
  replace(self, slot, [[object retain] awakeAfterUsingCoder:self], true);
}

// As on a Mac, a collection may hold strings, numbers and data without their classes being listed.
static id objectAt(NSKeyedUnarchiver *self, id reference, NSString *key) {
  if (!reference)
    return nil;
  id entry = entryAt(self, reference);
  document_kind_t kind = document_kindOf(entry);
  if (kind == KIND_STRING && [entry isEqual:KEYED_NIL])
    return nil;
  if (kind == KIND_OTHER || kind == KIND_UID || kind == KIND_ARRAY)
    return coding_fail(self, @"value for key (%@) is not an object", key);
  bool plain = kind != KIND_DICTIONARY;
  Class cls = plain ? [entry classForCoder] : classOfEntry(self, entry, key);
  if (!cls || (!plain && !checkAllowed(self, cls, key)))
    return nil;

  slot_t *slot = &self->_slots[((_NSKeyedArchiverUID *)reference).value];
  slot->usedAgain = slot->started;
  if (slot->started)
    return [[slot->object retain] autorelease];
  if (plain) {
    slot->object = [entry retain];
  } else {
    NSString *fault = self.requiresSecureCoding ? keyed_insecurityOf(cls) : nil;
    if (fault)
      return coding_fail(
          self, @"This decoder will only decode classes that adopt NSSecureCoding. %@", fault);
    if (![[cls classForKeyedUnarchiver] instancesRespondToSelector:@selector(initWithCoder:)])
      return coding_fail(self, @"Class '%@' for key '%@' does not adopt NSCoding", cls, key);
    checkStack();
    slot->started = true;
    withEntry(self, entry, ^{
      instantiate(self, slot, [cls classForKeyedUnarchiver], key);
    });
  }
  slot->started = true;
  if (self->_error)
    replace(self, slot, nil, false);
  else if ([self->_delegate respondsToSelector:@selector(unarchiver:didDecodeObject:)])
    replace(self, slot, [self->_delegate unarchiver:self didDecodeObject:[slot->object retain]],
            true);
  return [[slot->object retain] autorelease];
}

// A program may ask for an object first, and for the plain number if it gets nil.
- (id)decodeObjectForKey:(NSString *)key {
  id value = valueFor(self, keyed_escape(key));
  return ofClass(value, NSNumber.class) ? nil : objectAt(self, value, key);
}

- (id)decodeObjectOfClasses:(NSSet<Class> *)classes forKey:(NSString *)key {
  NSSet *outer = _allowed;
  _allowed = classes;
  @try {
    id entry = entryAt(self, valueFor(self, keyed_escape(key)));
    if (entry && !ofClass(entry, NSDictionary.class) && ![entry isEqual:KEYED_NIL] &&
        !checkAllowed(self, [entry classForCoder], key))
      return nil;
    return [self decodeObjectForKey:key];
  } @finally {
    _allowed = outer;
  }
}

- (NSArray *)_decodeArrayOfObjectsForKey:(NSString *)key {
  id references = valueFor(self, key);
  if (references && !ofClass(references, NSArray.class))
    return coding_fail(self, @"value for key (%@) is not a list of objects", key);
  NSMutableArray *objects = [NSMutableArray array];
  for (id reference in references) {
    [objects addObject:objectAt(self, reference, key) ?: KEYED_MISSING];
    if (_error)
      return nil;
  }
  return _error ? nil : objects;
}

- (id)_decodeLeafOfClass:(Class)cls forKey:(NSString *)key {
  return leafFor(self, key, cls);
}

- (BOOL)decodeBoolForKey:(NSString *)key {
  return [leafFor(self, keyed_escape(key), NSNumber.class) boolValue];
}

- (int64_t)decodeInt64ForKey:(NSString *)key {
  NSNumber *number = leafFor(self, keyed_escape(key), NSNumber.class);
  if (document_kindOf(number) == KIND_REAL)
    number = coding_fail(self, @"value for key (%@) is not an integer number", key);
  return number.longLongValue;
}

- (float)decodeFloatForKey:(NSString *)key {
  return [leafFor(self, keyed_escape(key), NSNumber.class) floatValue];
}

- (double)decodeDoubleForKey:(NSString *)key {
  return [leafFor(self, keyed_escape(key), NSNumber.class) doubleValue];
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)lengthp {
  NSData *data = leafFor(self, keyed_escape(key), NSData.class);
  if (lengthp)
    *lengthp = data.length;
  return data ? data.bytes ?: (const void *)"" : NULL;
}

- (NSData *)decodeDataObject {
  NSString *key = keyed_nextKey(&_frame);
  return ofClass(valueFor(self, key), NSData.class)
             ?: ofClass(objectAt(self, valueFor(self, key), key), NSData.class);
}

static void decodeCArray(NSKeyedUnarchiver *self, NSString *key, const char *type, char *items) {
  char *itemType;
  NSUInteger count = strtoul(type + 1, &itemType, 10), size;
  NSGetSizeAndAlignment(itemType, &size, NULL);
  NSDictionary *entry = ofClass(entryAt(self, valueFor(self, key)), NSDictionary.class);
  if (![entry[@"NS.count"] isEqual:@(count)] || entry.count < count) {
    coding_fail(self, @"value for key (%@) is not an array of %lu items", key, count);
    return;
  }
  withEntry(self, entry, ^{
    for (NSUInteger i = 0; i < count && !self->_error; i++)
      [self decodeValueOfObjCType:itemType at:items + i * size];
  });
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)data {
  type += strspn(type, "rnNoORV");
  NSString *key = keyed_nextKey(&_frame);
  if (!*type || !strchr("@#:*[fdBcCsSiIlLqQ", *type))
    RAISE_INVALID(@"this unarchiver cannot decode the type '%s'", type);
  if (*type == _C_ARY_B)
    return decodeCArray(self, key, type, data);
  if (*type == _C_ID) {
    *(id *)data = [objectAt(self, valueFor(self, key), key) retain];
    return;
  }
  id leaf = leafFor(self, key, strchr("#:*", *type) ? NSString.class : NSNumber.class);
  NSUInteger size;
  NSGetSizeAndAlignment(type, &size, NULL);
  if (*type == _C_CLASS)
    *(Class *)data = NSClassFromString(leaf);
  else if (*type == _C_SEL)
    *(SEL *)data = NSSelectorFromString(leaf);
  else if (*type == _C_CHARPTR)
    *(const char **)data = [leaf UTF8String];
  else if (*type == _C_FLT)
    *(float *)data = [leaf floatValue];
  else if (*type == _C_DBL)
    *(double *)data = [leaf doubleValue];
  else if (*type == _C_BOOL)
    *(bool *)data = [leaf boolValue];
  else // both architectures are little-endian
    memcpy(data, &(long long){[leaf longLongValue]}, size);
}

@end
