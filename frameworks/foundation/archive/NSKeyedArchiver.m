// Each object gets the next entry of the archive when it is first met, and is then asked to fill
// it. keyed.h has the format.
#include "archive/keyed.h"
#include "support/nesting.h"
#include "support/raise.h"
#include "value/number.h"
#include <Foundation/FoundationErrors.h>

#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

NSExceptionName const NSInvalidArchiveOperationException = @"NSInvalidArchiveOperationException";
NSString *const NSKeyedArchiveRootObjectKey = @"root";

// By the class's true name. @synchronized on NSKeyedArchiver guards it.
static NSMutableDictionary<NSString *, NSString *> *sharedClassNames;

// The class of the chain from `cls` up that defines the method.
static Class definerOf(Class cls, SEL selector, Method (*find)(Class, SEL)) {
  Method method = find(cls, selector);
  while (class_getSuperclass(cls) && find(class_getSuperclass(cls), selector) == method)
    cls = class_getSuperclass(cls);
  return cls;
}

NSString *keyed_insecurityOf(Class cls) {
  SEL promise = @selector(supportsSecureCoding);
  if (!class_getClassMethod(cls, promise) || ![cls supportsSecureCoding])
    return [NSString stringWithFormat:@"Class '%@' does not adopt NSSecureCoding", cls];
  Class promiser = definerOf(cls, promise, class_getClassMethod);
  Class decoder = definerOf(cls, @selector(initWithCoder:), class_getInstanceMethod);
  if (decoder == promiser || ![decoder isSubclassOfClass:promiser])
    return nil;
  return [NSString
      stringWithFormat:@"Class '%@' has a superclass that supports secure coding, but '%@' "
                       @"overrides -initWithCoder: and does not override +supportsSecureCoding",
                       cls, decoder];
}

@implementation NSKeyedArchiver {
  NSMutableData *_output;
  NSMutableArray *_entries;
  keyed_frame_t _frame;
  NSMutableDictionary<NSNumber *, _NSKeyedArchiverUID *> *_references; // by the object's address
  NSMutableDictionary<NSNumber *, _NSKeyedArchiverUID *> *_promised;   // to conditional objects
  NSMutableDictionary<NSString *, _NSKeyedArchiverUID *> *_strings, *_classes;
  NSMutableArray *_kept; // so that no address is used for a second object
  NSMutableDictionary<NSString *, NSString *> *_classNames;
  bool _finished;
}
@synthesize requiresSecureCoding = _requiresSecureCoding;

+ (NSData *)archivedDataWithRootObject:(id)rootObject {
  NSKeyedArchiver *archiver = [[self new] autorelease];
  [archiver encodeObject:rootObject forKey:NSKeyedArchiveRootObjectKey];
  return archiver.encodedData;
}

