// A class may keep a table of unretained instances, which -dealloc takes them out of. Another thread
// that finds one there either retains it or is refused, and never revives one that is dying.
// RUN: %objc %s -o %t && %run %t
#include "../Inputs/expect.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static id listed;
static _Atomic int finished;

@interface Listed : NSObject
@end
@implementation Listed
- (void)dealloc {
  pthread_mutex_lock(&lock);
  if (listed == self)
    listed = nil;
  pthread_mutex_unlock(&lock);
  [super dealloc];
}
@end

int main(void) {
  pthread_t finder = startThread(^{
    while (!finished) {
      pthread_mutex_lock(&lock);
      id found = listed && _objc_rootTryRetain(listed) ? listed : nil;
      pthread_mutex_unlock(&lock);
      EXPECT(!found || !_objc_rootIsDeallocating(found));
      [found release];
    }
  });
  for (int i = 0; i < 100000; i++) {
    id object = [Listed new];
    pthread_mutex_lock(&lock);
    listed = object;
    pthread_mutex_unlock(&lock);
    [object release];
  }
  finished = 1;
  joinThread(finder);
}
