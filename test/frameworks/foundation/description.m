// NSLog's line, and descriptions in Apple's format to the space.
// RUN: %objc -fobjc-arc %s -o %t && %run %t 2>&1 | FileCheck --strict-whitespace --match-full-lines %s
#import <Foundation/Foundation.h>

@protocol Named
@end
@interface Thing : NSObject <Named>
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
  NSLog(@"no pool: %@\n", [Thing new]);
  // CHECK:{{[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3} [^ ]+\[[0-9]+:[0-9]+\]}} no pool: <Thing: 0x{{[0-9a-f]+}}>
  @autoreleasepool {
    NSLog(@"%@ %@ %@", NSStringFromSelector(NSSelectorFromString(@"a:b:")),
          NSStringFromClass(NSClassFromString(@"Thing")),
          NSStringFromProtocol(NSProtocolFromString(@"Named")));
    // CHECK-NEXT:{{.*}}] a:b: Thing Named
    NSLog(@"%@ %@ %@ %@", NSStringFromClass(Nil), NSClassFromString(@"Absent"),
          NSClassFromString(@"Thing\0x"), [@"😄" substringToIndex:1]);
    // CHECK-NEXT:{{.*}}] (null) (null) (null) �

    NSLog(@"%@", @[
      @"plain1", @"two words", @"", @"鹦\"\n", @1, @-1.5, [NSNull null], @[],
      @{@"k" : @[ @2 ],
        @"a_b" : @{}}
    ]);
    // CHECK-NEXT:{{.*}}] (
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

    NSError *bare = [NSError errorWithDomain:@"Shop" code:3 userInfo:nil];
    NSLog(@"%@ / %@", bare, bare.localizedDescription);
    // CHECK-NEXT:{{.*}}] Error Domain=Shop Code=3 "(null)" / The operation couldn’t be completed. (Shop error 3.)
    NSLog(@"%@", [NSError errorWithDomain:@"Shop"
                                     code:4
                                 userInfo:@{NSLocalizedDescriptionKey : @"Closed"}]);
    // CHECK-NEXT:{{.*}}] Error Domain=Shop Code=4 "Closed" UserInfo={NSLocalizedDescription=Closed}
    NSLog(@"%@", [NSError errorWithDomain:@"Till" code:5 userInfo:@{NSUnderlyingErrorKey : bare}]);
    // CHECK-NEXT:{{.*}} UserInfo={NSUnderlyingError=0x{{[0-9a-f]+}} {Error Domain=Shop Code=3 "(null)"}}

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
