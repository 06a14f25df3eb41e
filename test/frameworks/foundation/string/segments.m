// A string divides into characters, words, sentences, lines and paragraphs.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSArray *segments(NSString *string, NSStringEnumerationOptions options) {
  NSMutableArray *found = [NSMutableArray array];
  [string enumerateSubstringsInRange:NSMakeRange(0, string.length)
                             options:options
                          usingBlock:^(NSString *part, NSRange range, NSRange around, BOOL *stop) {
                            EXPECT([[string substringWithRange:range] isEqual:part]);
                            [found addObject:part];
                          }];
  return found;
}

int main(void) {
  @autoreleasepool {
    NSString *family = @"a👨‍👩‍👧🇫🇷🇩🇪e\u0301";
    EXPECT_LIST("a|👨‍👩‍👧|🇫🇷|🇩🇪|e\u0301",
                segments(family, NSStringEnumerationByComposedCharacterSequences));
    EXPECT(NSEqualRanges([family rangeOfComposedCharacterSequenceAtIndex:5], NSMakeRange(1, 8)));
    EXPECT(NSEqualRanges([family rangeOfComposedCharacterSequenceAtIndex:14], NSMakeRange(13, 4)));
    EXPECT_LIST("a||b|c", segments(@"a\r\n\nb\rc\n", NSStringEnumerationByLines));
    EXPECT_LIST("go|don't|Hi", segments(@" Hi, don't go!",
                                        NSStringEnumerationByWords | NSStringEnumerationReverse));
    EXPECT_LIST("", segments(@"", NSStringEnumerationByWords));
    EXPECT_TEXT("abyxy", [@"ab" stringByPaddingToLength:5 withString:@"xy" startingAtIndex:1]);

    EXPECT_LIST("c|b||a", segments(@"a\r\n\nb\rc\n",
                                   NSStringEnumerationByLines | NSStringEnumerationReverse));
    EXPECT_LIST("a\u2028b|c", segments(@"a\u2028b\u2029c", NSStringEnumerationByParagraphs));
    EXPECT_LIST("Go. |Stop!", segments(@"Go. Stop!", NSStringEnumerationBySentences));
    NSUInteger begin, end, contentsEnd;
    [@"a\nb\r\nc" getLineStart:&begin end:&end contentsEnd:&contentsEnd forRange:NSMakeRange(4, 0)];
    EXPECT(begin == 2 && contentsEnd == 3 && end == 5);

    NSMutableString *edited = [@"a bb c" mutableCopy];
    [edited
        enumerateSubstringsInRange:NSMakeRange(0, 6)
                           options:NSStringEnumerationByWords
                        usingBlock:^(NSString *word, NSRange range, NSRange around, BOOL *stop) {
                          [edited replaceCharactersInRange:range
                                                withString:[word stringByAppendingString:@"!"]];
                        }];
    EXPECT_TEXT("a! bb! c!", edited);

    NSString *flags = [@"x" stringByPaddingToLength:40001 withString:@"🇫🇷" startingAtIndex:0];
    for (NSUInteger index = 1; index < flags.length; index += 3)
      EXPECT(NSEqualRanges([flags rangeOfComposedCharacterSequenceAtIndex:index],
                           NSMakeRange(index - (index - 1) % 4, 4)));
    for (NSNumber *direction in @[ @0, @(NSStringEnumerationReverse) ]) {
      NSMutableArray *found = [NSMutableArray array];
      [@"🇫🇷🇩🇪🇮🇹🇦x" enumerateSubstringsInRange:NSMakeRange(0, 15)
                                      options:NSStringEnumerationByComposedCharacterSequences |
                                              direction.intValue
                                   usingBlock:^(NSString *part, NSRange range, NSRange enclosing,
                                                BOOL *stop) {
                                     [found insertObject:part
                                                 atIndex:direction.intValue ? 0 : found.count];
                                   }];
      EXPECT_LIST("🇫🇷|🇩🇪|🇮🇹|🇦|x", found);
    }
  }
  return failures;
}
