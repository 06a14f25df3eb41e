// The helpers under every class, and an exception that leaves a release on a borrowed stack.
// REQUIRES: O0
// DEFINE: %{support} = %root/frameworks/foundation/support
// RUN: %objc -D_GNU_SOURCE -I %root/frameworks/foundation %s %{support}/memory.m %{support}/nesting.m %{support}/raise.m \
// RUN:   -D__NSMemoryOwner=MemoryOwner -o %t && %run %t
#include "../../../../frameworks/foundation/support/classes.h"
#include "../../../../frameworks/foundation/support/hash.h"
#include "../../../../frameworks/foundation/support/memory.h"
#include "../../../../frameworks/foundation/support/nesting.h"
#include "../../../../frameworks/foundation/support/raise.h"
#import "expect.h"

@interface Link : NSObject
@property(assign) Link *next;
@end
@implementation Link
- (NSUInteger)hash {
  return 1;
}
- (void)dealloc {
  if (!_next)
    RAISE_INVALID(@"the end");
  releaseMember(_next);
  [super dealloc];
}
@end

int main(void) {
  @autoreleasepool {
    EXPECT(range_fits(NSMakeRange(3, 0), 3) && !range_fits(NSMakeRange(2, NSUIntegerMax), 3));
    EXPECT(hash_bytes("a", 1) == 0xaf63dc4c8601ec8c); // FNV-1a's published value
    EXPECT_RAISES(NSMallocException, "Out of memory", allocateArray(SIZE_MAX / 2, 4));
    AUTO_FREE void *empty = allocateArray(0, 1);
    EXPECT(empty != NULL);
    EXPECT(inherits(@1, [NSValue class]) && !inherits(nil, [NSObject class]));
    EXPECT(hasOwnMethod([Link class], [NSObject class], @selector(hash)) &&
           !hasOwnMethod([Link class], [NSObject class], @selector(self)));

    Link *head = nil;
    for (int i = 0; i < 2500; i++) {
      Link *link = [Link new];
      link.next = head;
      head = link;
    }
    EXPECT_RAISES(NSInvalidArgumentException, "-[Link dealloc]: the end", releaseMember(head));
  }
  return failures;
}
