// Telling observers of a change.
//
// -willChange... notes who is to be told, with the old values, and leaves that on a stack of the
// thread's. -didChange... takes it off, adds the new values and tells them, the latest observer
// first.
#ifndef ORCHARD_FOUNDATION_CHANGE_H
#define ORCHARD_FOUNDATION_CHANGE_H

#include "kvo/observance.h"

// All zero when a whole value is set.
typedef struct change_t {
  NSUInteger kind; // an NSKeyValueChange, for an array or an ordered set
  NSIndexSet *indexes;
  NSUInteger mutation; // an NSKeyValueSetMutationKind, for a set
  NSSet *objects;
} change_t;

void change_begin(id object, NSString *key, change_t change);
void change_end(id object, NSString *key);
void change_abandon(id object, NSString *key);

void change_sendInitial(NSKeyValueObservance *observance);
// Hands a finished description of a change to the observers that are linked to the key.
void change_forward(id object, NSString *key, NSDictionary *change);

#endif
