// objc_destroyWeak leaves its variable as it is, then and when the object dies.
// REQUIRES: O0
// RUN: %objc %s -o %t && %run %t
#include "../Inputs/expect.h"

int main(void) {
  id object = [NSObject new], destroyed, kept;
  objc_initWeak(&destroyed, object);
  objc_initWeak(&kept, object);
  objc_destroyWeak(&destroyed);
  EXPECT(destroyed == object);
  [object release];
  EXPECT(destroyed == object && kept == nil);
}
