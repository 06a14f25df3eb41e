// A program may build its own classes in the symbols that blocks have for their isa, as ObjFW does.
// They replace the runtime's, and the list of classes stays whole.
// RUN: %objc --no-foundation %s -o %t && %run %t 2>&1 | FileCheck %s
#include "../Inputs/expect.h"

void *_NSConcreteStackBlock[32];

@interface OwnBlock : NSObject
@end
@implementation OwnBlock
@end

static int timesListed(Class cls) {
  Class *all = objc_copyClassList(NULL);
  int times = 0;
  for (Class *listed = all; *listed; listed++)
    times += *listed == cls;
  free(all);
  return times;
}

int main(int argc, char **argv) {
  static void *metaclass[32], *another[32];
  id block = ^{
    return argc;
  };
  EXPECT(![block isKindOfClass:[OwnBlock class]] && [block hash] && [block hash]);
  Class own = (Class)_NSConcreteStackBlock;
  objc_registerClassPair(
      objc_initializeClassPair([OwnBlock class], "OwnStackBlock", own, (Class)metaclass));
  EXPECT([block isKindOfClass:[OwnBlock class]] && !objc_getClass("__NSStackBlock__"));
  EXPECT(timesListed(own) == 1 && timesListed(objc_getClass("__NSMallocBlock__")) == 1);

  EXPECT(!objc_initializeClassPair([OwnBlock class], "Again", own, (Class)another));
  // CHECK: objc_initializeClassPair: the memory for 'Again' holds a class already
}
