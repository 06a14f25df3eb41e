// `va_arg(list, double[4])` is how some Mac code reads a struct whose type it does not have, such
// as a rectangle. The standard leaves that undefined, and clang used to read the array as it would
// a struct. Clang 19 and later read nothing on x86-64 if it is larger than 16 bytes.
#ifndef ORCHARD_FRONTEND_ARRAYVAARG_H
#define ORCHARD_FRONTEND_ARRAYVAARG_H

#include "clang/AST/DeclBase.h"

namespace orchard {

/// Turns each one in the function, or in the class's methods, into
/// `va_arg(list, struct { double elements[4]; }).elements`, before clang generates its code.
void readArraysAsStructs(clang::Decl &Declared);

} // namespace orchard

#endif
