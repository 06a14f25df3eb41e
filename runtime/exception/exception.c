// What clang compiles exceptions to:
//
//   @throw object;                objc_exception_throw(object);
//   @catch (Class *e) { ... }     e = objc_begin_catch(exception); ...; objc_end_catch();
//   @throw;                       objc_exception_rethrow();
//   @finally { ... }              a handler that catches anything, and throws it again at its end
//
// Entering a @try runs no code. A throw makes a record of the object (thrown.h) and hands it to the
// system's unwinder, which asks the personality function about each frame (personality.c).
#include "exception/handlers.h"
#include "exception/private_unwinder.h"
#include "exception/terminate.h"
#include "exception/thrown.h"
#include "support/report.h"

#include <objc/objc-exception.h>

static id keepException(id exception) { return exception; }

static objc_exception_preprocessor preprocessor = keepException;

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor hook) {
  return __atomic_exchange_n(&preprocessor, hook ? hook : keepException, __ATOMIC_ACQ_REL);
}

// A plain C++ function catches without asking the runtime, so the record has to suit its library
// from the start. The thrower's is the best guess.
SLOW_PATH static struct _Unwind_Exception *prepareToThrow(id object, const void *thrower) {
  cxx_library_t *library = cxxLibrary_ofCode(thrower);
  if (!library)
    library = cxxLibrary_first();
  if (library)
    terminate_watch(library);
  if (library && load_acquire(&library->mayHideUnwinder)) {
    unwinder_prepareThrough(library, &thrown_create(nil, library)->header.unwindHeader);
    store_release(&library->mayHideUnwinder, false);
  }
  objc_exception *thrown = thrown_create(object, library);
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: throwing %p (object %p, a %s)", (void *)thrown, (void *)object,
                 thrown->type.name);
  return &thrown->header.unwindHeader;
}

SLOW_PATH void objc_exception_throw(id object) {
  object = load_acquire(&preprocessor)(object);
  struct _Unwind_Exception *exception = prepareToThrow(object, __builtin_return_address(0));
  _Unwind_RaiseException(exception); // returns only if no frame has a handler
  terminate_uncaught(exception);
}

void objc_exception_rethrow(void) {
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: rethrowing current exception");
  handlers_rethrow();
  objc_terminate();
}

id objc_begin_catch(void *unwindException) {
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: handling exception %p at %p", unwindException,
                 __builtin_return_address(0));
  handlers_begin(unwindException);
  const objc_exception *thrown = thrown_find(unwindException);
  return thrown ? thrown->object : nil;
}

void objc_end_catch(void) {
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: finishing handler");
  handlers_end();
}

// Optimized objects from Orchard 0.1 compile @throw to a call of each of these.
void orchard_throw(id object) { objc_exception_throw(object); }
void orchard_throwFailed(void) { objc_terminate(); }
