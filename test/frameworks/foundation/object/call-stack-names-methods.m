// A call stack has a Mac's columns and names methods, and an uncaught exception's has lines too.
// RUN: %objc -g -fno-inline -fno-optimize-sibling-calls %s -o %t
// RUN: not --crash %run %t 2>&1 | FileCheck --strict-whitespace %s
#import <Foundation/Foundation.h>

@interface Till : NSObject
@end
@implementation Till
- (void)open {
  [NSException raise:@"Stuck" format:@"drawer"];
}
@end

int main(void) {
  @try {
    [[Till new] open];
  } @catch (NSException *exception) {
    // CHECK: {{^[0-9 ]{4}call-stack.{26}0x[0-9a-f]{16} }}-[Till open] + {{[0-9]+$}}
    // CHECK-NEXT: main + {{[0-9]+$}}
    fprintf(stderr, "%s\n", [exception.callStackSymbols componentsJoinedByString:@"\n"].UTF8String);
    // CHECK: First throw call stack
    // CHECK: -[Till open] + {{[0-9]+}} (call-stack-names-methods.m:10)
    @throw;
  }
}
