// A format is parsed, and then written back to the same meaning, or it is refused with its cause.
// An argument to the program sets how many seeded random formats are tried.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSPredicate *parse(NSString *format) {
  return [NSPredicate predicateWithFormat:format argumentArray:@[ @"k", @"j" ]];
}

static NSString *repeated(NSString *text, NSUInteger count) {
  return [@"" stringByPaddingToLength:count * text.length withString:text startingAtIndex:0];
}

static NSString *random_format(void) {
  static NSArray *pieces;
  pieces =
      pieces
          ?: [@"( ) [ ] { } , . + - * / ** == < != a b.c $v #in @count 1 2.5 0x 1e9 'x' \"\\ \\u12 "
              @"' %@ %K %q é AND OR NOT ANY IN LIKE[c] "
              @"SELF nil FIRST UNION sum( CAST( SUBQUERY(a,$v, TERNARY( FUNCTION( TRUEPREDICATE"
                 componentsSeparatedByString:@" "];
  NSMutableArray *words = [[@"( a + 1 == b.c OR NOT { 1 , 'x' } IN a [ 1 ] ) AND sum( a ) < - 2"
      componentsSeparatedByString:@" "] mutableCopy];
  for (unsigned edits = 1 + next_random(2) * next_random(4); edits--;) {
    NSRange range = {next_random(words.count - 1), next_random(3)};
    [words replaceObjectsInRange:range withObjectsFromArray:@[ pieces[next_random(pieces.count)] ]];
  }
  return [words componentsJoinedByString:next_random(4) ? @" " : @""];
}

static int fuzz(int rounds) {
  int accepted = 0;
  while (rounds--) {
    @autoreleasepool {
      NSString *format = random_format(), *written = nil;
      @try {
        written = parse(format).predicateFormat;
      } @catch (NSException *refusal) {
        if (![refusal.name isEqual:NSInvalidArgumentException])
          report(__LINE__, format.UTF8String, refusal);
      }
      // A key that needed '#' is written without it, as on a Mac.
      if (written && ![format containsString:@"#"]) {
        EXPECT_TEXT(written.UTF8String, parse(written));
        accepted++;
      }
    }
  }
  return accepted;
}

int main(int count, char **arguments) {
  @autoreleasepool {
    for (NSString *format in @[
           @"", @"a", @"a ==", @"a == 'b", @"(a == 1", @"a == 1 b", @"a ==[x] 1", @"in == 1",
           @"(a == 1) + 2 == 3", @"a == 0b2", @"load() == 1", @"a ? b"
         ])
      EXPECT_RAISES(NSInvalidArgumentException, "Unable to parse the format string", parse(format));
    EXPECT_RAISES(NSInvalidArgumentException, "expected ')' at character 8", parse(@"(a == 1"));
    for (NSString *unit in @[ @"(", @"{", @"NOT ", @"-", @"1+", @"2**" ])
      EXPECT_RAISES(NSInvalidArgumentException, "nested more than 256 deep",
                    parse(repeated(unit, 100000)));
    NSString *wide = [repeated(@"SELF == 1 OR ", 1000) stringByAppendingString:@"SELF == 2"];
    EXPECT([parse(wide) evaluateWithObject:@2]);
    EXPECT(fuzz(count > 1 ? @(arguments[1]).intValue : 1000) > 10);
  }
  return failures;
}
