#include "kvc/key.h"

#include "invocation/encoding.h"
#include "invocation/locking.h"
#include "kvc/boxing.h"
#include "string/concrete.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSKeyValueCoding.h>
#include <string.h>

enum {
  MAX_PATH_KEYS = 1000,
  MAX_CACHED_KEYS = 4096, // for one class, as keys may come from a program's input
};

// ---- Searching ----

// The caller frees the result.
static char *expand(const char *pattern, const char *key) {
  char *name = allocateArray(strlen(pattern) + (2 * strlen(key)) + 1, 1); // two uses at most
  char *end = name;
  for (; *pattern; pattern++) {
    if (*pattern != '%' && *pattern != '^') {
      *end++ = *pattern;
      continue;
    }
    char *start = end;
    end = stpcpy(end, key);
    if (*pattern == '^' && *key >= 'a' && *key <= 'z')
      *start -= 'a' - 'A';
  }
  *end = 0;
  return name;
}

// A colon in a key would name a method that takes other arguments than it will be given.
static const char *nameOf(NSString *key) {
  const char *name = string_asName(key);
  return name && *name && !strchr(name, ':') ? name : NULL;
}

static SEL selectorFor(const char *pattern, const char *key) {
  AUTO_FREE char *name = expand(pattern, key);
  return sel_registerName(name);
}

SEL key_selector(id object, NSString *key, const char *pattern) {
  const char *name = nameOf(key);
  SEL sel = name ? selectorFor(pattern, name) : NULL;
  return sel && hasMethod(object, sel) ? sel : NULL;
}

static IMP implementationOf(Class cls, SEL sel) {
  return class_respondsToSelector(cls, sel) ? class_getMethodImplementation(cls, sel) : NULL;
}

static Method tryName(NSKeyValueAccessor *accessor, Class cls, const char *pattern,
                      const char *key) {
  SEL sel = accessor->_tried[accessor->_triedCount] = selectorFor(pattern, key);
  IMP imp = accessor->_found[accessor->_triedCount++] = implementationOf(cls, sel);
  return imp ? class_getInstanceMethod(cls, sel) : NULL;
}

// A vector has no encoding, and shows only in the numbers: "16@0:8" returns one, and "v32@0:816"
// takes one, as its arguments are larger than self and _cmd.
static bool hasVector(const char *types, bool isSetter) {
  if (!types || !*types)
    return false;
  return strtoul(types + isSetter, NULL, 10) > (isSetter ? 2 * sizeof(id) : 0);
}

// Methods are often added with no types, or careless ones: those pass objects.
static void useMethod(NSKeyValueAccessor *accessor, Method method, bool isSetter) {
  accessor->_selector = method_getName(method);
  AUTO_FREE char *declared =
      isSetter ? method_copyArgumentType(method, 2) : method_copyReturnType(method);
  bool isOmitted = !declared || !*declared;
  const char *type = isOmitted ? @encode(id) : declared;
  if (isOmitted ? hasVector(method_getTypeEncoding(method), isSetter) : !isBoxableType(type))
    return;
  accessor->_type = encoding_copyWithoutNames(orchard_type_skip_qualifiers(type));
  if (!isObjectType(type) && !isNumberType(type))
    accessor->_methodTypes = encoding_copyWithoutNames(method_getTypeEncoding(method));
}

static Ivar findIvar(Class cls, const char *key) {
  static const char *const patterns[] = {"_%", "_is^", "%", "is^", NULL};
  for (const char *const *pattern = patterns; *pattern; pattern++) {
    AUTO_FREE char *name = expand(*pattern, key);
    Ivar ivar = class_getInstanceVariable(cls, name);
    if (ivar) // the isa is packed, and so no object pointer
      return ivar_getOffset(ivar) && isBoxableType(ivar_getTypeEncoding(ivar) ?: "") ? ivar : NULL;
  }
  return NULL;
}

static void search(NSKeyValueAccessor *accessor, Class cls, const char *key, bool isSetter) {
  static const char *const getters[] = {"get^", "%", "is^", "_get^", "_%", NULL};
  static const char *const setters[] = {"set^:", "_set^:", "setIs^:", NULL};
  Method method = NULL;
  for (const char *const *pattern = isSetter ? setters : getters; *pattern && !method; pattern++)
    method = tryName(accessor, cls, *pattern, key);
  if (method)
    useMethod(accessor, method, isSetter);
  else if (!isSetter)
    accessor->_hasCount = tryName(accessor, cls, "countOf^", key);
  if (!class_isMetaClass(cls))
    accessor->_ivar = findIvar(cls, key);
}

