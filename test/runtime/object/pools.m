// Autorelease pools release newest first, with all that is autoreleased meanwhile.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/tracked.h"

@interface Spawning : Tracked
@end
@implementation Spawning
- (void)dealloc {
  for (int i = 0; i < 1000; i++) // enough to move the pools' array
    [[Tracked new] autorelease];
  [newTracked("spawned") autorelease];
  [super dealloc];
}
@end

int main(void) {
  void *outer = objc_autoreleasePoolPush();
  objc_autorelease(newTracked("outer"));
  objc_autoreleasePoolPush();
  objc_autorelease(newTracked("inner"));
  _objc_autoreleasePoolPrint();
  objc_autoreleasePoolPop(outer);
  // CHECK:      4 releases pending.
  // CHECK-NEXT: [0x[[#%x,PAGE:]]]  ................  PAGE  (hot) (cold)
  // CHECK-NEXT: [0x[[#PAGE]]]  ################  POOL 0x[[#PAGE]]
  // CHECK-NEXT: [0x[[#PAGE+8]]]  0x{{[0-9a-f]+}}  Tracked
  // CHECK-NEXT: POOL 0x[[#PAGE+16]]
  // CHECK:      dealloc inner
  // CHECK-NEXT: dealloc outer

  // An object that is in a pool many times dies at its oldest entry.
  @autoreleasepool {
    id repeated = [newTracked("repeated") autorelease];
    [newTracked("between") autorelease];
    for (int i = 0; i < 2000; i++)
      [[repeated retain] autorelease];
  }
  // CHECK-NEXT: dealloc between
  // CHECK-NEXT: dealloc repeated

  @autoreleasepool {
    [[Spawning new] autorelease];
  }
  EXPECT(living == 0);
  // CHECK-NEXT: dealloc spawned

  joinThread(startThread(^{
    [[Spawning new] autorelease];
    objc_autoreleasePoolPush();
    objc_autoreleaseReturnValue(newTracked("returned"));
    SAY("the thread ends");
  }));
  EXPECT(living == 0);
  // CHECK-NEXT: the thread ends
  // CHECK-NEXT: dealloc returned
  // CHECK-NEXT: dealloc spawned
}
