// The child of a fork can use the runtime, whatever the parent's other threads were doing.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/expect.h"

static _Atomic int step;

@interface Stuck : NSObject
@end
@implementation Stuck
+ (void)initialize {
  @synchronized(self) {
    step = 1;
    AWAIT(step == 2);
  }
}
@end

OBJC_ROOT_CLASS
@interface StuckRoot
@end
@implementation StuckRoot
+ (void)initialize {
  [Stuck hash];
}
+ (int)answer {
  return 1;
}
@end

@interface Forking : NSObject
@end
@implementation Forking
+ (void)initialize {
  EXPECT(statusOfChild(^{
           EXPECT([Forking hash]);
         }) == 0);
}
@end

static void duringInitialize(void) {
  pthread_t thread = startThread(^{
    [StuckRoot answer];
  });
  AWAIT(step == 1);
  EXPECT_ABORT([Stuck hash]);
  // CHECK: +[Stuck initialize] may have been in progress in another thread when fork() was called.
  EXPECT(statusOfChild(^{
           @synchronized(objc_getClass("Stuck")) {
             EXPECT([objc_getClass("Protocol") hash]); // any other class can still be initialized
           }
           EXPECT([StuckRoot answer] == 1); // a root class counts as finished
         }) == 0);
  [Forking hash];
  step = 2;
  joinThread(thread);
}

static long cppIvar;
static void copyNothing(void *to, const void *from) {}

static void useEveryLock(id object) {
  static id weak;
  static long words[4];
  @autoreleasepool {
    objc_copyCppObjectAtomic(&cppIvar, NULL, copyNothing);
    objc_copyStruct(words, words + 2, sizeof words / 2, YES, NO);
    objc_storeWeak(&weak, object);
    objc_storeWeak(&weak, nil);
    objc_setAssociatedObject(object, "key", nil, OBJC_ASSOCIATION_RETAIN);
    objc_getProperty(object, NULL, sizeof(Class), YES);
    EXPECT([object retainCount] && objc_getClass("Stuck") && sel_registerName("any"));
    @synchronized(object) {
      EXPECT(!imp_getBlock(abort));
    }
  }
}

static void whileLocksAreBusy(id object) {
  step = 0;
  pthread_t thread = startThread(^{
    while (step == 0)
      useEveryLock(object);
  });
  for (int i = 0; i < 5; i++)
    EXPECT(statusOfChild(^{
             useEveryLock(object);
           }) == 0);
  step = 1;
  joinThread(thread);
}

static pthread_t rival;
static pid_t child;

static void forkWhileRivalWaits(void *to, const void *from) {
  rival = startThread(^{
    objc_copyCppObjectAtomic(&cppIvar, NULL, copyNothing);
  });
  letOthersRun();
  child = fork();
}

// The child goes on with the copy, and must not count on the rival to take the lock next.
static void whileARivalWaits(id object) {
  objc_copyCppObjectAtomic(&cppIvar, NULL, forkWhileRivalWaits);
  if (child == 0) {
    alarm(60);
    useEveryLock(object);
    _exit(0);
  }
  int status;
  EXPECT(waitpid(child, &status, 0) == child && status == 0);
  joinThread(rival);
}

int main(void) {
  id object = class_createInstance([NSObject class], sizeof(id));
  duringInitialize();
  whileLocksAreBusy(object);
  whileARivalWaits(object);
  [object release];
}
