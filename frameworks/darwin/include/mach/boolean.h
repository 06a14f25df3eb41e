// Mach's truth value, which is as wide as an int.
#ifndef ORCHARD_DARWIN_MACH_BOOLEAN_H
#define ORCHARD_DARWIN_MACH_BOOLEAN_H

#ifdef __x86_64__
typedef unsigned int boolean_t;
#else
typedef int boolean_t;
#endif

#endif
