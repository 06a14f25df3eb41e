// Classes that are named only when a name is needed. Clang always names a class, but a compiler for
// generic classes may leave the name null, and set a hook that makes it up.
#ifndef ORCHARD_CLASS_LAZY_NAME_H
#define ORCHARD_CLASS_LAZY_NAME_H

#include "class/class.h"

// The name to give a program: "nil" for Nil. The caller holds no lock.
const char *class_demandName(Class cls);

#endif
