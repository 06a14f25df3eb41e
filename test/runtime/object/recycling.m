// A dead object's memory comes back zeroed and large enough. A thread keeps only so much of it, and
// none once it has ended.
// RUN: %objc -w %s -o %t && %run %t
#include "../Inputs/expect.h"

#include <malloc.h>
#include <string.h>

enum { MANY = 50000 };

@interface Wide : NSObject {
  char bytes[200];
}
@end
@implementation Wide
@end

static long heapInUse(void) { return (long)mallinfo2().uordblks; }

static void makeAndReleaseMany(void) {
  static id objects[MANY];
  for (int i = 0; i < MANY; i++)
    objects[i] = [Wide new];
  for (int i = 0; i < MANY; i++)
    [objects[i] release];
}

int main(void) {
  static const char zeros[400];
  for (int round = 0; round < 3; round++)
    for (size_t extra = 0; extra < sizeof zeros; extra++) {
      id object = class_createInstance([NSObject class], extra);
      EXPECT(malloc_usable_size(object) >= sizeof(Class) + extra);
      EXPECT(memcmp((Class *)object + 1, zeros, extra) == 0);
      memset((Class *)object + 1, 0xff, extra);
      [object release];
    }

  id narrow = [NSObject new];
  object_setClass(narrow, [Wide class]);
  [narrow release];
  id wide = [Wide new];
  EXPECT(malloc_usable_size(wide) >= class_getInstanceSize([Wide class]));
  [wide release];

  long before = heapInUse();
  joinThread(startThread(^{
    makeAndReleaseMany();
  }));
  EXPECT(heapInUse() - before < 64 * 1024);
  makeAndReleaseMany();
  EXPECT(heapInUse() - before < 1024 * 1024);
}
