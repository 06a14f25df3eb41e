#include "dispatch/messenger.h"

#include "dispatch/lookup.h"

#include <errno.h>

orchard_forwarder messenger_lookUp(message_t *message, bool stret, Class cls) {
  // A message to a freed object is reported as that, before its former isa leads anywhere.
  if (__has_feature(address_sanitizer) && !_objc_isTaggedPointerOrNil(message->receiver))
    (void)*(volatile const uintptr_t *)message->receiver;
  IMP imp;
  if (!cache_lookUp(cls, message->sel, &imp)) {
    int savedErrno = errno; // the method may be about to read it
    imp = lookUpImpOrForward(message->receiver, message->sel, cls,
                             LOOKUP_INITIALIZE | LOOKUP_RESOLVER);
    errno = savedErrno;
  }
  return (orchard_forwarder){.entry = imp ? imp : STRET_FORM(stret, _objc_msgForward)};
}

orchard_forwarder messenger_invoke(message_t *message) {
  Method method = (Method)message->sel;
  message->sel = method_getName(method);
  return (orchard_forwarder){.entry = method_getImplementation(method)};
}
