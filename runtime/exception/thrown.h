// The record of a thrown object, and which handlers take it.
//
//   cxa_exception_t | object | type_info | vtable
//     ends with the unwinder's header
//
// The record is laid out as a C++ exception. If the process has a C++ library, it is also labelled
// as that library's own, so that catch (...), std::current_exception and std::uncaught_exceptions
// treat it as they do on a Mac.
#ifndef ORCHARD_EXCEPTION_THROWN_H
#define ORCHARD_EXCEPTION_THROWN_H

#include "exception/cxx_library.h"

// A std::type_info, and a class after it. Clang emits one for each class that a @catch names.
typedef struct objc_typeinfo {
  const type_info_functions_t *vtable;
  const char *name;
  Class cls; // Nil for id, and for a weakly imported class that is missing
} objc_typeinfo;

typedef struct objc_exception {
  cxa_exception_t header;
  id object;
  objc_typeinfo type;
  type_info_vtable_t vtable;
} objc_exception;

// Fills in a record that does not own its object. `library` may be null.
void thrown_init(objc_exception *thrown, id object, const cxx_library_t *library);

// A record that keeps the object until its last handler ends. The library counts it as in flight.
objc_exception *thrown_create(id object, const cxx_library_t *library);

// The record behind an exception, or null if the exception is not an Objective-C one.
objc_exception *thrown_find(struct _Unwind_Exception *exception);

// Whether a handler of this type, which may be a C++ type, takes the object.
bool thrown_matches(const objc_exception *thrown, const objc_typeinfo *handler);

#endif
