// A setter of any type announces its change, and gets its argument whole.
// RUN: %objcxx -fobjc-arc -Wall -Werror %s -o %t && %run %t
#import <Foundation/Foundation.h>
#include <string>

struct Mixed {
  long integer;
  double real;
};
struct Large {
  long words[9];
};
struct __attribute__((packed)) Packed {
  signed char tag;
  long number;
};
struct Bits {
  unsigned char low : 3;
};
union Either {
  float real;
  int integer;
};
struct Floats {
  float a, b, c, d;
};
typedef float Vector __attribute__((vector_size(16)));

@interface Holder : NSObject
@property(nonatomic) Mixed mixed;
@property(nonatomic) Large large;
@property(nonatomic) Packed packed;
@property(nonatomic) Bits bits;
@property(nonatomic) Either either;
@property(nonatomic) Floats floats;
@property(nonatomic) Vector vector;
@property(nonatomic) long double extended;
@property(nonatomic) __int128 wide;
@property(nonatomic) SEL action;
@property(nonatomic) short small;
@property(nonatomic) NSRect frame;
@property(nonatomic) std::string text;
@property int heard;
@end
@implementation Holder
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _heard++;
}
@end

int main() {
  @autoreleasepool {
    Holder *holder = [Holder new];
    NSArray *keys =
        [@"mixed large packed bits either floats vector extended wide action small frame text"
            componentsSeparatedByString:@" "];
    for (NSString *key in keys)
      [holder addObserver:holder forKeyPath:key options:0 context:NULL];
    holder.mixed = Mixed{1, 2.5};
    holder.large = Large{{1, 2, 3, 4, 5, 6, 7, 8, 9}};
    holder.packed = Packed{1, -2};
    holder.bits = Bits{5};
    holder.either = Either{1.5};
    holder.floats = Floats{1, 2, 3, 4};
    holder.vector = Vector{1, 2, 3, 4};
    holder.extended = 1.25L;
    holder.wide = (__int128)3 << 80;
    holder.action = @selector(init);
    holder.small = -2;
    holder.frame = NSMakeRect(1, 2, 3, 4);
    holder.text = "short";
    assert(holder.heard == (int)keys.count);
    assert(holder.mixed.real == 2.5 && holder.large.words[8] == 9 && holder.packed.number == -2);
    assert(holder.bits.low == 5 && holder.either.real == 1.5 && holder.floats.d == 4);
    assert(holder.vector[3] == 4 && holder.extended == 1.25L && holder.wide >> 80 == 3);
    assert(holder.action == @selector(init) && holder.small == -2 && holder.text == "short");
    @try {
      [holder valueForKey:@"vector"];
      abort();
    } @catch (NSException *refusal) {
      assert([refusal.name isEqual:NSUndefinedKeyException]);
    }
    assert(holder.frame.size.height == 4);
  }
}
