// Messages reach -forwardInvocation: from proxies, classes, super and _objc_msgForward.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

@interface Real : NSObject
@end
@implementation Real
- (int)add:(int)left to:(int)right {
  return left + right;
}
- (NSRect)frame {
  return NSMakeRect(1, 2, 3, 4);
}
- (void)fail {
  [NSException raise:@"Failure" format:@"inside"];
}
@end

@interface Relay : NSProxy
@property id target;
@property NSMethodSignature *signature;
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return _signature ?: [_target methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)call {
  [call invokeWithTarget:_target];
}
@end

// Answers anything, instances and class alike, and leaves the result unset unless it is an int.
@interface Sink : NSObject
@end
@interface Sink (Absent)
+ (int)add:(int)left to:(int)right;
- (NSRect)frame;
@end
@implementation Sink
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [Real instanceMethodSignatureForSelector:sel];
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [Real instanceMethodSignatureForSelector:sel];
}
+ (void)forwardInvocation:(NSInvocation *)call {
  [call setReturnValue:&(int){-9}];
}
- (void)forwardInvocation:(NSInvocation *)call {
  if (call.selector != @selector(frame))
    [super forwardInvocation:call];
}
@end

@interface Drain : Sink
@end
@implementation Drain
- (NSRect)frame {
  return [super frame];
}
@end

@interface Hooked : Real
@end
@implementation Hooked
- (void)forwardInvocation:(NSInvocation *)call {
  [call setArgument:&(int){100} atIndex:2];
  call.selector = sel_registerName("original_add:to:");
  [call invoke];
}
@end

static void proxies(void) {
  Relay *relay = [Relay alloc];
  relay.target = [Real new];
  Real *real = (id)relay;
  EXPECT([real add:2 to:3] == 5 && [real frame].size.height == 4);
  EXPECT(relay.isProxy && [relay isKindOfClass:[Real class]] && relay.class == [Relay class]);
  EXPECT([relay respondsToSelector:@selector(fail)] &&
         ![relay respondsToSelector:@selector(count)]);
  EXPECT([relay.description hasPrefix:@"<Relay: 0x"] && [[NSSet setWithObject:relay] member:relay]);
  __weak id weak = relay;
  EXPECT(weak == relay);
  EXPECT_RAISES(Failure, "inside", [real fail]);
  EXPECT_RAISES(NSInvalidArgumentException, "doesNotRecognizeSelector:count] called!",
                [(id)relay count]);
  EXPECT_RAISES(NSInvalidArgumentException, "methodSignatureForSelector:] called!",
                [(id)[NSProxy alloc] count]);

  relay.signature = [NSMethodSignature signatureWithObjCTypes:"v"];
  EXPECT_RAISES(NSInvalidArgumentException, "lacks self and _cmd", [real fail]);
#ifdef __x86_64__
  relay.signature = [NSMethodSignature signatureWithObjCTypes:"v@:"];
  EXPECT_RAISES(NSInvalidArgumentException, "expects the result in memory", [real frame]);
#endif
}

static void objects(void) {
  EXPECT([Sink add:1 to:1] == -9 && [[Drain new] frame].size.width == 0);
  EXPECT_RAISES(NSInvalidArgumentException, "-[Sink fail]: unrecognized selector",
                [(id)[Sink new] fail]);

  Method method = class_getInstanceMethod([Real class], @selector(add:to:));
  const char *types = method_getTypeEncoding(method);
  class_addMethod([Hooked class], sel_registerName("original_add:to:"),
                  method_getImplementation(method), types);
  class_replaceMethod([Hooked class], @selector(add:to:), _objc_msgForward, types);
  EXPECT([[Hooked new] add:1 to:2] == 102);
}

#ifdef __x86_64__ // an emulator shows its own pages
static void no_page_is_writable_and_executable(void) {
  FILE *maps = fopen("/proc/self/maps", "r");
  for (char line[1024]; fgets(line, sizeof line, maps);)
    EXPECT(!strstr(line, " rwx"));
  fclose(maps);
}
#endif

// It gives one signature for every message, as programs written on a Mac often do.
@interface Careless : NSObject
@property id target;
@end
@implementation Careless
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [NSMethodSignature signatureWithObjCTypes:"v@:"];
}
- (void)forwardInvocation:(NSInvocation *)call {
  [call invokeWithTarget:_target];
}
@end

static void careless_signature(void) {
  Careless *careless = [Careless new];
  EXPECT(![(NSString *)careless stringByAppendingString:@"b"]);
  careless.target = @"a";
  EXPECT_TEXT("a7 1.5", [(NSString *)careless stringByAppendingFormat:@"%d %g", 7, 1.5]);
  EXPECT_TEXT("Careless", careless.className);
}

int main(void) {
  @autoreleasepool {
    careless_signature();
    proxies();
    objects();
#ifdef __x86_64__
    no_page_is_writable_and_executable();
#endif
  }
  return failures;
}
