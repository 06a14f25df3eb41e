// Sort descriptors order by several keys, and value transformers are found by name.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Doubler : NSValueTransformer
@end
@implementation Doubler
- (id)transformedValue:(id)value {
  return @([value intValue] * 2);
}
@end

static NSValueTransformer *named(NSString *name) {
  return [NSValueTransformer valueTransformerForName:name];
}

int main(void) {
  @autoreleasepool {
    NSArray *rows = @[
      @{@"n" : @1,
        @"s" : @"B"},
      @{@"s" : @"c"},
      @{@"n" : @2,
        @"s" : @"d"},
      @{@"n" : @1,
        @"s" : @"a"}
    ];
    NSSortDescriptor *down = [NSSortDescriptor sortDescriptorWithKey:@"n" ascending:NO];
    NSSortDescriptor *text =
        [NSSortDescriptor sortDescriptorWithKey:@"s"
                                      ascending:YES
                                       selector:@selector(caseInsensitiveCompare:)];
    EXPECT_LIST("d|a|B|c", [[rows sortedArrayUsingDescriptors:@[ down, text ]] valueForKey:@"s"]);
    EXPECT_LIST("c|B|a|d", [[rows sortedArrayUsingDescriptors:@[ down.reversedSortDescriptor ]]
                               valueForKey:@"s"]);

    NSData *data = [NSKeyedArchiver archivedDataWithRootObject:text
                                         requiringSecureCoding:YES
                                                         error:NULL];
    NSSortDescriptor *decoded = [NSKeyedUnarchiver unarchivedObjectOfClass:[NSSortDescriptor class]
                                                                  fromData:data
                                                                     error:NULL];
    EXPECT_RAISES(NSInternalInconsistencyException, "allowEvaluation",
                  [rows sortedArrayUsingDescriptors:@[ decoded ]]);
    [decoded allowEvaluation];
    EXPECT([decoded isEqual:text] && [decoded compareObject:rows[0] toObject:rows[1]] < 0);

    EXPECT_TEXT("6", [named(@"Doubler") reverseTransformedValue:@3]);
    EXPECT([NSValueTransformer.valueTransformerNames containsObject:@"Doubler"] &&
           !named(@"NSObject"));
    EXPECT_TEXT("0", [named(NSNegateBooleanTransformerName) transformedValue:@YES]);
    EXPECT_RAISES(NSInternalInconsistencyException, "reverse",
                  [named(NSIsNilTransformerName) reverseTransformedValue:@1]);
    NSValueTransformer *secure = named(NSSecureUnarchiveFromDataTransformerName);
    EXPECT([[secure transformedValue:[secure reverseTransformedValue:rows]] isEqual:rows]);
    EXPECT_RAISES(NSInvalidArgumentException, "NSSortDescriptor", [secure transformedValue:data]);
    EXPECT([@2 isGreaterThan:@1] && [@"a" isLessThanOrEqualTo:@"a"] && [@1 isNotEqualTo:nil]);
  }
  return failures;
}
