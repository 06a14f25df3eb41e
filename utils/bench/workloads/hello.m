// What Xcode's template for a command-line tool holds.
#import <Foundation/Foundation.h>

int main(void) {
  @autoreleasepool {
    NSLog(@"Hello, World!");
  }
}
