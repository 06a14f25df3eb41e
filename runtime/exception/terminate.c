#include "exception/terminate.h"

#include "dispatch/lookup.h"
#include "exception/handlers.h"
#include "exception/thrown.h"
#include "support/report.h"

#include <objc/objc-exception.h>

static void ignoreException(id exception) { (void)exception; }

static objc_uncaught_exception_handler uncaughtHandler = ignoreException;

objc_uncaught_exception_handler
objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler hook) {
  return __atomic_exchange_n(&uncaughtHandler, hook ? hook : ignoreException, __ATOMIC_ACQ_REL);
}

static id askIfAble(id object, const char *selector) {
  SEL sel = sel_registerName(selector);
  return object && lookUpImpOrNil(object, sel, object_getClass(object), 0) ? SEND(id, object, sel)
                                                                           : nil;
}

static void report(struct _Unwind_Exception *exception) {
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: terminating");
  const objc_exception *thrown = exception ? thrown_find(exception) : NULL;
  if (!thrown)
    return;
  objc_uncaught_exception_handler handler = load_acquire(&uncaughtHandler);
  handler(thrown->object);
  const char *description =
      (const char *)askIfAble(askIfAble(thrown->object, "description"), "UTF8String");
  _objc_inform("terminating due to uncaught exception %p of class %s%s%s", (void *)thrown->object,
               thrown->type.name, description ? ": " : "", description ? description : "");
}

// The library that has caught an exception on this thread, or else the first one, if any.
static const cxx_library_t *terminatingLibrary(void) {
  CXX_LIBRARY_FOR_EACH (library)
    if (cxxLibrary_caught(library))
      return library;
  return cxxLibrary_first();
}

// std::terminate's handler, under the name that it has in Apple's crash logs.
static void _objc_terminate(void) {
  const cxx_library_t *library = terminatingLibrary();
  report(cxxLibrary_caught(library));
  terminate_handler_t previous = load_acquire(&library->previousTerminate);
  if (previous)
    previous();
  abort();
}

// The handler is installed at the first throw. Had that been done at start-up, a program that sets
// its own would have replaced it. This way the object is reported, and then the program's runs.
void terminate_watch(cxx_library_t *library) {
  if (load_relaxed(&library->isWatched) ||
      __atomic_exchange_n(&library->isWatched, true, __ATOMIC_RELAXED))
    return;
  store_release(&library->previousTerminate, library->setTerminate(_objc_terminate));
}

void objc_terminate(void) {
  const cxx_library_t *library = terminatingLibrary();
  struct _Unwind_Exception *current = handlers_current();
  // An exception that is the library's own is reported through std::terminate.
  if (!library || (current && current != cxxLibrary_caught(library)))
    report(current);
  if (library)
    library->terminate();
  _objc_fatal("terminating");
}

void terminate_uncaught(struct _Unwind_Exception *exception) {
  handlers_begin(exception);
  objc_terminate();
}
