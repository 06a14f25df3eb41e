// lldb breaks on a method and steps through it.
// REQUIRES: clang-22
// RUN: orchard-clang -fobjc-arc -g %s -o %t
// RUN: timeout 120 lldb --no-lldbinit --batch -o 'settings set target.disable-aslr false' \
// RUN:   -o 'breakpoint set --name "-[Till double:]"' -o run -o next -o next \
// RUN:   -o 'frame variable doubled' -o finish %t | FileCheck %s
#import <objc/NSObject.h>

@interface Till : NSObject
@end

@implementation Till
- (int)double:(int)amount {
  // CHECK: stop reason = breakpoint
  // CHECK: -[Till double:]{{.*}}amount=21{{.*}}lldb.m:[[#@LINE+1]]
  int doubled = amount;
  doubled += amount;
  // CHECK: lldb.m:[[#@LINE+2]]
  // CHECK: (int) doubled = 42
  return doubled;
}
@end

// CHECK: stop reason = step out
// CHECK: main at lldb.m
int main(void) { return [[Till new] double:21] != 42; }
