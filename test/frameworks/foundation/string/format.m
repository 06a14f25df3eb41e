// Format strings take %@ and every form of printf's.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

#pragma clang diagnostic ignored "-Wformat"

#define EXPECT_FORMAT(expected, ...) EXPECT_TEXT(expected, [NSString stringWithFormat:__VA_ARGS__])

#define EXPECT_AS_PRINTF(format, ...)                                                              \
  do {                                                                                             \
    char expected[1024];                                                                           \
    snprintf(expected, sizeof expected, format, __VA_ARGS__);                                      \
    EXPECT_FORMAT(expected, @format, __VA_ARGS__);                                                 \
  } while (0)

@interface Silent : NSObject
@end
@implementation Silent
- (NSString *)description {
  @throw [NSException exceptionWithName:@"Silence" reason:@"no comment" userInfo:nil];
}
@end

int main(void) {
  @autoreleasepool {
    EXPECT_AS_PRINTF("%d %5i|%-5u|%+05d % d %#o %#X %%", -1, 2, 3U, 4, 5, 8U, 255U);
    EXPECT_AS_PRINTF("%hhd %hu %ld %llu %zd %td %jx", 300, 70000, LONG_MIN, ULLONG_MAX, -1L, 2L,
                     3L);
    EXPECT_AS_PRINTF("%f %.2e %G %a %08.3f %.20Lg %lf", 1.5, 1e10, 1e-9, 0.5, -2.0, 1.0L / 3, 2.5);
    EXPECT_AS_PRINTF("%*d|%-*.*f|%*s|%.*d", 4, 1, 8, 2, 3.14159, -4, "a", -1, 7);
    EXPECT_AS_PRINTF("%3$s %1$d %2$.*1$f %1$d", 2, 0.125, "c");
    EXPECT_AS_PRINTF("%c%3c|%-3c|%5.2s|%600f|%20p", 'a', 'b', 'c', "xyz", 1e300, (void *)&failures);
    EXPECT_AS_PRINTF("%d%d%d%d%d%d%d %f%f%f%f%f%f%f%f%f%Lf", 1, 2, 3, 4, 5, 6, 7, 1., 2., 3., 4.,
                     5., 6., 7., 8., 9., 10.L);

    const char unterminated[2] = {'h', 'i'};
    EXPECT_FORMAT("hi", @"%.2s", unterminated);
    EXPECT_FORMAT("方法 鹦 (null) (null) 0x0", @"方法 %s %s %@ %p", "鹦", NULL, nil, NULL);
    EXPECT_FORMAT("1 NSObject b a", @"%3$@ %4$@ %2$@ %1$@", @"a", @"b", @1, [NSObject class]);
    EXPECT_FORMAT("鹦 é😄 😄 é😄", @"%C %S %lc %ls", 0x9e66, u"é😄", 0x1f604, L"é😄");
    EXPECT_FORMAT("-5 5 10 9", @"%D %U %O %qd", -5, 5, 8, 9LL);
    EXPECT_FORMAT("nan inf", @"%f %f", -NAN, INFINITY);
    EXPECT_FORMAT("0x000010", @"%08p", (void *)16);
    EXPECT_FORMAT("100", @"100%");

    for (int round = 0; round < 3000; round++) { // what is written without printf
      double value = ldexp(next_random(1 << 30), (int)next_random(90) - 60) * (round % 2 ? -1 : 1);
      EXPECT_AS_PRINTF("%.*f %d %lu %x", round % 21, value, -round, -(long)round, -round);
    }
    EXPECT_AS_PRINTF("%.0f %.0f %.2f %.1f %f", 0.5, 1.5, 0.125, -0.01, -0.0);
    EXPECT_FORMAT("café", @"%s", "caf\x8e"); // Mac OS Roman
    NSLocale *german = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    EXPECT_TEXT("-1.234.567   1.234,50 ff",
                [[NSString alloc] initWithFormat:@"%d %10.2f %x"
                                          locale:german, -1234567, 1234.5, 255]);

    int untouched = 7;
    EXPECT_FORMAT("ab1", @"ab%n%d", &untouched, 1);
    EXPECT(untouched == 7);

    EXPECT_RAISES(NSInvalidArgumentException, "argument 900",
                  [NSString stringWithFormat:@"%900$d", 1]);
    EXPECT_RAISES(NSInvalidArgumentException, "above",
                  [NSString stringWithFormat:@"%99999999999d", 1]);
    EXPECT_RAISES(Silence, "no comment", [NSString stringWithFormat:@"a %@", [Silent new]]);
  }
  return failures;
}
