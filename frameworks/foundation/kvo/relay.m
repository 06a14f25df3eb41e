#include "kvo/relay.h"

#include "kvo/change.h"
#include "support/memory.h"
#include <Foundation/NSDictionary.h>
#include <objc/runtime.h>

bool relay_isNeededFor(id object) {
  SEL adding = @selector(addObserver:forKeyPath:options:context:);
  return class_getMethodImplementation(object_getClass(object), adding) !=
         class_getMethodImplementation([NSObject class], adding);
}

@interface NSKeyValueRelay : NSObject
@end

@implementation NSKeyValueRelay {
  id _weakObject; // set once it has accepted this observer
  NSString *_path;
  bool _isValue;
}

id relay_make(id object, NSString *path, NSKeyValueObservingOptions options, bool isValue) {
  NSKeyValueRelay *relay = [[NSKeyValueRelay new] autorelease];
  relay->_path = [path copy];
  relay->_isValue = isValue;
  [object addObserver:relay
           forKeyPath:path
              options:isValue ? options & ~NSKeyValueObservingOptionInitial
                              : NSKeyValueObservingOptionPrior
              context:NULL];
  objc_initWeakOrNil(&relay->_weakObject, object);
  return relay;
}

- (void)dealloc {
  AUTO_RELEASE id object = objc_loadWeakRetained(&_weakObject);
  [object removeObserver:self forKeyPath:_path];
  objc_destroyWeak(&_weakObject);
  [_path release];
  [super dealloc];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
  return NO;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  if (_isValue)
    change_forward(self, RELAY_KEY, change);
  else if (change[NSKeyValueChangeNotificationIsPriorKey])
    change_begin(self, RELAY_KEY, (change_t){0});
  else
    change_end(self, RELAY_KEY);
}

@end
