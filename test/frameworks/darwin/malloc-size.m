// malloc_size gives the sizes of a Mac for objects, and 0 for what malloc did not give.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t
#import "expect.h"
#import <malloc/malloc.h>
#import <pthread.h>

@interface Pair : NSObject {
  long _first, _second;
}
@end
@implementation Pair
@end

static void *measure(void *unused) {
  EXPECT(malloc_size((__bridge void *)[NSObject new]) == 16);
  EXPECT(malloc_size((__bridge void *)[Pair new]) == 32);
  return unused;
}

int main(void) {
  @autoreleasepool {
    pthread_t thread;
    pthread_create(&thread, NULL, measure, measure(NULL));
    pthread_join(thread, NULL);
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
    for (size_t size = 1; size < 100; size++) {
      char *first = calloc(size, 1), *second = realloc(malloc(3), size);
      size_t rounded = (size + 15) / 16 * 16;
      memset(first, 1, rounded);
      EXPECT(malloc_size(first) == rounded && malloc_size(second) == rounded);
      free(first);
      free(second);
    }
#endif
    char *large = calloc(1, 1 << 20);
    EXPECT(malloc_size(large) >= 1 << 20 && malloc_size(large + 64) == 0);
    free(large);
    EXPECT(!malloc_size(NULL) && !malloc_size(&thread) && !malloc_size((void *)4096));
    EXPECT(!malloc_size((__bridge void *)@1));
    EXPECT(!malloc_size((__bridge void *)@"a literal"));
  }
  return failures;
}
