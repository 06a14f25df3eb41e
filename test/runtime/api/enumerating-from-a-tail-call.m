// objc_enumerateClasses finds its caller's image even where it could be a tail call.
// REQUIRES: O2
// RUN: %objc %s -o %t && %run %t
#include "../Inputs/expect.h"

static int found;

@interface Widget : NSObject
@end
@implementation Widget
+ (void)initialize {
  objc_enumerateClasses(NULL, "Wid", nil, Nil, ^(Class cls, BOOL *stop) {
    found++;
  });
}
@end

int main(void) { EXPECT([Widget class] && found == 1); }
