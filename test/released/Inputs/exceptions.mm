// Compiled by the release, with -fobjc-arc: each language's exceptions pass the other's handlers.
#import <objc/NSObject.h>

#include <cstdio>
#include <exception>
#include <stdexcept>

@interface Problem : NSObject
@end

@implementation Problem
- (void)dealloc {
  puts("freed");
}
@end

struct Guard {
  ~Guard() { puts("unwound"); }
};

__attribute__((noinline)) static void fail(bool inObjectiveC) {
  Guard guard;
  @try {
    if (inObjectiveC)
      @throw [Problem new];
    throw std::runtime_error("C++");
  } @finally {
    puts("finally");
  }
}

int main() {
  for (bool inObjectiveC : {true, false}) {
    @autoreleasepool {
      try {
        @try {
          try {
            fail(inObjectiveC);
          } catch (...) {
            puts("seen");
            throw;
          }
        } @catch (Problem *problem) {
          puts("Objective-C");
        }
      } catch (const std::exception &error) {
        puts(error.what());
      }
    }
  }
}
