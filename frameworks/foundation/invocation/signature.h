// What the rest of the library needs of NSMethodSignature.
#ifndef ORCHARD_FOUNDATION_SIGNATURE_H
#define ORCHARD_FOUNDATION_SIGNATURE_H

#include "invocation/call.h"
#include <Foundation/NSMethodSignature.h>

// From the class's method, or else from a protocol that it adopts. Nil if there is neither.
NSMethodSignature *signature_ofMethod(Class cls, SEL sel);

// It never changes, and lasts as long as the signature.
call_t *signature_call(NSMethodSignature *signature);

#endif
