// One of each construct that the rewriter has to lower.
#import <Foundation/Foundation.h>
#define SWAP(a, b)                                                                                 \
  do {                                                                                             \
    id t_ = a;                                                                                     \
    a = b;                                                                                         \
    b = t_;                                                                                        \
  } while (0)
@protocol Fruit <NSObject>
- (void)eat;
@end
typedef NS_ENUM(NSInteger, Kind) { A = 1, B };
typedef void (^Done)(NSError *_Nullable error);
// A pear.
@interface Pear : NSObject <Fruit>
@property(nonatomic, copy) NSString *name;
@property(weak) id owner;
@property(nonatomic) int age;
@property NSRange range;
@property(nonatomic, strong) Done done;
@property(nonatomic, strong) NSArray<NSString *> *tags;
@end
@implementation Pear
- (instancetype)initWithName:(NSString *)name {
  // the usual
  if ((self = [super init])) {
    _name = [name copy]; // keep
    _tags = @[ name, @"é" ];
  }
  return self;
}
- (void)eat {
  __weak typeof(self) weakSelf = self;
  self.done = ^(NSError *e) {
    __strong typeof(weakSelf) me = weakSelf;
    if (!me)
      return;
    me.age++;
    void (^inner)(void) = ^{
      NSLog(@"%@ %d", me.name, self->_age);
    };
    inner();
  };
  self.done(nil);
}
- (NSString *)pick:(int)n error:(NSError **)error {
  if (n > 1 && self.name.length)
    return self.name;
  else if (n < 0) {
    *error = [NSError errorWithDomain:@"x" code:1 userInfo:@{@"a" : @(n)}];
    return nil;
  }
  for (NSString *tag in self.tags) {
    if ([tag isEqual:@"x"])
      continue;
    NSLog(@"%@", tag);
  }
  @synchronized(self) {
    self.age += 2;
  }
  @try {
    @throw [NSException new];
  } @catch (NSException *e) {
    NSLog(@"%@", e);
  } @finally {
    n = MAX(n, 2);
  }
  NSAssert(n, @"no");
  return _name ?: @"none";
}
@end
int main(void) {
  @autoreleasepool {
    Pear *p = [[Pear alloc] init], *q = nil;
    __block Pear *r = p;
    NSError *error;
    [p pick:1 error:&error];
    SWAP(p, q);
    NSMutableDictionary *d = [@{} mutableCopy];
    d[@"a"] = d[@"b"];
    void (^g)(void) = ^{
      puts("hi");
    };
    g = ^{
      r = nil;
    };
    switch (p.age) {
    case A:
      break;
    default:
      return 1;
    }
    for (int i = 0; i < p.tags.count; i++)
      p = [Pear new];
  }
  return 0;
}
