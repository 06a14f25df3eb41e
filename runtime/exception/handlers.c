#include "exception/handlers.h"

#include "exception/cxx_library.h"
#include "support/memory.h"
#include "support/report.h"

typedef struct handler_t {
  struct _Unwind_Exception *exception;
  const cxx_library_t *library; // the one that threw it, or null
  bool isRethrown;
  struct handler_t *outer;
} handler_t;

static _Thread_local handler_t *innermost;

static const cxx_library_t *libraryThrowing(const struct _Unwind_Exception *exception) {
  CXX_LIBRARY_FOR_EACH (library)
    if (cxxLibrary_isThrowing(library, exception))
      return library;
  return NULL;
}

void handlers_begin(struct _Unwind_Exception *exception) {
  handler_t *handler = allocate(sizeof *handler);
  *handler = (handler_t){exception, libraryThrowing(exception), false, innermost};
  innermost = handler;
  if (handler->library)
    handler->library->beginCatch(exception);
}

void handlers_end(void) {
  if (!innermost)
    _objc_fatal("objc_end_catch was called outside a handler");
  handler_t ended = *innermost;
  free(innermost);
  innermost = ended.outer;

  if (ended.library)
    ended.library->endCatch();
  else if (innermost && innermost->exception == ended.exception)
    innermost->isRethrown = ended.isRethrown; // it was thrown and caught again inside that one
  else if (!ended.isRethrown)
    _Unwind_DeleteException(ended.exception);
}

void handlers_rethrow(void) {
  if (!innermost) {
    CXX_LIBRARY_FOR_EACH (library)
      if (cxxLibrary_caught(library))
        library->rethrow(); // from a C++ handler
  } else if (innermost->library) {
    innermost->library->rethrow();
  } else {
    innermost->isRethrown = true;
    _Unwind_Resume_or_Rethrow(innermost->exception);
  }
}

struct _Unwind_Exception *handlers_current(void) { return innermost ? innermost->exception : NULL; }
