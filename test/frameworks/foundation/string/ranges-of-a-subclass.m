// An operation on a range reads little more of a subclass than it needs.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static size_t reads;

@interface Counted : NSString
@end
@implementation Counted {
  NSString *_inner;
}
- (instancetype)initWithCharactersNoCopy:(unichar *)units
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)frees {
  _inner = [[NSString alloc] initWithCharactersNoCopy:units length:length freeWhenDone:frees];
  return self;
}
- (NSUInteger)length {
  return _inner.length;
}
- (unichar)characterAtIndex:(NSUInteger)index {
  reads++;
  return [_inner characterAtIndex:index];
}
@end

int main(void) {
  @autoreleasepool {

    Counted *text = [Counted stringWithString:[@"" stringByPaddingToLength:6000
                                                                withString:@"ab cé\n"
                                                           startingAtIndex:0]];
    EXPECT([text isMemberOfClass:[Counted class]]);
    NSRegularExpression *letter = [NSRegularExpression regularExpressionWithPattern:@"é"
                                                                            options:0
                                                                              error:NULL];
    for (NSUInteger at = 0; at < text.length; at += 6) {
      NSRange rest = {at, text.length - at};
      reads = 0;
      EXPECT([text rangeOfString:@"CÉ" options:NSCaseInsensitiveSearch range:rest].location ==
             at + 3);
      EXPECT([text rangeOfString:@"z" options:NSAnchoredSearch range:rest].location == NSNotFound);
      EXPECT([text rangeOfString:@"b" options:NSBackwardsSearch range:NSMakeRange(0, at + 6)]
                 .location == at + 1);
      EXPECT([text rangeOfCharacterFromSet:NSCharacterSet.newlineCharacterSet options:0 range:rest]
                 .location == at + 5);
      EXPECT([letter rangeOfFirstMatchInString:text options:0 range:rest].location == at + 4);
      EXPECT([text lineRangeForRange:NSMakeRange(at, 0)].length == 6);
      EXPECT([text rangeOfComposedCharacterSequenceAtIndex:at].length == 1);
      EXPECT([text compare:@"ab" options:0 range:NSMakeRange(at, 2)] == NSOrderedSame);
      EXPECT([text hasPrefix:@"ab"] && ![text isEqual:@"ab"]);
      EXPECT(reads < 2000);
    }

    Counted *flags = [Counted stringWithString:[@"" stringByPaddingToLength:8000
                                                                 withString:@"🇫🇷"
                                                            startingAtIndex:0]];
    reads = 0;
    for (NSUInteger at = 0; at < flags.length; at += 4)
      EXPECT(NSEqualRanges([flags rangeOfComposedCharacterSequenceAtIndex:at], NSMakeRange(at, 4)));
    EXPECT(reads < 200 * flags.length);
  }
  return failures;
}
