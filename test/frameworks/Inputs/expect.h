// Checks that report where they failed. The test's main returns `failures`.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#import <objc/runtime.h>

static int failures;

static inline void report(int line, const char *code, id got) {
  fprintf(stderr, "line %d: %s: got %s\n", line, code, [[got description] UTF8String] ?: "nil");
  failures = 1;
}

#define EXPECT(...) ((__VA_ARGS__) ? (void)0 : report(__LINE__, #__VA_ARGS__, @"false"))

// Compares UTF-8, so that it does not rest on the -isEqual: under test.
#define EXPECT_TEXT(expected, ...)                                                                 \
  do {                                                                                             \
    id got = (__VA_ARGS__);                                                                        \
    if (!got || strcmp([[got description] UTF8String] ?: "", expected) != 0)                       \
      report(__LINE__, #__VA_ARGS__, got);                                                         \
  } while (0)

#define EXPECT_LIST(expected, ...)                                                                 \
  EXPECT_TEXT(expected, [(__VA_ARGS__) componentsJoinedByString:@"|"])

#define EXPECT_RAISES(expectedName, partOfReason, ...)                                             \
  @try {                                                                                           \
    (void)({ __VA_ARGS__; });                                                                      \
    report(__LINE__, #__VA_ARGS__, @"no exception");                                               \
  } @catch (NSException * exception) {                                                             \
    if (strcmp(exception.name.UTF8String, #expectedName) != 0 ||                                   \
        !strstr(exception.reason.UTF8String, partOfReason))                                        \
      report(__LINE__, #__VA_ARGS__, [exception.name stringByAppendingFormat:@" %@", exception]);  \
  }

// A nil that the compiler does not warn of.
static inline id nothing(void) { return nil; }

static inline unsigned next_random(unsigned limit) {
  static uint64_t state = 2024;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (unsigned)(state >> 33) % limit;
}
