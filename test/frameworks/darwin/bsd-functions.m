// The functions that Darwin's libc has and glibc lacks, and its log.
// RUN: %objc -fobjc-arc %s -o %t && env LC_ALL=C TZ=UTC %run %t %t.file 2>&1 | FileCheck %s
#import "expect.h"
#import <libkern/OSByteOrder.h>
#import <mach/mach_time.h>
#import <os/log.h>
#import <pthread/pthread.h>
#import <sys/syscall.h>
#import <sys/xattr.h>

#if defined(__aarch64__) != defined(__arm64__) || defined(__APPLE__) || !TARGET_OS_OSX
#error the target's macros are wrong
#endif

static void attributesAreTheUsers(const char *path) {
  char text[16] = "";
  unlink(path);
  close(creat(path, 0600));
  if (setxattr(path, "org.ripe", "yes", 3, 0, XATTR_CREATE) != 0)
    return EXPECT(errno == ENOTSUP); // by the file system
  EXPECT(getxattr(path, "user.org.ripe", text, sizeof text) == 3);
  EXPECT(getxattr(path, "org.ripe", NULL, 0, 0, XATTR_NOFOLLOW) == 3);
  EXPECT(listxattr(path, text, sizeof text, 0) == 9 && strcmp(text, "org.ripe") == 0);
  EXPECT(removexattr(path, "org.ripe", 0) == 0);
  EXPECT(getxattr(path, "org.ripe", text, sizeof text, 0, 0) == -1 && errno == ENOATTR);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    attributesAreTheUsers(argv[1]);
    char *top = pthread_get_stackaddr_np(pthread_self()), *frame = __builtin_frame_address(0);
    EXPECT(frame < top && frame > top - pthread_get_stacksize_np(pthread_self()));
    atexit_b(^{
      printf("left with %d arguments\n", argc);
    });
    char text[16];
    EXPECT(strlcpy(text, "orchard", 4) == 7 && strcmp(text, "orc") == 0);
    int numbers[] = {3, 1, 2};
    qsort_b(numbers, 3, sizeof(int), ^(const void *a, const void *b) {
      return *(const int *)a - *(const int *)b;
    });
    EXPECT(numbers[0] == 1 && numbers[2] == 3 && OSReadBigInt16("\1\2", 0) == 0x102);
    EXPECT(sizeof(boolean_t) == sizeof(int));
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
    // CHECK: left with 2 arguments
  }
  return failures;
}
