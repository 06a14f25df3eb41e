// Key-value coding for any object: a value is read or written through an accessor if there is one,
// or else in an ivar.
#include "kvc/boxing.h"
#include "kvc/key.h"
#include "kvc/notifying.h"
#include "kvc/proxies.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>
#include <objc/message.h>

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

static NSInvocation *invocationOf(id object, NSKeyValueAccessor *accessor) {
  NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:accessor->_methodTypes];
  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.target = object;
  invocation.selector = accessor->_selector;
  return invocation;
}

// An integer of any width travels in one register, whose low bytes come first in memory.
typedef union number_t {
  uint64_t integer;
  float single;
  double real;
} number_t;

static id callGetter(id object, NSKeyValueAccessor *getter) {
  SEL sel = getter->_selector;
  const char *type = getter->_type;
  if (isObjectType(type))
    return ((id (*)(id, SEL))objc_msgSend)(object, sel);
  if (getter->_methodTypes) {
    AUTO_FREE void *bytes = NULL;
    @autoreleasepool {
      NSInvocation *invocation = invocationOf(object, getter);
      [invocation invoke];
      bytes = allocateArray(invocation.methodSignature.methodReturnLength, 1);
      [invocation getReturnValue:bytes];
    }
    return boxValue(bytes, type);
  }
  number_t number;
  if (*type == _C_FLT)
    number.single = ((float (*)(id, SEL))objc_msgSend)(object, sel);
  else if (*type == _C_DBL)
    number.real = ((double (*)(id, SEL))objc_msgSend)(object, sel);
  else
    number.integer = ((uint64_t (*)(id, SEL))objc_msgSend)(object, sel);
  return boxValue(&number, type);
}

static void callSetter(id object, NSKeyValueAccessor *setter, id value) {
  SEL sel = setter->_selector;
  const char *type = setter->_type;
  if (isObjectType(type))
    return ((void (*)(id, SEL, id))objc_msgSend)(object, sel, value);
  if (setter->_methodTypes) {
    NSInvocation *invocation = invocationOf(object, setter);
    AUTO_FREE void *bytes = allocateArray(invocation.methodSignature.frameLength, 1);
    unboxValue(value, bytes, type);
    [invocation setArgument:bytes atIndex:2];
    return [invocation invoke];
  }
  number_t number = {0};
  unboxValue(value, &number, type);
  if (*type == _C_FLT)
    ((void (*)(id, SEL, float))objc_msgSend)(object, sel, number.single);
  else if (*type == _C_DBL)
    ((void (*)(id, SEL, double))objc_msgSend)(object, sel, number.real);
  else if (*type == _C_CHR || *type == _C_SHT) // the method expects its sign to be extended
    ((void (*)(id, SEL, int))objc_msgSend)(
        object, sel, *type == _C_CHR ? (int8_t)number.integer : (int16_t)number.integer);
  else
    ((void (*)(id, SEL, uint64_t))objc_msgSend)(object, sel, number.integer);
}

static void *ivarAddress(id object, Ivar ivar) { return (char *)object + ivar_getOffset(ivar); }

static void setWithoutSetter(id object, NSString *key, Ivar ivar, id value) {
  const char *type = ivar ? ivar_getTypeEncoding(ivar) : NULL;
  if (!type)
    [object setValue:value forUndefinedKey:key];
  else if (isObjectType(type))
    object_setIvarWithStrongDefault(object, ivar, value);
  else if (value)
    unboxValue(value, ivarAddress(object, ivar), type);
  else
    [object setNilValueForKey:key];
}

static OBJC_NORETURN void raiseUndefined(id self, SEL _cmd, NSString *key) {
  NSString *reason =
      [NSString stringWithFormat:
                    @"[<%s %p> %s]: this class is not key value coding-compliant for the key %@.",
                    class_getName([self class]), self, sel_getName(_cmd), key];
  NSDictionary *details =
      @{@"NSTargetObjectUserInfoKey" : self, @"NSUnknownUserInfoKey" : key ?: (id)[NSNull null]};
  @throw [NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:details];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
  return YES;
}