+ (NSData *)archivedDataWithRootObject:(id)object
                 requiringSecureCoding:(BOOL)requiresSecureCoding
                                 error:(NSError **)error {
  NSKeyedArchiver *archiver =
      [[[self alloc] initRequiringSecureCoding:requiresSecureCoding] autorelease];
  @try {
    [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
    return archiver.encodedData;
  } @catch (NSException *exception) {
    if (error)
      *error = coding_error(NSCoderInvalidValueError, @"Caught exception during archival: %@",
                            exception.reason);
    return nil;
  }
}

+ (BOOL)archiveRootObject:(id)rootObject toFile:(NSString *)path {
  return [[self archivedDataWithRootObject:rootObject] writeToFile:path atomically:YES];
}

static id setUp(NSKeyedArchiver *self, NSMutableData *output, BOOL secure) {
  self->_output = [output retain];
  self->_requiresSecureCoding = secure;
  self->_outputFormat = NSPropertyListBinaryFormat_v1_0;
  self->_entries = [[NSMutableArray alloc] initWithObjects:KEYED_NIL, nil];
  self->_frame.values = [NSMutableDictionary new];
  self->_references = [NSMutableDictionary new];
  self->_promised = [NSMutableDictionary new];
  self->_strings = [NSMutableDictionary new];
  self->_classes = [NSMutableDictionary new];
  self->_kept = [NSMutableArray new];
  self->_classNames = [NSMutableDictionary new];
  return self;
}

- (instancetype)init {
  return setUp([super init], [NSMutableData data], NO);
}

- (instancetype)initRequiringSecureCoding:(BOOL)requiresSecureCoding {
  return setUp([super init], [NSMutableData data], requiresSecureCoding);
}

- (instancetype)initForWritingWithMutableData:(NSMutableData *)data {
  return setUp([super init], data, NO);
}

- (void)dealloc {
  [_output release];
  [_entries release];
  [_frame.values release];
  [_references release];
  [_promised release];
  [_strings release];
  [_classes release];
  [_kept release];
  [_classNames release];
  [super dealloc];
}

+ (void)setClassName:(NSString *)codedName forClass:(Class)cls {
  @synchronized(NSKeyedArchiver.class) {
    sharedClassNames = sharedClassNames ?: [NSMutableDictionary new];
    sharedClassNames[NSStringFromClass(cls)] = [[codedName copy] autorelease];
  }
}

+ (NSString *)classNameForClass:(Class)cls {
  @synchronized(NSKeyedArchiver.class) {
    return [[sharedClassNames[NSStringFromClass(cls)] retain] autorelease];
  }
}

- (void)setClassName:(NSString *)codedName forClass:(Class)cls {
  _classNames[NSStringFromClass(cls)] = [[codedName copy] autorelease];
}

- (NSString *)classNameForClass:(Class)cls {
  return _classNames[NSStringFromClass(cls)];
}

- (void)finishEncoding {
  if (_finished)
    return;
  if ([_delegate respondsToSelector:@selector(archiverWillFinish:)])
    [_delegate archiverWillFinish:self];
  NSDictionary *archive = @{
    @"$archiver" : @"NSKeyedArchiver",
    @"$version" : @(KEYED_VERSION),
    @"$top" : _frame.values,
    @"$objects" : _entries
  };
  NSError *error;
  NSData *data = [NSPropertyListSerialization dataWithPropertyList:archive
                                                            format:_outputFormat
                                                           options:0
                                                             error:&error];
  if (!data)
    raiseFormat(NSInvalidArchiveOperationException, @"%@",
                error.userInfo[NSDebugDescriptionErrorKey]);
  [_output appendData:data];
  _finished = true;
  if ([_delegate respondsToSelector:@selector(archiverDidFinish:)])
    [_delegate archiverDidFinish:self];
}

- (NSData *)encodedData {
  [self finishEncoding];
  return [[_output retain] autorelease];
}

static _NSKeyedArchiverUID *addEntry(NSKeyedArchiver *self, id entry) {
  [self->_entries addObject:entry];
  return [_NSKeyedArchiverUID UIDWithValue:self->_entries.count - 1];
}

static void put(NSKeyedArchiver *self, NSString *key, id value) {
  if (self->_finished)
    raiseFormat(NSInvalidArchiveOperationException,
                @"*** NSKeyedArchiver: archive already finished, cannot encode anything more");
  self->_frame.values[key] = value;
}

static _NSKeyedArchiverUID *referToClass(NSKeyedArchiver *self, Class cls) {
  NSString *trueName = NSStringFromClass(cls);
  if (self->_classes[trueName])
    return self->_classes[trueName];
  NSMutableArray *names = [NSMutableArray array];
  for (Class ancestor = cls; ancestor; ancestor = [ancestor superclass])
    [names addObject:[self classNameForClass:ancestor] ?: [NSKeyedArchiver classNameForClass:ancestor] ?: NSStringFromClass(ancestor)];
  NSMutableDictionary *entry = [NSMutableDictionary
      dictionaryWithObjectsAndKeys:names[0], @"$classname", names, @"$classes", nil];
  NSArray *hints = [cls classFallbacksForKeyedArchiver];
  entry[@"$classhints"] = hints.count ? hints : nil;
  return self->_classes[trueName] = addEntry(self, entry);
}

// The object and then the delegate may each name another object to be written in its place.
static id replacementFor(NSKeyedArchiver *self, id object) {
  id delegate = self->_delegate, replacement = [object replacementObjectForKeyedArchiver:self];
  if (replacement && [delegate respondsToSelector:@selector(archiver:willEncodeObject:)])
    replacement = [delegate archiver:self willEncodeObject:replacement];
  if (replacement != object &&
      [delegate respondsToSelector:@selector(archiver:willReplaceObject:withObject:)])
    [delegate archiver:self willReplaceObject:object withObject:replacement];
  return replacement;
}

static NSMutableDictionary *entryFilledBy(NSKeyedArchiver *self, void(NS_NOESCAPE ^ fill)(void)) {
  checkStack();
  keyed_frame_t outer = self->_frame;
  NSMutableDictionary *entry = [NSMutableDictionary dictionary];
  self->_frame = (keyed_frame_t){entry, 0};
  @try {
    fill();
  } @finally {
    self->_frame = outer;
  }
  return entry;
}

static id entryFor(NSKeyedArchiver *self, id object, Class cls) {
  if ((cls == NSString.class && ![object isEqual:KEYED_NIL]) || cls == NSNumber.class ||
      cls == NSData.class)
    return [[object copy] autorelease];
  NSString *fault = self.requiresSecureCoding ? keyed_insecurityOf(cls) : nil;
  if (fault)
    raiseFormat(NSInvalidArchiveOperationException, @"This archiver requires secure coding. %@",
                fault);
  NSMutableDictionary *entry = entryFilledBy(self, ^{
    [object encodeWithCoder:self];
  });
  entry[@"$class"] = referToClass(self, cls);
  return entry;
}

static NSNumber *addressOf(id object) { return @((intptr_t)object); }

static _NSKeyedArchiverUID *referTo(NSKeyedArchiver *self, id original) {
  _NSKeyedArchiverUID *reference =
      original ? self->_references[addressOf(original)] : [_NSKeyedArchiverUID UIDWithValue:0];
  if (reference)
    return reference;
  [self->_kept addObject:original];
  id object = replacementFor(self, original);
  Class cls = [object classForKeyedArchiver] ?: [object class];
  _NSKeyedArchiverUID *promised = self->_promised[addressOf(original)];
  reference = !object                 ? referTo(self, nil)
              : cls == NSString.class ? self->_strings[object]
                                      : self->_references[addressOf(object)];
  if (reference && (!promised || cls != NSString.class))
    return self->_references[addressOf(original)] = reference;

  reference = promised ?: addEntry(self, KEYED_NIL);
  [self->_kept addObject:object];
  self->_references[addressOf(original)] = self->_references[addressOf(object)] = reference;
  if (cls == NSString.class)
    self->_strings[object] = reference;
  self->_entries[reference.value] = entryFor(self, object, cls);
  if ([self->_delegate respondsToSelector:@selector(archiver:didEncodeObject:)])
    [self->_delegate archiver:self didEncodeObject:object];
  return reference;
}

// An entry that stays nil unless the object is encoded outright too, before or after.
static _NSKeyedArchiverUID *referConditionallyTo(NSKeyedArchiver *self, id object) {
  NSNumber *address = addressOf(object);
  if (!object || self->_references[address])
    return referTo(self, object);
  [self->_kept addObject:object];
  return self->_promised[address] ?: (self->_promised[address] = addEntry(self, KEYED_NIL));
}

// clang-format off
- (BOOL)allowsKeyedCoding { return YES; }
- (NSInteger)versionForClassName:(NSString *)name { return [NSClassFromString(name) version]; }
- (void)encodeDataObject:(NSData *)data { [self encodeObject:data]; }
- (void)encodeBool:(BOOL)v forKey:(NSString *)key { put(self, keyed_escape(key), v ? @YES : @NO); }
- (void)encodeInt64:(int64_t)v forKey:(NSString *)key { put(self, keyed_escape(key), @(v)); }
- (void)encodeFloat:(float)v forKey:(NSString *)key { put(self, keyed_escape(key), @(v)); }
- (void)encodeDouble:(double)v forKey:(NSString *)key { put(self, keyed_escape(key), @(v)); }
// clang-format on

- (void)encodeObject:(id)object forKey:(NSString *)key {
  put(self, keyed_escape(key), referTo(self, object));
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
  put(self, keyed_escape(key), referConditionallyTo(self, object));
}

- (void)encodeConditionalObject:(id)object {
  put(self, keyed_nextKey(&_frame), referConditionallyTo(self, object));
}

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
  put(self, keyed_escape(key), bytes ? [NSData dataWithBytes:bytes length:length] : KEYED_NIL);
}

