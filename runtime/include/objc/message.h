// Sending messages by hand. Cast each function to the method's real type before calling it.
#ifndef ORCHARD_OBJC_MESSAGE_H
#define ORCHARD_OBJC_MESSAGE_H

#include <objc/objc.h>
#include <objc/runtime.h>

#define OBJC_SUPER
struct objc_super {
  OBJC_UNRETAINED id receiver;
  OBJC_UNRETAINED Class super_class; // the first class to search
};

#if defined(OBJC_OLD_DISPATCH_PROTOTYPES) && OBJC_OLD_DISPATCH_PROTOTYPES
#define ORCHARD_MESSENGER(result, name, ...) OBJC_EXPORT result name(__VA_ARGS__, ...)
#else
#define ORCHARD_MESSENGER(result, name, ...) OBJC_EXPORT void name(void)
#endif

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wincompatible-library-redeclaration"
#endif

ORCHARD_MESSENGER(id, objc_msgSend, id self, SEL sel);
ORCHARD_MESSENGER(id, objc_msgSendSuper, struct objc_super *super, SEL sel);
ORCHARD_MESSENGER(id, method_invoke, id receiver, Method method);
// The IMP of a method that does not exist: it starts forwarding.
ORCHARD_MESSENGER(id, _objc_msgForward, id self, SEL sel);

#ifdef __x86_64__
// For a struct that is returned in memory: its address takes the receiver's register.
ORCHARD_MESSENGER(void, objc_msgSend_stret, id self, SEL sel);
ORCHARD_MESSENGER(void, objc_msgSendSuper_stret, struct objc_super *super, SEL sel);
ORCHARD_MESSENGER(void, method_invoke_stret, id receiver, Method method);
ORCHARD_MESSENGER(void, _objc_msgForward_stret, id self, SEL sel);
// For long double and its complex form, which a message to nil must leave on the x87 stack.
ORCHARD_MESSENGER(long double, objc_msgSend_fpret, id self, SEL sel);
ORCHARD_MESSENGER(_Complex long double, objc_msgSend_fp2ret, id self, SEL sel);
#endif

#ifdef __clang__
#pragma clang diagnostic pop
#endif

#endif
