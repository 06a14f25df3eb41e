#import <Foundation/Foundation.h>
#include <vector>

namespace shop {
template <typename T> T first(T a, T b) { return a ? a : b; }
template <typename T> void unused(T thing) {
  [thing description];
  id x = @(thing);
  ^{
    (void)x;
  }();
}
template <typename T> struct Box {
  T value;
  explicit Box(T given) : value(given) {}
  T get() const { return value; }
};
class Basket {
public:
  Basket() : name([NSString stringWithFormat:@"%d", 1]) {}
  ~Basket() { NSLog(@"%@", name); }
  void later(void (^*out)(void)) {
    *out = ^{
      NSLog(@"%@", name);
    };
  }

private:
  NSString *name;
  __weak id owner = nil;
};
} // namespace shop

NSObject *shared = [NSObject new];

@interface Cart : NSObject
@property shop::Basket basket;
@end
@implementation Cart {
  std::vector<id> _items;
}
- (id)pick {
  auto twice = [&, copy = self](auto thing) { return @[ thing, copy ]; };
  for (id item : _items)
    twice(item);
  shop::Box<id> box(self);
  __block std::vector<int> numbers{1, 2};
  dispatch_block_t grow = ^{
    numbers.push_back(3);
  };
  grow();
  try {
    throw 1;
  } catch (int) {
    return ({
      id inner = box.get();
      inner;
    });
  }
  return shop::first<id>(self, nil) ?: @(shop::first(1, 2));
}
@end
