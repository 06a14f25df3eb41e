// The basic types of Objective-C: objects, classes, selectors and implementations.
#ifndef ORCHARD_OBJC_H
#define ORCHARD_OBJC_H

#include <objc/objc-api.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct objc_class *Class;

struct objc_object {
  Class isa OBJC_ISA_AVAILABILITY;
};
typedef struct objc_object *id;

typedef struct objc_selector *SEL;

typedef const void *objc_objectptr_t;

// Cast an IMP to the method's real type before calling it.
#if defined(OBJC_OLD_DISPATCH_PROTOTYPES) && OBJC_OLD_DISPATCH_PROTOTYPES
typedef id (*IMP)(id, SEL, ...);
#else
typedef void (*IMP)(void);
#endif

// Clang gives BOOL this type on every Linux target, AArch64 included.
#define OBJC_BOOL_IS_BOOL 0
#define OBJC_BOOL_IS_CHAR 1
#define OBJC_BOOL_DEFINED
typedef signed char BOOL;

#if __has_feature(objc_bool) && defined(__OBJC__)
#define YES __objc_yes
#define NO __objc_no
#else
#define YES ((BOOL)1)
#define NO ((BOOL)0)
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
#define ORCHARD_NULL_OBJECT nullptr
#else
#define ORCHARD_NULL_OBJECT NULL
#endif
#ifndef Nil
#define Nil ORCHARD_NULL_OBJECT
#endif
#ifndef nil
#define nil ORCHARD_NULL_OBJECT
#endif

// Clang defines the ownership qualifiers only for Objective-C.
#ifndef __OBJC__
#ifndef __strong
#define __strong
#endif
#ifndef __unsafe_unretained
#define __unsafe_unretained
#endif
#endif
#if !__has_feature(objc_arc) && !defined(__autoreleasing)
#define __autoreleasing
#endif

OBJC_EXPORT const char *sel_getName(SEL sel);
OBJC_EXPORT SEL sel_registerName(const char *name);
OBJC_EXPORT SEL sel_getUid(const char *name);
OBJC_EXPORT BOOL sel_isMapped(SEL sel);
OBJC_EXPORT const char *object_getClassName(id object);
// The extra bytes that were asked of class_createInstance or objc_allocateClassPair.
OBJC_EXPORT void *object_getIndexedIvars(id object) OBJC_ARC_UNAVAILABLE;

#endif
