// Automatic notification. An observed object's isa is pointed at a subclass made for the purpose:
//
//   Person                  -setAge:   stores the age
//   NSKVONotifying_Person   -setAge:   willChangeValueForKey:, Person's -setAge:, didChange...
//                           -class     answers Person, so that the subclass stays hidden
//                           -dealloc, -_isKVOA
//
// There is one such class for each observed class. It gains a method when a key is first observed,
// and is never disposed of. Person's method is looked up at each call, so swizzling it later
// counts.
#ifndef ORCHARD_FOUNDATION_SUBCLASS_H
#define ORCHARD_FOUNDATION_SUBCLASS_H

#include <Foundation/NSString.h>

// Returns the notifying class for the object, with the methods that announce changes of `key`, or
// Nil if it cannot have one. It may send messages to the object's class, so hold no lock.
Class subclass_prepare(id object, NSString *key);

// The caller holds the observation lock. Both leave alone a class that another library has put on
// top of the notifying one, or in its place.
void subclass_adopt(id object, Class notifying);
void subclass_leave(id object);

// What an overriding method needs in order to do its work.
typedef struct override_t {
  SEL selector;
  NSString *key;
  Class original;
  size_t argumentSize; // at most, for a setter
  const struct override_t *next;
} override_t;

const override_t *subclass_findOverride(id object, SEL sel);

#endif
