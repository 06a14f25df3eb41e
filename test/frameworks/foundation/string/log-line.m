// NSLog writes one line in Apple's format. It needs no pool, and takes half of a surrogate pair.
// REQUIRES: O0
// RUN: %objc -fobjc-arc %s -o %t && %run %t 2>&1 | FileCheck --strict-whitespace --match-full-lines %s
#import <Foundation/Foundation.h>

int main(void) {
  NSLog(@"no pool: %@\n", [NSObject new]);
  // CHECK:{{[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3} [^ ]+\[[0-9]+:[0-9]+\]}} no pool: <NSObject: 0x{{[0-9a-f]+}}>
  @autoreleasepool {
    NSLog(@"%@", [@"😄" substringToIndex:1]);
    // CHECK-NEXT:{{.*}}] �
  }
}
