// The last step of forwarding, which the runtime reaches through <orchard/forward.h>.
#ifndef ORCHARD_FOUNDATION_FORWARD_H
#define ORCHARD_FOUNDATION_FORWARD_H

#include <orchard/forward.h>

// Chooses the function that turns the message into an NSInvocation for -forwardInvocation:.
orchard_forwarder forwardAsInvocation(id receiver, SEL sel, bool stret);

#endif
