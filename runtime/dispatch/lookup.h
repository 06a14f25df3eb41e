// From a class and a selector to an IMP, when the cache does not have it.
#ifndef ORCHARD_DISPATCH_LOOKUP_H
#define ORCHARD_DISPATCH_LOOKUP_H

#include "class/cache.h"

// A lookup's `behavior`. The first two let it run the user's code.
enum {
  LOOKUP_INITIALIZE = 1, // send +initialize first, if the class has not had it
  LOOKUP_RESOLVER = 2,   // give +resolveInstanceMethod: or +resolveClassMethod: a chance
  LOOKUP_NIL = 4,        // for a missing method, give NULL and not _objc_msgForward
};

// What a message should jump to: the method's IMP, or _objc_msgForward if there is no method.
// `receiver` may be nil.
IMP lookUpImpOrForward(id receiver, SEL sel, Class cls, int behavior);

// Tries the cache first, and gives NULL if there is no method. That tells a missing method from one
// whose IMP is _objc_msgForward, which the class does respond to.
FAST_PATH IMP lookUpImpOrNil(id receiver, SEL sel, Class cls, int behavior) {
  IMP imp;
  return likely(cache_lookUp(cls, sel, &imp))
             ? imp
             : lookUpImpOrForward(receiver, sel, cls, behavior | LOOKUP_NIL);
}

FAST_PATH bool class_answers(Class cls, SEL sel, id receiver) {
  checkIsSelector(sel);
  return lookUpImpOrNil(receiver, sel, cls, LOOKUP_RESOLVER);
}

// Sends from C.
#define SEND(result, receiver, sel) ((result (*)(id, SEL))objc_msgSend)((id)(receiver), sel)
#define SEND_WITH(result, receiver, sel, argument)                                                 \
  ((result (*)(id, SEL, const void *))objc_msgSend)((id)(receiver), sel, argument)

#endif
