// At any depth, and through any collection, a child is deallocated before its parent is freed.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

enum { DEPTH = 60000 };
static int entered, finished, misordered;

// Its -dealloc runs when its node's other ivar has been released.
@interface Witness : NSObject
@property int depth;
@end
@implementation Witness
- (void)dealloc {
  misordered += _depth != DEPTH - ++finished;
}
@end

@interface Node : NSObject
@end
@implementation Node {
@public
  Witness *_witness;
  id _children;
}
- (void)dealloc {
  entered++;
  _children = nil;
}
@end

int main(void) {
  @autoreleasepool {
    Node *root = nil;
    for (int depth = DEPTH; depth--;)
      @autoreleasepool {
        Node *parent = [Node new];
        parent->_witness = [Witness new];
        parent->_witness.depth = depth;
        if (root)
          parent->_children = depth % 3 == 0 ? @[ root ]
                              : depth % 3 == 1
                                  ? @{@1 : root}
                                  : [NSMutableOrderedSet orderedSetWithObject:root];
        root = parent;
      }
    root = nil;
    EXPECT(entered == DEPTH && finished == DEPTH && misordered == 0);
  }
  return failures;
}
