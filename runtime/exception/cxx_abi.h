// The records of the Itanium C++ ABI, as libstdc++ and libc++abi lay them out on 64-bit Linux. The
// two differ only in where they put the fields that the ABI does not list.
#ifndef ORCHARD_EXCEPTION_CXX_ABI_H
#define ORCHARD_EXCEPTION_CXX_ABI_H

#include "support/base.h"

#include <unwind.h>

// An exception's class says which language and library threw it. C++ libraries add 1 for a
// dependent exception: one that std::rethrow_exception throws in place of the original.
#define KIND_LIBSTDCXX 0x474e5543432b2b00U // "GNUCC++"
#define KIND_LIBCXXABI 0x434c4e47432b2b00U // "CLNGC++"
#define KIND_ORCHARD 0x4f5243484f424a43U   // "ORCHOBJC"
#define KIND_DEPENDENT 1U

typedef void (*terminate_handler_t)(void);

// __cxa_exception. The thrown value follows it.
typedef struct cxa_exception_t {
  int libstdcxxReferences;
  union {
    size_t libcxxabiReferences;
    void *libcxxabiOriginal; // in a dependent exception: the original's thrown value
  };
  union {
    const void *exceptionType; // libstdc++'s pointers to the record lead here
    void *libstdcxxOriginal;
  };
  void (*exceptionDestructor)(void *value);
  terminate_handler_t unexpectedHandler, terminateHandler;
  void *nextException;
  int handlerCount;
  int handlerSwitchValue; // which handler of the catching frame the search has chosen
  const void *actionRecord, *languageSpecificData, *catchTemp, *adjustedPtr;
  struct _Unwind_Exception unwindHeader;
} cxa_exception_t;

static_assert(sizeof(cxa_exception_t) == 128, "the libraries find it by its size");

static inline cxa_exception_t *cxa_exceptionOf(struct _Unwind_Exception *exception) {
  return (cxa_exception_t *)(exception + 1) - 1;
}

// __cxa_eh_globals. Each library has one for each thread.
typedef struct cxa_eh_globals_t {
  char *caughtExceptions; // the innermost handler's, and through it the others
  unsigned uncaughtExceptions;
} cxa_eh_globals_t;

// The virtual functions of libstdc++'s std::type_info. libc++abi has its can_catch in the place of
// doCatch, with the same first three parameters, and never calls the others.
struct objc_typeinfo;
typedef struct type_info_functions_t {
  bool (*destructors[2])(void);
  bool (*isPointer)(void), (*isFunction)(void);
  bool (*doCatch)(const struct objc_typeinfo *handler, const struct objc_typeinfo *thrown,
                  void **caught);
  bool (*doUpcast)(void);
} type_info_functions_t;

typedef struct type_info_vtable_t {
  ptrdiff_t offsetToTop;
  const void *dynamicType;
  type_info_functions_t functions; // an object's vtable pointer leads here
} type_info_vtable_t;

#endif
