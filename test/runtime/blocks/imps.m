// Blocks as IMPs, with no page ever both writable and executable.
// RUN: %objc -w %s -o %t && %run %t
#include "../Inputs/tracked.h"

#include <sys/mman.h>
#include <sys/syscall.h>

typedef struct large {
  long words[5];
} large;

static int executablePages;

// These two stand in for libc's, except where a sanitizer does so already.
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset) {
  EXPECT(!(prot & PROT_EXEC));
  return (void *)syscall(SYS_mmap, addr, len, prot, flags, fd, offset);
}
int mprotect(void *addr, size_t len, int prot) {
  EXPECT(prot == (PROT_READ | PROT_EXEC));
  executablePages++;
  return syscall(SYS_mprotect, addr, len, prot);
}
#define EXPECT_PAGES(count) EXPECT(executablePages == count)
#else
#define EXPECT_PAGES(count)
#endif

static void many(id receiver) {
  enum { MANY = 3000 }; // more than one mapping holds
  static IMP imps[MANY];
  for (int round = 0; round < 2; round++) {
    for (int i = 0; i < MANY; i++)
      imps[i] = imp_implementationWithBlock(^(id self, int whole, double fraction) {
        EXPECT(self == receiver);
        return i + whole + fraction;
      });
    for (int i = 0; i < MANY; i++) {
      EXPECT(((double (*)(id, SEL, int, double))imps[i])(receiver, NULL, 1, 0.5) == i + 1.5);
      EXPECT(imp_getBlock(imps[i]) && imp_removeBlock(imps[i]));
      EXPECT(!imp_getBlock(imps[i]) && !imp_removeBlock(imps[i]));
    }
    EXPECT_PAGES(2);
  }
}

int main(void) {
  id receiver = [Tracked new];
  many(receiver);
  IMP imp = imp_implementationWithBlock(^(id self, long seed) {
    return (large){{self == receiver, 0, 0, 0, seed}};
  });
  large result = ((large (*)(id, SEL, long))imp)(receiver, NULL, 9);
  EXPECT(result.words[0] == 1 && result.words[4] == 9);
  [receiver release];
  EXPECT(living == 1 && imp_removeBlock(imp) && living == 0);
}
