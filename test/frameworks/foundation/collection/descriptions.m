// Collections describe themselves in Apple's format, to the space.
// RUN: %objc -fobjc-arc %s -o %t && %run %t 2>&1 | FileCheck --strict-whitespace --match-full-lines %s
#import <Foundation/Foundation.h>

@interface Thing : NSObject
@end
@implementation Thing
@end

@interface Localized : NSObject
@end
@implementation Localized
- (NSString *)descriptionWithLocale:(id)locale {
  return @"localized";
}
@end

int main(void) {
  @autoreleasepool {
    NSLog(@"%@", @[
      @"plain1", @"two words", @"", @"鹦\"\n", @1, @-1.5, [NSNull null], @[],
      @{@"k" : @[ @2 ],
        @"a_b" : @{}}
    ]);
    // CHECK:{{.*}}] (
    // CHECK-NEXT:    plain1,
    // CHECK-NEXT:    "two words",
    // CHECK-NEXT:    "",
    // CHECK-NEXT:    "\U9e66\"\n",
    // CHECK-NEXT:    1,
    // CHECK-NEXT:    "-1.5",
    // CHECK-NEXT:    "<null>",
    // CHECK-NEXT:        (
    // CHECK-NEXT:    ),
    // CHECK-NEXT:        {
    // CHECK-NEXT:        "a_b" =         {
    // CHECK-NEXT:        };
    // CHECK-NEXT:        k =         (
    // CHECK-NEXT:            2
    // CHECK-NEXT:        );
    // CHECK-NEXT:    }
    // CHECK-NEXT:)
    NSLog(@"%@", [NSSet setWithObject:[Thing class]]);
    // CHECK-NEXT:{{.*}}] {(
    // CHECK-NEXT:    Thing
    // CHECK-NEXT:)}
    NSLog(@"%@ %@", [Localized new], @{@"set" : [NSSet setWithObject:@1]});
    // CHECK-NEXT:{{.*}}] localized {
    // CHECK-NEXT:    set = "{(\n    1\n)}";
    // CHECK-NEXT:}

    NSMutableArray *cycle = [NSMutableArray array];
    [cycle addObject:@[ cycle ]];
    @try {
      NSLog(@"%lu %@", cycle.hash, cycle);
    } @catch (NSException *exception) {
      NSLog(@"%@", exception);
    }
    // CHECK-NEXT:{{.*}}] Cannot describe a collection that contains itself or is nested more than 256 deep
    [cycle removeAllObjects];
  }
}
