// Values of any type as objects, for key-value coding. Numbers are NSNumber, and structs NSValue.
#ifndef ORCHARD_FOUNDATION_BOXING_H
#define ORCHARD_FOUNDATION_BOXING_H

#include <Foundation/NSObject.h>

bool isObjectType(const char *encoding);
// An integer, a float or a double: what one register holds.
bool isNumberType(const char *encoding);
// Pointers, selectors, C arrays and bit-fields have no boxed form.
bool isBoxableType(const char *encoding);

id boxValue(const void *bytes, const char *encoding);
// `value` is not nil.
void unboxValue(id value, void *bytes, const char *encoding);

#endif