- (id)valueForKey:(NSString *)key {
  if (!key)
    RAISE_INVALID(@"attempt to retrieve a value for a nil key");
  AUTO_RELEASE NSKeyValueAccessor *getter = key_copyGetter(self, key);
  if (getter->_type)
    return callGetter(self, getter);

  id proxy = getter->_hasCount ? proxy_forReading(self, key) : nil;
  if (proxy)
    return proxy;

  Ivar ivar = key_ivar(self, getter);
  if (!ivar)
    return [self valueForUndefinedKey:key];
  const char *ivarType = ivar_getTypeEncoding(ivar);
  return isObjectType(ivarType) ? object_getIvar(self, ivar)
                                : boxValue(ivarAddress(self, ivar), ivarType);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  if (!key)
    RAISE_INVALID(@"attempt to set a value for a nil key");
  AUTO_RELEASE NSKeyValueAccessor *setter = key_copySetter(self, key);
  if (setter->_type)
    return value || isObjectType(setter->_type) ? callSetter(self, setter, value)
                                                : [self setNilValueForKey:key];

  // An observed object's setter announces a change. Without one, that is done here.
  Ivar ivar = key_ivar(self, setter);
  if (!notifying_isAutomatic(self, key))
    return setWithoutSetter(self, key, ivar, value);
  notifying_changeValue(self, key, ^{
    setWithoutSetter(self, key, ivar, value);
  });
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
  REQUIRE(key);
  SEL sel = key_selector(self, key, "validate^:error:");
  return !sel || ((BOOL (*)(id, SEL, id *, NSError **))objc_msgSend)(self, sel, value, error);
}

- (id)valueForKeyPath:(NSString *)path {
  NSString *rest;
  id value = [self valueForKey:key_pathSplit(path, &rest)];
  return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path {
  NSString *rest;
  NSString *key = key_pathSplit(path, &rest);
  if (rest)
    [[self valueForKey:key] setValue:value forKeyPath:rest];
  else
    [self setValue:value forKey:key];
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)path error:(out NSError **)error {
  NSString *rest;
  NSString *key = key_pathSplit(path, &rest);
  return rest ? [[self valueForKey:key] validateValue:value forKeyPath:rest error:error]
              : [self validateValue:value forKey:key error:error];
}

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
  REQUIRE(key);
  return proxy_forChangingArray(self, key);
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)path {
  NSString *rest;
  NSString *key = key_pathSplit(path, &rest);
  return rest ? [[self valueForKey:key] mutableArrayValueForKeyPath:rest]
              : [self mutableArrayValueForKey:key];
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
  REQUIRE(key);
  return proxy_forChangingOrderedSet(self, key);
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)path {
  NSString *rest;
  NSString *key = key_pathSplit(path, &rest);
  return rest ? [[self valueForKey:key] mutableOrderedSetValueForKeyPath:rest]
              : [self mutableOrderedSetValueForKey:key];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
  REQUIRE(key);
  return proxy_forChangingSet(self, key);
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)path {
  NSString *rest;
  NSString *key = key_pathSplit(path, &rest);
  return rest ? [[self valueForKey:key] mutableSetValueForKeyPath:rest]
              : [self mutableSetValueForKey:key];
}

- (NSDictionary *)dictionaryWithValuesForKeys:(NSArray *)keys {
  NSMutableDictionary *values = [NSMutableDictionary dictionary];
  for (NSString *key in keys)
    values[key] = [self valueForKey:key] ?: [NSNull null];
  return values;
}

- (void)setValuesForKeysWithDictionary:(NSDictionary *)values {
  for (NSString *key in values.allKeys) {
    id value = values[key];
    [self setValue:value == [NSNull null] ? nil : value forKey:key];
  }
}

- (id)valueForUndefinedKey:(NSString *)key {
  raiseUndefined(self, _cmd, key);
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
  raiseUndefined(self, _cmd, key);
}

- (void)setNilValueForKey:(NSString *)key {
  raiseFormat(NSInvalidArgumentException,
              @"[<%s %p> setNilValueForKey]: could not set nil as the value for the key %@.",
              class_getName([self class]), self, key);
}

@end
