// Reads a function's exception table, the "language-specific data area" in .gcc_except_table. It
// has the same form for C++ and Objective-C:
//
//   call sites   for each range of code, its landing pad and its first action
//   actions      chains of selectors, one for each handler around the call, innermost first
//   types        the type that each selector stands for
#ifndef ORCHARD_EXCEPTION_LSDA_H
#define ORCHARD_EXCEPTION_LSDA_H

#include "support/base.h"

#include <unwind.h>

typedef struct call_site_t {
  uintptr_t landingPad; // zero if the frame has nothing to do
  const uint8_t *nextAction;
  const uint8_t *typesEnd;
  uint8_t typeEncoding;
} call_site_t;

// The call that the frame is in. False if the table omits it, which says that it must not throw.
bool lsda_findCallSite(struct _Unwind_Context *frame, call_site_t *site);

// Takes the next action. Its selector is positive for a handler and zero for a cleanup. A site with
// a landing pad and no actions is a cleanup too.
bool lsda_nextSelector(call_site_t *site, int *selector);

// The type_info of a handler, or null for one that takes anything.
const void *lsda_type(const call_site_t *site, int selector);

#endif
