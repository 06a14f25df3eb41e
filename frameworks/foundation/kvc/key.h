// Finding the accessors and the ivar that a key may stand for.
#ifndef ORCHARD_FOUNDATION_KEY_H
#define ORCHARD_FOUNDATION_KEY_H

#include <Foundation/NSString.h>
#include <objc/runtime.h>

// Null unless the object's class has the method, with the arguments that its name implies. In the
// pattern, '%' stands for the key, and '^' for the key with a capital first letter.
Method key_method(id object, const char *key, const char *pattern);

// The first in Apple's search order, or null.
Method key_getter(id object, const char *key);
Method key_setter(id object, const char *key);

// Null also if the class forbids direct access, or the ivar's type has no boxed form.
Ivar key_ivar(id object, const char *key);

// Returns a path's first key. `rest` gets what follows the dot, or nil without one.
NSString *key_pathSplit(NSString *path, NSString **rest);

#endif
