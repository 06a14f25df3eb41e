// The classes of Dispatch's objects, under a Mac's names. Their state is in C structs.
#define OS_OBJECT_USE_OBJC 0
#include "object.h"

#include <objc/NSObject.h>
#include <objc/message.h>
#include <objc/objc-exception.h>
#include <objc/runtime.h>
#include <stdio.h>
#include <stdlib.h>

// Strings are Foundation's. Without it, a description is nil, as NSObject's is.
static NSString *describeQueue(id queue) {
  char *text = NULL;
  if (asprintf(&text, "<%s: %s>", object_getClassName(queue),
               dispatch_queue_get_label((dispatch_queue_t)queue)) < 0)
    crash("out of memory");
  NSString *description = ((id (*)(Class, SEL, char *))objc_msgSend)(
      objc_lookUpClass("NSString"), sel_registerName("stringWithUTF8String:"), text);
  free(text);
  return description;
}

// clang-format off

// A class, and the protocol of the same name that the public headers give its type.
#define DISPATCH_CLASS(name, superclass, ...)                                                      \
  @protocol name <superclass>                                                                      \
  @end                                                                                             \
  @interface name : superclass <name>                                                              \
  @end                                                                                             \
  @implementation name                                                                             \
  __VA_ARGS__                                                                                      \
  @end

#define NEVER_FREED                                                                                \
  - (instancetype)retain { return self; }                                                          \
  - (oneway void)release {}                                                                        \
  - (instancetype)autorelease { return self; }                                                     \
  - (NSUInteger)retainCount { return NSUIntegerMax; }                                              \
  - (BOOL)allowsWeakReference { return YES; }                                                      \
  - (BOOL)retainWeakReference { return YES; }

DISPATCH_CLASS(OS_dispatch_object, NSObject,
  - (void)dealloc {
    object_finalize((object_t *)self);
    [super dealloc];
  })

DISPATCH_CLASS(OS_dispatch_queue, OS_dispatch_object,
  - (NSString *)description { return describeQueue(self); })

DISPATCH_CLASS(OS_dispatch_queue_serial, OS_dispatch_queue, )
DISPATCH_CLASS(OS_dispatch_queue_concurrent, OS_dispatch_queue, )
DISPATCH_CLASS(OS_dispatch_queue_main, OS_dispatch_queue_serial, NEVER_FREED)
DISPATCH_CLASS(OS_dispatch_queue_global, OS_dispatch_queue, NEVER_FREED)
DISPATCH_CLASS(OS_dispatch_queue_attr, OS_dispatch_object, NEVER_FREED)
DISPATCH_CLASS(OS_dispatch_group, OS_dispatch_object, )
DISPATCH_CLASS(OS_dispatch_semaphore, OS_dispatch_object, )
DISPATCH_CLASS(OS_dispatch_source, OS_dispatch_object, )
DISPATCH_CLASS(OS_dispatch_data, OS_dispatch_object, )
DISPATCH_CLASS(OS_dispatch_data_empty, OS_dispatch_data, NEVER_FREED)

// clang-format on

void callOut(dispatch_function_t function, void *context) {
  @try {
    function(context);
  } @catch (...) {
    objc_terminate();
  }
}
