// The part of the ABI by which an image tells the runtime which C++ library it uses.
//
// The runtime links no C++ library. One image may use libstdc++, another libc++, a third a private
// copy of either, and most use none. So each image has a record of weak references, which lead to
// the very functions that its own code calls, and which are null if it has no such library.
#ifndef ORCHARD_ABI_CXX_H
#define ORCHARD_ABI_CXX_H

#include <orchard/abi.h>

// X(field of cxx_record_t, symbol). A static link that uses C++ exceptions has all of these.
#define ORCHARD_CXX_REQUIRED_SYMBOLS(X)                                                            \
  X(personality, "__gxx_personality_v0")                                                           \
  X(getGlobals, "__cxa_get_globals")                                                               \
  X(beginCatch, "__cxa_begin_catch")                                                               \
  X(endCatch, "__cxa_end_catch")                                                                   \
  X(rethrow, "__cxa_rethrow")                                                                      \
  X(terminate, "_ZSt9terminatev")                                                                  \
  X(getTerminate, "_ZSt13get_terminatev")                                                          \
  X(setTerminate, "_ZSt13set_terminatePFvvE")                                                      \
  X(typeidOfTypeInfo, "_ZTISt9type_info")

#define ORCHARD_CXX_SYMBOLS(X)                                                                     \
  ORCHARD_CXX_REQUIRED_SYMBOLS(X)                                                                  \
  X(onlyInLibcxxabi, "__cxa_increment_exception_refcount")                                         \
  X(backtrace, "_Unwind_Backtrace") /* of the image's unwinder, which may be a private copy too */

typedef struct cxx_record_t {
#define ORCHARD_CXX_FIELD(field, symbol) void *field;
  ORCHARD_CXX_SYMBOLS(ORCHARD_CXX_FIELD)
#undef ORCHARD_CXX_FIELD
} cxx_record_t;

// A constructor passes the record on just before the image's +load methods run. Images from
// Orchard 0.1 have neither, and the runtime looks their symbols up by name.
#define CXX_INIT_PRIORITY (IMAGE_INIT_PRIORITY - 1)
#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) void orchard_cxx_init(const cxx_record_t *record);

#endif
