// A to-many property of an object, and the ways to change it. Each change is announced to the
// object's observers once, as an insertion, a removal or a replacement.
#ifndef ORCHARD_FOUNDATION_PROPERTY_H
#define ORCHARD_FOUNDATION_PROPERTY_H

#include <Foundation/NSKeyValueObserving.h>

// The object's methods for one kind of change. Either may be null.
typedef struct mutators_t {
  SEL one, many;
} mutators_t;

typedef struct to_many_t {
  id object;
  NSString *key;
  Class mutableClass;
  mutators_t add, remove, replace; // none, unless there is a way both to add and to remove
} to_many_t;

to_many_t toMany_make(id object, NSString *key, Class mutableClass);
void toMany_destroy(to_many_t *property);

// Never nil.
id toMany_value(const to_many_t *property);

// For an array or an ordered set. A removal has no objects.
void toMany_changeOrdered(const to_many_t *property, NSKeyValueChange kind, NSIndexSet *indexes,
                          NSArray *objects);
void toMany_changeSet(const to_many_t *property, NSKeyValueSetMutationKind kind, NSSet *objects);

#endif
