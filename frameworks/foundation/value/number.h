// The step between NSNumber and a C scalar whose type is known only by its encoding.
#ifndef ORCHARD_FOUNDATION_NUMBER_H
#define ORCHARD_FOUNDATION_NUMBER_H

#include <Foundation/NSValue.h>

// Nil if `encoding` is not one that a number can hold.
NSNumber *numberWithBytes(const void *bytes, char encoding);

#endif
