#include "exception/private_unwinder.h"

#include "exception/cxx_library.h"

static _Unwind_Reason_Code stopAtOnce(struct _Unwind_Context *context, void *argument) {
  (void)context, (void)argument;
  return _URC_END_OF_STACK;
}

// Only constructors call this, and the loader runs those one at a time.
void unwinder_prepare(__typeof__(_Unwind_Backtrace) *backtrace) {
  static bool isOursPrepared;
  if (!isOursPrepared)
    _Unwind_Backtrace(stopAtOnce, NULL);
  isOursPrepared = true;
  if (backtrace && backtrace != _Unwind_Backtrace)
    backtrace(stopAtOnce, NULL);
}

void unwinder_prepareThrough(const cxx_library_t *library, struct _Unwind_Exception *exception) {
  library->beginCatch(exception);
  @try {
    library->rethrow();
  } @catch (...) { // NOLINT(bugprone-empty-catch): the walk to here was the purpose
  }
  library->endCatch();
}
