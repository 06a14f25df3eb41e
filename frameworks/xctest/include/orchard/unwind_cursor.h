// The part of <libunwind.h> with which test libraries find their callers' addresses. It is
// orchard-test's stand-in for that header, on a system that lacks it.
#ifndef ORCHARD_XCTEST_UNWIND_CURSOR_H
#define ORCHARD_XCTEST_UNWIND_CURSOR_H

#include <execinfo.h>
#include <stdint.h>

enum { UNW_ESUCCESS, UNW_EBADREG = -6542, UNW_ENOINFO = -6549, UNW_REG_IP = -1 };

typedef uintptr_t unw_word_t;

typedef struct {
  void *addresses[256];
  int count, current;
} unw_context_t, unw_cursor_t;

// A macro, so that the first address is in the function that uses it.
#define unw_getcontext(context)                                                                    \
  ({                                                                                               \
    unw_context_t *_context = (context);                                                           \
    _context->count = backtrace(_context->addresses, sizeof _context->addresses / sizeof(void *)); \
    _context->current = 0;                                                                         \
  })

static inline int unw_init_local(unw_cursor_t *cursor, unw_context_t *context) {
  *cursor = *context;
  return UNW_ESUCCESS;
}

// Moves to the caller. Returns 0 at the end of the stack, and an error past the last kept frame.
static inline int unw_step(unw_cursor_t *cursor) {
  if (cursor->current + 1 == cursor->count)
    return cursor->count == sizeof cursor->addresses / sizeof(void *) ? UNW_ENOINFO : 0;
  cursor->current++;
  return 1;
}

static inline int unw_get_reg(unw_cursor_t *cursor, int number, unw_word_t *value) {
  if (number != UNW_REG_IP)
    return UNW_EBADREG;
  *value = (unw_word_t)cursor->addresses[cursor->current];
  return UNW_ESUCCESS;
}

#endif
