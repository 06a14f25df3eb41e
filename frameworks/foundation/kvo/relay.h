// Some objects along a path see to observers themselves: a proxy passes them on to its target, and
// a class may override -addObserver:... to do the like. Such an object is asked to observe the rest
// of the path for a relay, and the observance is linked to the relay.
#ifndef ORCHARD_FOUNDATION_RELAY_H
#define ORCHARD_FOUNDATION_RELAY_H

#include <Foundation/NSKeyValueObserving.h>

// The one key of a relay.
#define RELAY_KEY @"relayed"

bool relay_isNeededFor(id object);

// It observes until it is freed. If `isValue`, what it hears is handed to the observer as it is.
// Otherwise it announces a change of its own key, on which the observed value depends.
id relay_make(id object, NSString *path, NSKeyValueObservingOptions options, bool isValue);

#endif