@implementation NSKeyValueAccessor

- (void)dealloc {
  free(_type);
  free(_methodTypes);
  [super dealloc];
}

@end

// ---- Remembering ----

// It is associated with its class, and so goes when the class is disposed of.
@interface NSKeyValueAccessorCache : NSObject {
@public
  pthread_mutex_t _lock;
  NSMutableDictionary<NSString *, NSKeyValueAccessor *> *_accessors;
}
@end

@implementation NSKeyValueAccessorCache

- (void)dealloc {
  [_accessors release];
  [super dealloc];
}

@end

static NSKeyValueAccessorCache *cacheOf(Class cls, bool isSetter) {
  static char keys[2];
  static pthread_mutex_t creating = PTHREAD_MUTEX_INITIALIZER;
  NSKeyValueAccessorCache *cache = objc_getAssociatedObject(cls, &keys[isSetter]);
  if (cache)
    return cache;
  AUTO_RELEASE NSKeyValueAccessorCache *fresh = [NSKeyValueAccessorCache new];
  pthread_mutex_init(&fresh->_lock, NULL);
  fresh->_accessors = [NSMutableDictionary new];
  pthread_mutex_lock(&creating);
  cache = objc_getAssociatedObject(cls, &keys[isSetter]) ?: fresh;
  if (cache == fresh)
    objc_setAssociatedObject(cls, &keys[isSetter], cache, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  pthread_mutex_unlock(&creating);
  return cache;
}

static bool isCurrent(NSKeyValueAccessor *accessor, Class cls) {
  for (size_t i = 0; i < accessor->_triedCount; i++)
    if (implementationOf(cls, accessor->_tried[i]) != accessor->_found[i])
      return false;
  return true;
}

static NSKeyValueAccessor *copyCached(NSKeyValueAccessorCache *cache, NSString *key) {
  WITH_MUTEX(&cache->_lock);
  return [[cache->_accessors objectForKey:key] retain];
}

static NSKeyValueAccessor *copyAccessor(Class cls, NSString *key, bool isSetter) {
  NSKeyValueAccessorCache *cache = cacheOf(cls, isSetter);
  NSKeyValueAccessor *cached = copyCached(cache, key);
  if (cached && isCurrent(cached, cls))
    return cached;
  [cached release];

  AUTO_RELEASE NSKeyValueAccessor *accessor = [NSKeyValueAccessor new];
  const char *name = nameOf(key);
  if (name)
    search(accessor, cls, name, isSetter);
  WITH_MUTEX(&cache->_lock);
  if (cache->_accessors.count == MAX_CACHED_KEYS)
    [cache->_accessors removeAllObjects];
  [cache->_accessors setObject:accessor forKey:key];
  return [accessor retain];
}

NSKeyValueAccessor *key_copyGetter(id object, NSString *key) {
  return copyAccessor(object_getClass(object), key, false);
}

NSKeyValueAccessor *key_copySetter(id object, NSString *key) {
  return copyAccessor(object_getClass(object), key, true);
}

Ivar key_ivar(id object, NSKeyValueAccessor *accessor) {
  return [[object class] accessInstanceVariablesDirectly] ? accessor->_ivar : NULL;
}

// ---- Paths ----

// Each step of a path copies the rest, so the cost grows with the square of the number of keys.
static void checkPath(text_t path) {
  size_t keys = 1;
  for (size_t i = 0; i < path.length; i++)
    if (text_at(path, i) == '.' && ++keys > MAX_PATH_KEYS)
      raiseFormat(NSInvalidArgumentException, @"A key path has more than %d keys", MAX_PATH_KEYS);
  checkStack();
}

NSString *key_pathSplit(NSString *path, NSString **rest) {
  TEXT(text, path);
  size_t dot = 0;
  while (dot < text.length && text_at(text, dot) != '.')
    dot++;
  *rest = nil;
  if (dot == text.length)
    return path;
  checkPath(text);
  *rest = string_with(text_slice(text, dot + 1, text.length));
  return string_with(text_slice(text, 0, dot));
}
