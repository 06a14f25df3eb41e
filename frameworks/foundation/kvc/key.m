#include "kvc/key.h"

#include "kvc/boxing.h"
#include "string/concrete.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSKeyValueCoding.h>
#include <string.h>

enum { MAX_PATH_KEYS = 1000 };

// The caller frees the result.
static char *expand(const char *pattern, const char *key) {
  size_t before = strcspn(pattern, "%^");
  char *name = allocateArray(strlen(pattern) + strlen(key), 1);
  stpcpy(stpcpy(mempcpy(name, pattern, before), key), pattern + before + 1);
  if (pattern[before] == '^' && *key >= 'a' && *key <= 'z')
    name[before] -= 'a' - 'A';
  return name;
}

// A colon in a key would name a method that takes other arguments than it will be given.
Method key_method(id object, const char *key, const char *pattern) {
  if (!*key || strchr(key, ':'))
    return NULL;
  AUTO_FREE char *name = expand(pattern, key);
  return class_getInstanceMethod(object_getClass(object), sel_registerName(name));
}

static Method firstMethod(id object, const char *key, const char *const *patterns) {
  Method method = NULL;
  while (!method && *patterns)
    method = key_method(object, key, *patterns++);
  return method;
}

Method key_getter(id object, const char *key) {
  static const char *const patterns[] = {"get^", "%", "is^", "_get^", "_%", NULL};
  return firstMethod(object, key, patterns);
}

Method key_setter(id object, const char *key) {
  static const char *const patterns[] = {"set^:", "_set^:", "setIs^:", NULL};
  return firstMethod(object, key, patterns);
}

Ivar key_ivar(id object, const char *key) {
  static const char *const patterns[] = {"_%", "_is^", "%", "is^", NULL};
  if (!*key || object_isClass(object) || ![[object class] accessInstanceVariablesDirectly])
    return NULL;
  for (const char *const *pattern = patterns; *pattern; pattern++) {
    AUTO_FREE char *name = expand(*pattern, key);
    Ivar ivar = class_getInstanceVariable(object_getClass(object), name);
    if (ivar) // the isa is packed, and so no object pointer
      return ivar_getOffset(ivar) && isBoxableType(ivar_getTypeEncoding(ivar) ?: "") ? ivar : NULL;
  }
  return NULL;
}

// Each step of a path copies the rest, so the cost grows with the square of the number of keys.
static void checkPath(text_t path) {
  size_t keys = 1;
  for (size_t i = 0; i < path.length; i++)
    if (text_at(path, i) == '.' && ++keys > MAX_PATH_KEYS)
      raiseFormat(NSInvalidArgumentException, @"A key path has more than %d keys", MAX_PATH_KEYS);
  checkStack();
}

NSString *key_pathSplit(NSString *path, NSString **rest) {
  checkPath(text_of(path));
  NSRange dot = [path rangeOfString:@"." options:NSLiteralSearch];
  *rest = dot.length ? [path substringFromIndex:NSMaxRange(dot)] : nil;
  return dot.length ? [path substringToIndex:dot.location] : path;
}
