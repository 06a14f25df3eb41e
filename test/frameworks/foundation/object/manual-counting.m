// Ownership without ARC: pools as objects, and what the collections retain.
// RUN: %objc -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static int deallocated;

@interface Tracked : NSObject
@end
@implementation Tracked
- (void)dealloc {
  deallocated++;
  [super dealloc];
}
@end

int main(void) {
  NSAutoreleasePool *outer = [[NSAutoreleasePool alloc] init];
  NSAutoreleasePool *inner = [NSAutoreleasePool new];
  [[Tracked new] autorelease];
  [inner release];
  EXPECT(deallocated == 1);

  Tracked *tracked = [Tracked new];
  NSArray *array = [[NSArray alloc] initWithObjects:tracked, nil];
  NSDictionary *map = [[NSDictionary alloc] initWithObjectsAndKeys:tracked, @"k", nil];
  NSSet *set = [[NSSet alloc] initWithArray:array];
  EXPECT(tracked.retainCount == 4 && CFGetRetainCount(tracked) == 4);
  [array release];
  [map release];
  [set release];
  EXPECT(tracked.retainCount == 1);

  for (id immortal in @[ @"literal", @YES, @[], @{}, [NSNull null] ]) {
    [immortal release];
    EXPECT([immortal retainCount] == NSUIntegerMax);
  }
  EXPECT_RAISES(NSInvalidArgumentException, "Cannot retain", [outer retain]);

  (void)[NSAutoreleasePool new]; // never drained, so it goes with the outer one
  [tracked autorelease];
  [outer drain];
  EXPECT(deallocated == 2);
  return failures;
}
