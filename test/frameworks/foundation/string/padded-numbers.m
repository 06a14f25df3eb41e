// The numbers that a format writes by itself are padded as printf pads them.
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

#define EXPECT_AS_PRINTF(format, ...)                                                              \
  do {                                                                                             \
    char expected[128];                                                                            \
    snprintf(expected, sizeof expected, format, __VA_ARGS__);                                      \
    EXPECT_TEXT(expected, [NSString stringWithFormat:@format, __VA_ARGS__]);                       \
  } while (0)

int main(void) {
  const long values[] = {0, 7, -7, 123456, -123456, LONG_MIN};
  @autoreleasepool {
    for (int width = -45; width <= 45; width += 3) {
      for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        long value = values[i];
        EXPECT_AS_PRINTF("[%*ld]", width, value);
        EXPECT_AS_PRINTF("[%0*ld]", width, value);
        EXPECT_AS_PRINTF("[%-*u]", width, (unsigned)value);
        EXPECT_AS_PRINTF("[%0*lx]", width, value);
        EXPECT_AS_PRINTF("[%+0*ld]", width, value);
        EXPECT_AS_PRINTF("[%0*.2f]", width, value / 8.0);
        EXPECT_AS_PRINTF("[%*.0f]", width, value / -16.0);
      }
    }
  }
  return failures;
}
