// Collections nest without limit and may contain themselves, but a thread's stack ends.
#ifndef ORCHARD_FOUNDATION_NESTING_H
#define ORCHARD_FOUNDATION_NESTING_H

#include <objc/objc-internal.h>

// For a method that recurses into members. Raises NSInvalidArgumentException if the calling
// thread's stack is nearly used up.
void checkStack(void);

// Releases a member of a collection that is being emptied. Deep inside other such releases it moves
// to a new stack, so a chain of any length is freed, and each child before its parent.
void releaseNested(id member);

// Numbers and short strings are tagged pointers, which these two pass over without a call.
static inline id retainMember(id member) {
  return _objc_isTaggedPointerOrNil(member) ? member : objc_retain(member);
}
static inline void releaseMember(id member) {
  if (!_objc_isTaggedPointerOrNil(member))
    releaseNested(member);
}

#endif
