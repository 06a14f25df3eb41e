// With NSZombieEnabled an object is destroyed as usual, and the next message to it is reported.
// RUN: %objc -fobjc-weak %s -o %t
// RUN: env NSZombieEnabled=YES not --crash %run %t 2>&1 | FileCheck %s -DSENT=price
// RUN: env NSZombieEnabled=YES not --crash %run %t release 2>&1 | FileCheck %s -DSENT=release
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdio.h>

@interface Shop : NSObject
@end

@implementation Shop
- (int)price {
  return 1;
}
@end

int main(int argc, char **argv) {
  (void)argv;
  [[Shop new] release];
  Shop *shop = [Shop new];
  __weak id weak = shop;
  [shop release];
  // CHECK: _NSZombie_Shop at [[ADDRESS:0x[0-9a-f]+]], weak is nil
  fprintf(stderr, "%s at %p, weak is %s\n", object_getClassName(shop), (void *)shop,
          weak ? "set" : "nil");
  // CHECK-NEXT: *** -[Shop [[SENT]]]: message sent to deallocated instance [[ADDRESS]]
  if (argc > 1)
    [shop release];
  else
    [shop price];
}
