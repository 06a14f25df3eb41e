// Finding the accessors and the ivar that a key may stand for.
//
// The search builds several names, so its result is remembered for each class and key. Before it is
// used again, the method cache is asked whether any of those names has gained or changed a method.
// A method that is added or swizzled therefore counts at once.
#ifndef ORCHARD_FOUNDATION_KEY_H
#define ORCHARD_FOUNDATION_KEY_H

#include <Foundation/NSString.h>
#include <objc/runtime.h>

enum { MAX_ACCESSOR_NAMES = 6 };

// What the search found. It never changes.
@interface NSKeyValueAccessor : NSObject {
@public
  SEL _selector;      // of the getter or setter, or null
  char *_type;        // that it takes or gives; null if there is no boxed form
  char *_methodTypes; // if that type is not an object or a number
  bool _hasCount;     // with no getter, whether there is a -countOf<Key>
  Ivar _ivar;         // null also if its type has no boxed form

  size_t _triedCount;
  SEL _tried[MAX_ACCESSOR_NAMES];
  IMP _found[MAX_ACCESSOR_NAMES];
}
@end

NSKeyValueAccessor *key_copyGetter(id object, NSString *key) NS_RETURNS_RETAINED;
NSKeyValueAccessor *key_copySetter(id object, NSString *key) NS_RETURNS_RETAINED;

// The accessor's ivar, unless the class forbids direct access.
Ivar key_ivar(id object, NSKeyValueAccessor *accessor);

// Null unless the object's class has the method. In the pattern, '%' stands for the key, and '^'
// for the key with a capital first letter.
SEL key_selector(id object, NSString *key, const char *pattern);

// Returns a path's first key. `rest` gets what follows the dot, or nil without one.
NSString *key_pathSplit(NSString *path, NSString **rest);

#endif
