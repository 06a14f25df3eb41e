// With no C++ library in the process, the runtime alone keeps track of exceptions and handlers.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/tracked.h"

static void throwTracked(void) {
  id object = newTracked("thrown");
  @try {
    @throw object;
  } @finally {
    [object release];
  }
}

static void catchInsideItsOwnHandler(BOOL throwsOutOfBoth) {
  @try {
    throwTracked();
  } @catch (id outer) {
    @try {
      @throw;
    } @catch (id inner) {
      EXPECT(inner == outer);
      if (throwsOutOfBoth)
        @throw;
    }
    EXPECT(living == 1);
  }
}

static void handler(id thrown) { SAY("handler: %s", object_getClassName(thrown)); }

int main(void) {
  catchInsideItsOwnHandler(NO);
  EXPECT(living == 0);
  @try {
    catchInsideItsOwnHandler(YES);
  } @catch (Tracked *caught) {
    EXPECT(living == 1);
  }
  EXPECT(living == 0);

  static int finallies;
  joinThread(startThread(^{
    @try {
      throwTracked();
    } @catch (id caught) {
      pthread_exit(NULL);
    } @finally {
      finallies++;
    }
  }));
  EXPECT(finallies == 1 && living == 0);

  objc_setUncaughtExceptionHandler(handler);
  EXPECT_ABORT(@throw [NSObject new]);
  // CHECK:      handler: NSObject
  // CHECK-NEXT: terminating due to uncaught exception 0x{{.*}} of class NSObject
  EXPECT_ABORT(catchInsideItsOwnHandler(YES));
  // CHECK:      handler: Tracked
}