static _NSKeyedArchiverUID *referToCArray(NSKeyedArchiver *self, const char *type,
                                          const char *items) {
  char *itemType;
  NSUInteger count = strtoul(type + 1, &itemType, 10), size;
  NSGetSizeAndAlignment(itemType, &size, NULL);
  NSMutableDictionary *entry = entryFilledBy(self, ^{
    for (NSUInteger i = 0; i < count; i++)
      [self encodeValueOfObjCType:itemType at:items + i * size];
  });
  if (!self->_classes[KEYED_C_ARRAY])
    self->_classes[KEYED_C_ARRAY] = addEntry(
        self,
        @{@"$classname" : KEYED_C_ARRAY,
          @"$classes" : @[ KEYED_C_ARRAY, @"NSObject" ]});
  [entry addEntriesFromDictionary:@{
    @"NS.count" : @(count),
    @"NS.size" : @(size),
    @"NS.type" : @((int)*itemType),
    @"$class" : self->_classes[KEYED_C_ARRAY]
  }];
  return addEntry(self, entry);
}

- (void)encodeValueOfObjCType:(const char *)type at:(const void *)addr {
  type += strspn(type, "rnNoORV");
  NSString *key = keyed_nextKey(&_frame);
  switch (*type) {
  case _C_ID:
    return put(self, key, referTo(self, *(const id *)addr));
  case _C_CLASS:
    return put(self, key, referTo(self, NSStringFromClass(*(const Class *)addr)));
  case _C_SEL:
    return put(self, key, referTo(self, NSStringFromSelector(*(const SEL *)addr)));
  case _C_CHARPTR:
    return put(self, key, referTo(self, *(char *const *)addr ? @(*(char *const *)addr) : nil));
  case _C_ARY_B:
    return put(self, key, referToCArray(self, type, addr));
  case _C_STRUCT_B:
    RAISE_INVALID(@"this archiver cannot encode structs");
  default: {
    NSNumber *number = numberWithBytes(addr, *type);
    if (!number)
      RAISE_INVALID(@"unknown type encoding ('%c')", *type);
    return put(self, key, number);
  }
  }
}

