// Strings have a Mac's concrete classes, and copies are snapshots.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
// RUN: env OBJC_DISABLE_TAGGED_POINTERS=YES %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    bool tagging = !getenv("OBJC_DISABLE_TAGGED_POINTERS");
    NSString *built = [NSString stringWithFormat:@"%d", 42];
    NSString *literal = @"42";
    NSMutableString *changing = [built mutableCopy];
    EXPECT([built copy] == built && [literal copy] == literal);
    EXPECT([built isEqual:literal] && [changing isEqual:literal] && ![literal isEqual:@42]);
    EXPECT(built.hash == literal.hash && changing.hash == literal.hash);

    NSString *snapshot = [changing copy];
    [changing appendString:changing];
    [changing insertString:@"é" atIndex:1];
    [changing deleteCharactersInRange:NSMakeRange(2, 1)];
    [changing appendFormat:@"<%@>", changing];
    EXPECT_TEXT("4é42<4é42>", changing);
    EXPECT_TEXT("42", snapshot);
    EXPECT(snapshot.classForCoder == [NSString class]);
    EXPECT_RAISES(NSInvalidArgumentException,
                  tagging ? "unrecognized selector" : "Attempt to mutate",
                  [(id)snapshot setString:@""]);

    __weak NSString *weak = literal;
    EXPECT(weak == literal);

    for (NSString *text in
         @[ @"seven!?", @"ninechars", @"elementaria", @"eight!?!", @"twelve chars", @"é" ]) {
      NSMutableString *wide = [[@"é" stringByAppendingString:text] mutableCopy];
      EXPECT(wide.hash != text.hash);
      [wide deleteCharactersInRange:NSMakeRange(0, 1)];
      NSString *copy = [wide copy];
      bool fits = [@[ @"seven!?", @"ninechars", @"elementaria" ] containsObject:text];
      EXPECT_TEXT(fits && tagging ? "NSTaggedPointerString" : "__NSCFString", copy.class);
      EXPECT([copy isEqual:text] && [wide isEqual:copy] && copy.hash == text.hash &&
             wide.hash == text.hash);
      for (NSString *model in @[ text, wide, copy ])
        EXPECT_TEXT(text.UTF8String, [[model.class alloc] initWithString:text]);
    }
    EXPECT_RAISES(
        NSInvalidArgumentException,
        "Attempt to mutate immutable object with appendString:", [(id)literal appendString:@"x"]);
  }
  return failures;
}
