// The slow half of a send. The class is realized and initialized if this is its first message. Then
// its methods are searched, and each superclass's. If none has the selector, the class's resolver
// may add one. Whatever comes of that goes into the cache.
#include "dispatch/lookup.h"

#include "class/methods.h"
#include "class/realize.h"
#include "class/registry.h"
#include "dispatch/initialize.h"
#include "dispatch/traced_send.h"
#include "support/report.h"

#include <stdio.h>

static void realizeAndInitializeIfNeeded_locked(id receiver, SEL sel, Class cls, int behavior);
static Method resolveMethod_locked(id receiver, SEL sel, Class cls);

STAGE IMP lookUpImpOrForward(id receiver, SEL sel, Class cls, int behavior) {
  checkIsKnownClass(cls);
  // Until a class is initialized nothing is cached, so that other threads' messages come here and
  // wait. Nor is the message that initializes it. That is often +alloc or +class, which are never
  // sent again, and so many metaclasses need no cache at all.
  bool mayCache = class_isInitialized(cls);

  spinlock_lock(&runtimeLock);
  realizeAndInitializeIfNeeded_locked(receiver, sel, cls, behavior);
  Method method = getMethod_nolock(cls, sel);
  if (!method && behavior & LOOKUP_RESOLVER)
    method = resolveMethod_locked(receiver, sel, cls);
  IMP imp = method ? method_imp(method) : NULL;
  // A missing method is remembered too, but only once the resolver has been asked.
  if (mayCache && (imp || behavior & LOOKUP_RESOLVER))
    cache_fill(cls, sel, imp);
  spinlock_unlock(&runtimeLock);

  return imp || behavior & LOOKUP_NIL ? imp : _objc_msgForward;
}

// ---- A class's first use ----

// `searched` is `cls` or its metaclass.
static void realizeForLookUp(Class cls, Class searched, SEL sel, int behavior) {
  char cause[200] = "";
  if (isTracing())
    snprintf(cause, sizeof cause, "%s %c%s",
             behavior & LOOKUP_INITIALIZE ? "the message" : "a look for", class_sign(searched),
             sel_getName(sel));
  realizeClassWithoutSwift(cls, cause);
}

// Called with runtimeLock, which it drops while +initialize runs. If that throws, it stays dropped.
static void realizeAndInitializeIfNeeded_locked(id receiver, SEL sel, Class cls, int behavior) {
  ASSERT_LOCKED(&runtimeLock);
  if (!class_rw(cls))
    realizeForLookUp(cls, cls, sel, behavior);
  if (!(behavior & LOOKUP_INITIALIZE) || class_isInitialized(cls))
    return;
  Class nonMetaclass = class_isMeta(cls) ? getNonMetaClass(cls, receiver) : cls;
  if (!class_rw(nonMetaclass))
    realizeForLookUp(nonMetaclass, cls, sel, behavior);
  spinlock_unlock(&runtimeLock);
  initializeNonMetaClass(nonMetaclass);
  spinlock_lock(&runtimeLock);
}

// ---- Resolvers ----

static void printResolved(Class cls, SEL sel, SEL resolver) {
  IMP imp = lookUpImpOrNil(nil, sel, cls, 0);
  if (imp)
    _objc_inform("RESOLVE: method %c[%s %s] dynamically resolved to %p", class_sign(cls),
                 class_name(cls), sel_getName(sel), (void *)imp);
  else
    _objc_inform(
        "RESOLVE: +[%s %s%s] returned YES, but no new implementation of %c[%s %s] was found",
        class_name(cls), sel_getName(resolver), sel_getName(sel), class_sign(cls), class_name(cls),
        sel_getName(sel));
}

// Lets `asked` add the method that `cls` lacks. Its answer is only logged: the caller looks again.
static void askResolver(Class asked, SEL resolver, Class cls, SEL sel) {
  ASSERT_NO_LOCKS();
  if (!lookUpImpOrNil((id)asked, resolver, asked->isa, 0))
    return;
  bool answer = SEND_WITH(BOOL, asked, resolver, sel);
  if (isTracing())
    tracedSend_resolved(cls, sel, resolver, answer);
  if (answer && options.printResolving)
    printResolved(cls, sel, resolver);
}

// Called with runtimeLock, which it drops while the resolvers run. If one throws, it stays dropped.
STAGE static Method resolveMethod_locked(id receiver, SEL sel, Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  if (class_isMeta(cls)) {
    Class nonMetaclass = getNonMetaClass(cls, receiver);
    spinlock_unlock(&runtimeLock);
    askResolver(nonMetaclass, sels.resolveClassMethod, cls, sel);
    spinlock_lock(&runtimeLock);
    Method method = getMethod_nolock(cls, sel);
    if (method)
      return method;
  }
  // A metaclass is an object too, so the root class's resolver gets a turn at a class method.
  spinlock_unlock(&runtimeLock);
  askResolver(cls, sels.resolveInstanceMethod, cls, sel);
  spinlock_lock(&runtimeLock);
  return getMethod_nolock(cls, sel);
}