- (void)_encodeArrayOfObjects:(NSArray *)objects forKey:(NSString *)key {
  NSMutableArray *references = [NSMutableArray arrayWithCapacity:objects.count];
  for (id object in objects)
    [references addObject:referTo(self, object)];
  put(self, key, references);
}

- (void)_encodeLeaf:(id)leaf forKey:(NSString *)key {
  put(self, key, leaf);
}

@end

@implementation NSObject (NSKeyedArchiverObjectSubstitution)

- (Class)classForKeyedArchiver {
  return self.classForCoder;
}

- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver {
  return [self replacementObjectForCoder:archiver];
}

+ (NSArray<NSString *> *)classFallbacksForKeyedArchiver {
  return @[];
}

+ (Class)classForKeyedUnarchiver {
  return self;
}

@end

@implementation NSCoder (KeyedFormat)

- (void)_encodeArrayOfObjects:(NSArray *)objects forKey:(NSString *)key {
  [self encodeInteger:objects.count forKey:key];
  for (NSUInteger i = 0; i < objects.count; i++)
    [self encodeObject:objects[i] forKey:[key stringByAppendingFormat:@".%lu", i]];
}

- (NSArray *)_decodeArrayOfObjectsForKey:(NSString *)key {
  NSMutableArray *objects = [NSMutableArray array];
  for (NSInteger i = 0, count = [self decodeIntegerForKey:key]; i < count; i++) {
    id object = [self decodeObjectForKey:[key stringByAppendingFormat:@".%ld", i]];
    if (!object)
      return nil;
    [objects addObject:object];
  }
  return objects;
}

// As bytes, since a string that encoded a string would never end.
- (void)_encodeLeaf:(id)leaf forKey:(NSString *)key {
  NSData *data =
      [leaf isKindOfClass:NSData.class] ? leaf : [leaf dataUsingEncoding:NSUTF8StringEncoding];
  [self encodeBytes:data.bytes ?: (const void *)"" length:data.length forKey:key];
}

- (id)_decodeLeafOfClass:(Class)cls forKey:(NSString *)key {
  NSUInteger length = 0;
  const uint8_t *bytes = [self decodeBytesForKey:key returnedLength:&length];
  NSData *data = [NSData dataWithBytes:bytes length:length];
  return cls == NSData.class ? data
                             : [[[NSString alloc] initWithData:data
                                                      encoding:NSUTF8StringEncoding] autorelease];
}

@end
