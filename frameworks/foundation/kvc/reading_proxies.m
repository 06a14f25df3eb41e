#include "kvc/key.h"
#include "kvc/proxies.h"
#include <Foundation/NSIndexSet.h>
#include <objc/message.h>

// What each proxy holds.
typedef struct source_t {
  id object;
  SEL count;
  SEL atIndex, atIndexes; // an array or an ordered set has either
  SEL indexOf;            // an ordered set
  SEL member, enumerator; // a set
} source_t;

static NSUInteger sourceCount(const source_t *source) {
  return ((NSUInteger (*)(id, SEL))objc_msgSend)(source->object, source->count);
}

static id sourceObjectAt(const source_t *source, NSUInteger index) {
  if (source->atIndex)
    return ((id (*)(id, SEL, NSUInteger))objc_msgSend)(source->object, source->atIndex, index);
  return [source->object performSelector:source->atIndexes
                              withObject:[NSIndexSet indexSetWithIndex:index]][0];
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
  return sourceObjectAt(&_source, index);
}

- (void)dealloc {
  [_source.object release];
  [super dealloc];
}

@end

@interface NSKeyValueOrderedSet : NSOrderedSet {
@public
  source_t _source;
}
@end

@implementation NSKeyValueOrderedSet

- (NSUInteger)count {
  return sourceCount(&_source);
}

- (id)objectAtIndex:(NSUInteger)index {
  return sourceObjectAt(&_source, index);
}

- (NSUInteger)indexOfObject:(id)object {
  return ((NSUInteger (*)(id, SEL, id))objc_msgSend)(_source.object, _source.indexOf, object);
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
  return [_source.object performSelector:_source.member withObject:object];
}

- (NSEnumerator *)objectEnumerator {
  return [_source.object performSelector:_source.enumerator];
}

- (void)dealloc {
  [_source.object release];
  [super dealloc];
}

@end

id proxy_forReading(id object, NSString *key) {
  source_t source = {
      .object = object,
      .count = key_selector(object, key, "countOf^"),
      .atIndex = key_selector(object, key, "objectIn^AtIndex:"),
      .atIndexes = key_selector(object, key, "%AtIndexes:"),
      .indexOf = key_selector(object, key, "indexIn^OfObject:"),
      .member = key_selector(object, key, "memberOf^:"),
      .enumerator = key_selector(object, key, "enumeratorOf^"),
  };
  bool isOrdered = source.atIndex || source.atIndexes;
  id proxy;
  if (isOrdered && source.indexOf)
    ((NSKeyValueOrderedSet *)(proxy = [NSKeyValueOrderedSet new]))->_source = source;
  else if (isOrdered)
    ((NSKeyValueArray *)(proxy = [NSKeyValueArray new]))->_source = source;
  else if (source.member && source.enumerator)
    ((NSKeyValueSet *)(proxy = [NSKeyValueSet new]))->_source = source;
  else
    return nil;
  [object retain];
  return [proxy autorelease];
}
