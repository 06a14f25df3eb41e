#include "kvc/key.h"
#include "kvc/proxies.h"
#include <objc/message.h>

// What both proxies hold.
typedef struct source_t {
  id object;
  SEL count, lookUp, enumerator;
} source_t;

static NSUInteger sourceCount(const source_t *source) {
  return ((NSUInteger (*)(id, SEL))objc_msgSend)(source->object, source->count);
}

@interface NSKeyValueArray : NSArray {
@public
  source_t _source;
}
@end

@implementation NSKeyValueArray

- (NSUInteger)count {
  return sourceCount(&_source);
}

- (id)objectAtIndex:(NSUInteger)index {
  return ((id (*)(id, SEL, NSUInteger))objc_msgSend)(_source.object, _source.lookUp, index);
}

- (void)dealloc {
  [_source.object release];
  [super dealloc];
}

@end

@interface NSKeyValueSet : NSSet {
@public
  source_t _source;
}
@end

@implementation NSKeyValueSet

- (NSUInteger)count {
  return sourceCount(&_source);
}

- (id)member:(id)object {
  return [_source.object performSelector:_source.lookUp withObject:object];
}

- (NSEnumerator *)objectEnumerator {
  return [_source.object performSelector:_source.enumerator];
}

- (void)dealloc {
  [_source.object release];
  [super dealloc];
}

@end

id proxy_forReading(id object, const char *key) {
  Method count = key_method(object, key, "countOf^");
  if (!count)
    return nil;
  Method atIndex = key_method(object, key, "objectIn^AtIndex:");
  if (atIndex) {
    NSKeyValueArray *array = [[NSKeyValueArray new] autorelease];
    array->_source =
        (source_t){[object retain], method_getName(count), method_getName(atIndex), NULL};
    return array;
  }
  Method member = key_method(object, key, "memberOf^:");
  Method enumerator = key_method(object, key, "enumeratorOf^");
  if (!member || !enumerator)
    return nil;
  NSKeyValueSet *set = [[NSKeyValueSet new] autorelease];
  set->_source = (source_t){
      [object retain], method_getName(count), method_getName(member), method_getName(enumerator)};
  return set;
}
