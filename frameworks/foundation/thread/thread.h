// What the rest of this folder needs of NSThread.
#ifndef ORCHARD_FOUNDATION_THREAD_H
#define ORCHARD_FOUNDATION_THREAD_H

#include <Foundation/NSRunLoop.h>
#include <Foundation/NSThread.h>
#include <objc/message.h>

NSThread *thread_current(void);
NSThread *thread_main(void);
// Made at the first call, which may come before the thread starts.
NSRunLoop *thread_runLoop(NSThread *thread);

// An object that the thread keeps until it ends: its one instance of `cls`, made with +new. Returns
// nil if the thread has ended.
id thread_attachment(NSThread *thread, Class cls);

// An attachment that must know of the end implements this.
@protocol _NSThreadAttachment
- (void)threadDidEnd;
@end

static inline void sendWithArgument(id target, SEL selector, id argument) {
  ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
}

#endif
