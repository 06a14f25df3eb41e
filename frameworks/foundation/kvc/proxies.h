// Collections that hold nothing themselves, and stand for a property of an object.
#ifndef ORCHARD_FOUNDATION_PROXIES_H
#define ORCHARD_FOUNDATION_PROXIES_H

#include <Foundation/NSKeyValueCoding.h>

// A collection that reads through -countOf<Key> and its companions, or nil without those.
id proxy_forReading(id object, NSString *key);

// These read by -valueForKey:. They change the property through -insertObject:in<Key>AtIndex:,
// -add<Key>Object: and their companions; or else through its setter; or else in its ivar.
NSMutableArray *proxy_forChangingArray(id object, NSString *key);
NSMutableOrderedSet *proxy_forChangingOrderedSet(id object, NSString *key);
NSMutableSet *proxy_forChangingSet(id object, NSString *key);

#endif
