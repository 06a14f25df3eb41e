// What _objc_msgForward does, unless the program has set a handler of its own. On a Mac this is
// Core Foundation's ___forwarding___. The steps are those of NSObject's documentation:
//
//   1. -forwardingTargetForSelector: may name another receiver, and the message is sent to that.
//   2. Foundation's hook may pack the message into an NSInvocation, for -forwardInvocation:.
//   3. -doesNotRecognizeSelector: is sent, which is expected to throw.
#include "dispatch/forward.h"

#include "class/isa.h"
#include "dispatch/lookup.h"
#include "dispatch/messenger.h"
#include "dispatch/traced_send.h"
#include "support/report.h"

void *forwardHandler, *forwardStretHandler;
static orchard_forward_hook forwardHook;

void objc_setForwardHandler(void *handler, void *stretHandler) {
  store_release(&forwardHandler, handler);
  store_release(&forwardStretHandler, stretHandler);
}

void orchard_set_forward_hook(orchard_forward_hook hook) { store_release(&forwardHook, hook); }

void failUnrecognized(id receiver, SEL sel) {
  const char *note = "";
  if (sel && !sel_isMapped(sel))
    note = " (the selector was never registered: link its image with orchard-clang)";
  else if (!load_acquire(&forwardHook) && !load_acquire(&forwardHandler))
    note = " (no message forward handler is installed)";
  Class cls = classOf(receiver);
  _objc_fatal("%c[%s %s]: unrecognized selector sent to instance %p%s", class_sign(cls),
              class_name(cls), sel_getName(sel), (void *)receiver, note);
}

orchard_forwarder messenger_forward(message_t *message, bool stret) {
  const orchard_forwarder sendAgain = {.entry = STRET_FORM(stret, objc_msgSend)};
  id receiver = message->receiver;
  if (!receiver)
    return sendAgain;

  Class cls = classOf(receiver);
  if (lookUpImpOrNil(receiver, sels.forwardingTarget, cls, 0)) {
    id target = SEND_WITH(id, receiver, sels.forwardingTarget, message->sel);
    if (target && target != receiver) {
      if (isTracing())
        tracedSend_forwarded(cls, message->sel, TRACE_FORWARD_TO_TARGET, target);
      message->receiver = target;
      return sendAgain;
    }
  }

  orchard_forward_hook hook = load_acquire(&forwardHook);
  orchard_forwarder forwarder = hook ? hook(receiver, message->sel, stret) : (orchard_forwarder){0};
  if (isTracing())
    tracedSend_forwarded(cls, message->sel,
                         forwarder.entry ? TRACE_FORWARD_AS_INVOCATION : TRACE_FORWARD_UNRECOGNIZED,
                         nil);
  if (forwarder.entry)
    return forwarder;

  if (lookUpImpOrNil(receiver, sels.doesNotRecognize, cls, 0))
    SEND_WITH(void, receiver, sels.doesNotRecognize, message->sel);
  failUnrecognized(receiver, message->sel);
}
