// Where key-value coding meets observing: making a change between -willChange... and -didChange....
#ifndef ORCHARD_FOUNDATION_NOTIFYING_H
#define ORCHARD_FOUNDATION_NOTIFYING_H

#include <Foundation/NSKeyValueObserving.h>

// The NSKVONotifying_ class that `cls` is or inherits from, or Nil.
Class notifying_class(Class cls);

// Whether the object is observed, and leaves it to the library to announce changes of this key.
bool notifying_isAutomatic(id object, NSString *key);

// The object's method as it would be if the object were not observed.
IMP notifying_silentImp(id object, SEL sel);

// Each announces what `change` does, unless that throws.
void notifying_changeValue(id object, NSString *key, NS_NOESCAPE void (^change)(void));
void notifying_changeIndexes(id object, NSString *key, NSKeyValueChange kind, NSIndexSet *indexes,
                             NS_NOESCAPE void (^change)(void));
void notifying_changeSet(id object, NSString *key, NSKeyValueSetMutationKind kind, NSSet *objects,
                         NS_NOESCAPE void (^change)(void));

// Observing implements these.
@interface NSObject (NSKeyValueNotifying)
- (BOOL)_isKVOA; // only notifying classes have it
- (void)_abandonChangeForKey:(NSString *)key;
@end

#endif
