// The smallest program that uses the runtime.
#import <objc/NSObject.h>

@interface Greeter : NSObject
- (int)status;
@end

@implementation Greeter
- (int)status {
  return 0;
}
@end

int main(void) { return [[Greeter new] status]; }
