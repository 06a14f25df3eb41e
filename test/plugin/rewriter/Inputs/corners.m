// The less common ways in which a program gets calls from ARC.
#import <Foundation/Foundation.h>
#import <objc/message.h>
#define weakify(v)                                                                                 \
  autoreleasepool {}                                                                               \
  __weak __typeof__(v) w_##v = v;
#define strongify(v)                                                                               \
  try {                                                                                            \
  } @finally {                                                                                     \
  }                                                                                                \
  __strong __typeof__(v) v = w_##v;
typedef struct {
  id a;
  __weak id b;
} Pair;
typedef struct {
  double x[4];
} Big;
static void (^global)(void) = ^{
  NSLog(@"g");
}; // trailing
static NSString *const Key = @"a"
                             @"b";
struct {
  int n;
} anonymous = {1};
__attribute__((objc_root_class))
@interface Root
@end
@implementation Root
@end
@interface G<__covariant T> : NSObject {
@public
  id open;
  int bits : 3;
}
@property(class, readonly) G *shared;
@property(direct) id fast;
@property int bits;
- (Big)big;
- (long double)wide;
- (T)thing:(int)n, ...;
@end
@implementation G
@synthesize bits;
+ (G *)shared {
  static G *one;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    one = [self new];
  });
  return one;
}
- (Big)big {
  return (Big){{1, 2}};
}
- (long double)wide {
  return [super hash];
}
- (id)thing:(int)n, ... {
  va_list l;
  va_start(l, n);
  id x = va_arg(l, id);
  va_end(l);
  return x;
}
- (void)dealloc {
  NSLog(@"bye");
}
- (void)run:(G<NSString *> *)o {
  @weakify(self);
  void (^b)(void) = ^{
    @strongify(self);
    [self big];
    self.fast = o->open;
  };
  o->open = b;
  o->open = [NSObject new];
  Pair p = {o, o}, q = p;
  id list[2] = {o, self.fast};
  __block __weak id w = o;
  __block int plain = 0;
  Big (^s)(void) = ^{
    return [w big];
  };
  [@[] enumerateObjectsUsingBlock:^(id x, NSUInteger i, BOOL *stop) {
    plain += i;
  }];
  CFTypeRef cf = (__bridge_retained CFTypeRef)o;
  id back = (__bridge_transfer id)cf;
  id y = o.fast = plain ? o.fast : @"x";
  if (@available(iOS 9, *))
    goto out;
  while ((y = [y nextObject]))
    if (y == back)
      break;
  ((void (*)(id, SEL))objc_msgSend)(o, @selector(dealloc2));
  printf("%s %Lf %d\n", @encode(Big), o.wide, G.shared.bits++);
out:
  (void)@protocol(NSObject);
}
@end
static id unusedOne(id x) {
  @autoreleasepool {
    return x;
  }
}
int twice(int n) {
  switch (n) {
  case 1: {
    id a = @1;
    return 2;
  }
  default:
    break;
  }
  return ({
    int k = n;
    k * 2;
  });
}
