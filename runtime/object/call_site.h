// Reading a caller's code, for the handoff of return values. Each folder in arch/ implements it.
#ifndef ORCHARD_OBJECT_CALL_SITE_H
#define ORCHARD_OBJECT_CALL_SITE_H

#include "support/base.h"

// Whether two return addresses are so close that no third call can lie between them.
FAST_PATH bool areAdjacentCalls(const void *first, const void *second) {
  uintptr_t distance = (uintptr_t)second - (uintptr_t)first;
#ifdef __x86_64__
  return distance <= 9; // a move of the result, and a call through the GOT
#else
  // Clang marks a claim by putting `mov x29, x29`, which does nothing, between the two calls.
  const uint32_t marker = 0xaa1d03fd;
  return distance == 4 || (distance == 8 && *(const uint32_t *)first == marker);
#endif
}

// If the code at `returnAddress` only moves values and jumps until it makes another call, the
// return address of that call. Otherwise NULL.
const void *nextCallsReturnAddress(const void *returnAddress);

#endif
