// Key-value coding for any object. Nothing is cached, so a method that is added or swizzled counts
// at once.
#include "invocation/encoding.h"
#include "kvc/boxing.h"
#include "kvc/key.h"
#include "kvc/proxies.h"
#include "string/concrete.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

static NSInvocation *invocationOf(id object, SEL sel, const char *types) {
  NSInvocation *invocation =
      [NSInvocation invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:types]];
  invocation.target = object;
  invocation.selector = sel;
  return invocation;
}

// The caller frees the type of a getter's result or a setter's argument. It is null if the type has
// no boxed form. Methods are often added with no types, or careless ones: those pass objects.
static char *copyValueType(Method method, bool isSetter) {
  if (!method)
    return NULL;
  char *type = isSetter ? method_copyArgumentType(method, 2) : method_copyReturnType(method);
  if (type && *type) {
    if (isBoxableType(type))
      return type;
    free(type);
    return NULL;
  }
  free(type);
  return encoding_copyWithoutNames(@encode(id));
}

static id callGetter(id object, Method getter, const char *type) {
  SEL sel = method_getName(getter);
  if (isObjectType(type))
    return ((id (*)(id, SEL))objc_msgSend)(object, sel);
  NSInvocation *invocation = invocationOf(object, sel, method_getTypeEncoding(getter));
  [invocation invoke];
  AUTO_FREE void *bytes = allocateArray(invocation.methodSignature.methodReturnLength, 1);
  [invocation getReturnValue:bytes];
  return boxValue(bytes, type);
}

static void callSetter(id object, Method setter, const char *type, id value) {
  SEL sel = method_getName(setter);
  if (isObjectType(type))
    return ((void (*)(id, SEL, id))objc_msgSend)(object, sel, value);
  NSInvocation *invocation = invocationOf(object, sel, method_getTypeEncoding(setter));
  AUTO_FREE void *bytes = allocateArray(invocation.methodSignature.frameLength, 1);
  unboxValue(value, bytes, type);
  [invocation setArgument:bytes atIndex:2];
  [invocation invoke];
}

static void *ivarAddress(id object, Ivar ivar) { return (char *)object + ivar_getOffset(ivar); }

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
  const char *name = string_asName(key) ?: "";
  Method getter = key_getter(self, name);
  AUTO_FREE char *type = copyValueType(getter, false);
  if (type)
    return callGetter(self, getter, type);

  id proxy = proxy_forReading(self, name);
  if (proxy)
    return proxy;

  Ivar ivar = key_ivar(self, name);
  if (!ivar)
    return [self valueForUndefinedKey:key];
  const char *ivarType = ivar_getTypeEncoding(ivar);
  return isObjectType(ivarType) ? object_getIvar(self, ivar)
                                : boxValue(ivarAddress(self, ivar), ivarType);
}

- (void)setValue:(id)value forKey:(NSString *)key {
  if (!key)
    RAISE_INVALID(@"attempt to set a value for a nil key");
  const char *name = string_asName(key) ?: "";
  Method setter = key_setter(self, name);
  AUTO_FREE char *setterType = copyValueType(setter, true);
  Ivar ivar = setterType ? NULL : key_ivar(self, name);
  const char *type = ivar ? ivar_getTypeEncoding(ivar) : setterType;

  if (!type)
    [self setValue:value forUndefinedKey:key];
  else if (!value && !isObjectType(type))
    [self setNilValueForKey:key];
  else if (!ivar)
    callSetter(self, setter, type, value);
  else if (isObjectType(type))
    object_setIvarWithStrongDefault(self, ivar, value);
  else
    unboxValue(value, ivarAddress(self, ivar), type);
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
  REQUIRE(key);
  Method method = key_method(self, string_asName(key) ?: "", "validate^:error:");
  return !method || ((BOOL (*)(id, SEL, id *, NSError **))objc_msgSend)(
                        self, method_getName(method), value, error);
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
  for (NSString *key in values) {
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
