// Recording the messages to watched classes (see class/watch.h). Call these only if isTracing().
#ifndef ORCHARD_DISPATCH_TRACED_SEND_H
#define ORCHARD_DISPATCH_TRACED_SEND_H

#include "class/watch.h"

// What a send should jump to; or null if the class is not watched, and the send is as any other.
IMP tracedSend_lookUp(id receiver, SEL sel, Class cls);

void tracedSend_resolved(Class cls, SEL sel, SEL resolver, bool answer);

// `target` is for TRACE_FORWARD_TO_TARGET.
void tracedSend_forwarded(Class cls, SEL sel, trace_forwarding how, id target);

#endif
