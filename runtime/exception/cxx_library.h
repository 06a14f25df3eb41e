// The C++ libraries of the process, and which image uses which: see <orchard/abi-cxx.h>.
//
// Libraries are added by constructors, which the loader runs one at a time, and never removed, as
// an Objective-C image stays loaded. So a throw reads them with no lock.
#ifndef ORCHARD_EXCEPTION_CXX_LIBRARY_H
#define ORCHARD_EXCEPTION_CXX_LIBRARY_H

#include "exception/cxx_abi.h"

typedef struct cxx_library_t {
  uint64_t kind; // of the exceptions that it throws
  _Unwind_Personality_Fn personality;
  cxa_eh_globals_t *(*getGlobals)(void);
  void *(*beginCatch)(void *exception);
  void (*endCatch)(void);
  void (*rethrow)(void);
  terminate_handler_t terminate;
  terminate_handler_t (*getTerminate)(void);
  terminate_handler_t (*setTerminate)(terminate_handler_t);
  const void *typeidOfTypeInfo;

  bool mayHideUnwinder; // one that is yet to be prepared: see private_unwinder.h
  bool isWatched;       // these two are terminate.c's
  terminate_handler_t previousTerminate;
  struct cxx_library_t *next;
} cxx_library_t;

// The library that was loaded first, which leads to the others. Null if there is none.
cxx_library_t *cxxLibrary_first(void);
#define CXX_LIBRARY_FOR_EACH(library)                                                              \
  for (cxx_library_t *library = cxxLibrary_first(); library; library = load_acquire(&library->next))

// The library that the code at this address calls, or null.
cxx_library_t *cxxLibrary_ofCode(const void *address);

// Whether the library counts this exception among those that the thread is throwing.
bool cxxLibrary_isThrowing(const cxx_library_t *library, const struct _Unwind_Exception *exception);

// The exception that the library's innermost running handler has caught, or null.
struct _Unwind_Exception *cxxLibrary_caught(const cxx_library_t *library);

// For the constructor of the image that holds `address`. Finds the image's library by name, unless
// the image has already told it.
void cxxLibrary_findForImage(const void *address);

#endif
