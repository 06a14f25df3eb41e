// What the Foundation workloads share. They are in the dialect that GCC also takes, which has no
// ARC, blocks or literals.
#include "timer.h"
#import <Foundation/Foundation.h>

@interface Person : NSObject {
  NSString *_name;
  NSInteger _age;
}
@property(nonatomic, copy) NSString *name;
@property(nonatomic) NSInteger age;
@end
@implementation Person
@synthesize name = _name, age = _age;
- (void)dealloc {
  [_name release];
  [super dealloc];
}
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _age++;
}
- (void)notified:(id)notification {
  _age++;
}
@end

// 20,000 words of 3 to 13 letters, of which 5,000 differ.
static NSString *text;
static NSArray *words;

static void make_words(void) {
  NSMutableString *built = [NSMutableString string];
  unsigned seed = 1;
  for (int i = 0; i < 20000; i++) {
    unsigned word = timer_random(&seed) % 5000;
    for (unsigned letters = 3 + word % 11; letters; letters--)
      [built appendFormat:@"%c", 'a' + timer_random(&word) % 26];
    [built appendString:@" "];
  }
  text = [built copy];
  words = [[text componentsSeparatedByString:@" "] retain];
}

static long (*current)(void);
static long pooled(void) {
  NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
  long result = current();
  [pool release];
  return result;
}

#define RUN(name) current = name, timer_run(#name, pooled, argc, argv)
