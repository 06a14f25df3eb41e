// The functions that Darwin's libc has and glibc lacks, and its log.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t 2>&1 | FileCheck %s
#import "expect.h"
#import <libkern/OSByteOrder.h>
#import <mach/mach_time.h>
#import <os/log.h>
#import <pthread.h>
#import <sys/syscall.h>

#if defined(__aarch64__) != defined(__arm64__) || defined(__APPLE__) || !TARGET_OS_OSX
#error the target's macros are wrong
#endif

int main(void) {
  @autoreleasepool {
    char text[16];
    EXPECT(strlcpy(text, "orchard", 4) == 7 && strcmp(text, "orc") == 0);
    int numbers[] = {3, 1, 2};
    qsort_b(numbers, 3, sizeof(int), ^(const void *a, const void *b) {
      return *(const int *)a - *(const int *)b;
    });
    EXPECT(numbers[0] == 1 && numbers[2] == 3 && OSReadBigInt16("\1\2", 0) == 0x102);
    uint64_t number, start = mach_absolute_time();
    EXPECT(pthread_threadid_np(0, &number) == 0 && number == (uint64_t)syscall(SYS_gettid));
    EXPECT(pthread_setname_np(pthread_self(), "Linux's form") == 0);
    pthread_setname_np("longer than Linux allows");
    EXPECT(pthread_getname_np(pthread_self(), text, sizeof text) == 0 &&
           strcmp(text, "longer than Lin") == 0);
    mach_wait_until(start + 1000000);
    EXPECT(mach_absolute_time() >= start + 1000000);
    os_log(OS_LOG_DISABLED, "hidden");
    os_log_error(os_log_create("app", "net"), "%{public}@ %5.1f %{BOOL}d %zu", @12, 2.5, YES,
                 sizeof text);
    // CHECK-NOT: hidden
    // CHECK: [net] 12   2.5 YES 16
  }
  return failures;
}
