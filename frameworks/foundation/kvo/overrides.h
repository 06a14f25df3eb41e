// The methods of a notifying class. They have Apple's names, which articles show in a debugger.
#ifndef ORCHARD_FOUNDATION_OVERRIDES_H
#define ORCHARD_FOUNDATION_OVERRIDES_H

#include <objc/runtime.h>

// For a setter whose argument has this type.
IMP overrides_setter(const char *type);

// The methods that change a to-many property, named by key_selector's patterns. Null ends the list.
typedef struct mutator_t {
  const char *pattern;
  IMP imp;
} mutator_t;

extern const mutator_t overrides_mutators[];

// A mutable dictionary has no setters: these announce the key that they are given.
void overrides_addToDictionary(Class notifying);

#endif
