// The user's code that an atomic accessor runs may use atomic properties itself, or throw.
// RUN: %objcxx -w %s -o %t && %run %t
#include "../Inputs/tracked.h"

static void (^whileCopying)(void), (^whileRetaining)(void);

static void runOnce(void (^&pending)(void)) {
  void (^block)(void) = pending;
  pending = nil;
  if (block)
    block();
}

struct Value {
  int number;
  Value(int number = 0) : number(number) {}
  Value(const Value &other) : number(other.number) { runOnce(whileCopying); }
  Value &operator=(const Value &other) {
    number = other.number;
    return *this;
  }
};

@interface Counting : Tracked
@end
@implementation Counting
- (id)retain {
  runOnce(whileRetaining);
  return [super retain];
}
@end

@interface Holder : NSObject
@property(retain) id object;
@property Value value;
@end
@implementation Holder
@end

int main() {
  Holder *holder = [Holder new];
  @autoreleasepool {
    holder.object = [[Counting new] autorelease];
  }

  // The old value outlives the setter, until the getter has it.
  whileRetaining = ^{
    holder.object = nil;
    EXPECT(living == 1);
  };
  @autoreleasepool {
    EXPECT([holder.object retainCount] == 1 && !holder.object);
  }
  EXPECT(living == 0);

  holder.value = 1;
  whileCopying = ^{
    holder.value = 2;
  };
  EXPECT(holder.value.number == 1 && holder.value.number == 2);

  whileCopying = ^{
    throw 7;
  };
  try {
    void *ivar =
        (char *)holder + ivar_getOffset(class_getInstanceVariable([Holder class], "_value"));
    objc_copyCppObjectAtomic(NULL, ivar, [](void *, const void *) { runOnce(whileCopying); });
  } catch (int) {
    joinThread(startThread(^{
      holder.value = 3;
    }));
  }
  EXPECT(holder.value.number == 3);

  // A copy may wait for a thread that uses another object's property.
  Holder *other = [Holder new];
  whileCopying = ^{
    joinThread(startThread(^{
      other.value = 4;
    }));
  };
  EXPECT(holder.value.number == 3 && other.value.number == 4);
  [other release];
  [holder release];
}
