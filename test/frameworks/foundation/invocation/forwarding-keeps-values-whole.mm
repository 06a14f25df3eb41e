// C++ objects, unions, bit-fields and results that a signature is wrong about pass through a proxy.
// RUN: %objcxx -fobjc-arc -Wall -Werror %s -o %t && %run %t
#import <Foundation/Foundation.h>
#include <string>
#include <vector>

// Its destructor makes it go by address, although its encoding is that of an int.
struct Small {
  int value;
  ~Small() { value = 0; }
};
union Either {
  float real;
  int integer;
};
union Reals {
  float one;
  float two[2];
};
struct Bits {
  int low : 3;
  float real;
};

@interface Real : NSObject
@end
@implementation Real
- (size_t)count:(std::vector<int>)items plus:(int)more {
  return items.size() + more;
}
- (std::string)twice:(std::string)text {
  return text + text;
}
- (int)open:(Small)small plus:(double)more {
  return small.value + (int)more;
}
- (Small)small {
  return Small{4};
}
- (Reals)mix:(Either)either with:(Reals)reals and:(Bits)bits {
  return {.two = {either.real + reals.two[1], bits.real + (float)bits.low}};
}
- (void *)address {
  return (__bridge void *)self;
}
@end

@interface Relay : NSProxy
@property id target;
@property const char *types;
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return _types ? [NSMethodSignature signatureWithObjCTypes:_types]
                : [_target methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)call {
  [call invokeWithTarget:_target];
}
@end

int main() {
  @autoreleasepool {
    Relay *relay = [Relay alloc];
    relay.target = [Real new];
    Real *real = (id)relay;
    assert([real count:std::vector<int>(2) plus:5] == 7);
    assert([real twice:"ab"] == "abab");
    assert([real open:Small{3} plus:2] == 5);
#ifdef __aarch64__
    assert([real small].value == 4);
#else
    @try {
      [real small];
      abort();
    } @catch (NSException *refusal) {
      assert([refusal.reason containsString:@"expects the result in memory"]);
    }
#endif
    Reals mixed = [real mix:Either{1} with:Reals{.two = {0, 2}} and:Bits{-2, 7}];
    assert(mixed.two[0] == 3 && mixed.two[1] == 5);
    relay.types = "c@:";
    assert([real address] == (__bridge void *)relay.target);

    NSInvocation *call = [NSInvocation
        invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"v@:@?i"]];
    id notABlock = [NSObject new];
    int number = -7;
    [call setArgument:&notABlock atIndex:2];
    [call setArgument:&number atIndex:3];
    [call retainArguments];
    assert([call.debugDescription hasSuffix:@"argument 3: {i} -7"] &&
           call.methodSignature.frameLength == 224);
  }
}
