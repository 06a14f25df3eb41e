#include "kvc/key.h"
#include "kvc/proxies.h"
#include "string/concrete.h"
#include "support/memory.h"

typedef struct changed_property_t {
  id object;
  NSString *key;
  SEL add, remove; // the object's methods for one member: both, or neither
} changed_property_t;

static SEL selectorFor(id object, NSString *key, const char *pattern) {
  Method method = key_method(object, string_asName(key) ?: "", pattern);
  return method ? method_getName(method) : NULL;
}

static changed_property_t property_make(id object, NSString *key, const char *adds,
                                        const char *removes) {
  SEL add = selectorFor(object, key, adds);
  SEL remove = selectorFor(object, key, removes);
  return (changed_property_t){
      [object retain], [key copy], remove ? add : NULL, add ? remove : NULL};
}

static void property_destroy(changed_property_t *property) {
  [property->object release];
  [property->key release];
}

static id property_value(const changed_property_t *property) {
  return [property->object valueForKey:property->key];
}

// A setter is given a changed copy. Without one, a mutable collection is changed where it is.
static void property_change(const changed_property_t *property, Class mutableClass,
                            void (^change)(id)) {
  id value = property_value(property);
  if ([value isKindOfClass:mutableClass] &&
      !key_setter(property->object, string_asName(property->key) ?: ""))
    return change(value);
  AUTO_RELEASE id copy = value ? [value mutableCopy] : [mutableClass new];
  change(copy);
  [property->object setValue:copy forKey:property->key];
}

@interface NSKeyValueMutableArray : NSMutableArray {
@public
  changed_property_t _property;
}
@end

@implementation NSKeyValueMutableArray

- (void)dealloc {
  property_destroy(&_property);
  [super dealloc];
}

- (NSUInteger)count {
  return [property_value(&_property) count];
}

- (id)objectAtIndex:(NSUInteger)index {
  return [property_value(&_property) ?: @[] objectAtIndex:index];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  if (_property.add)
    return ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(_property.object, _property.add,
                                                             object, index);
  property_change(&_property, [NSMutableArray class], ^(NSMutableArray *array) {
    [array insertObject:object atIndex:index];
  });
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  if (_property.remove)
    return ((void (*)(id, SEL, NSUInteger))objc_msgSend)(_property.object, _property.remove, index);
  property_change(&_property, [NSMutableArray class], ^(NSMutableArray *array) {
    [array removeObjectAtIndex:index];
  });
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  SEL replace = selectorFor(_property.object, _property.key, "replaceObjectIn^AtIndex:withObject:");
  if (_property.add && replace)
    return ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(_property.object, replace, index,
                                                             object);
  [self replaceObjectsInRange:NSMakeRange(index, 1) withObjectsFromArray:@[ object ]];
}

// One copy and one call of the setter, however many objects move.
- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
  if (_property.add)
    return [super replaceObjectsInRange:range withObjectsFromArray:other];
  property_change(&_property, [NSMutableArray class], ^(NSMutableArray *array) {
    [array replaceObjectsInRange:range withObjectsFromArray:other];
  });
}

@end

@interface NSKeyValueMutableSet : NSMutableSet {
@public
  changed_property_t _property;
}
@end

@implementation NSKeyValueMutableSet

- (void)dealloc {
  property_destroy(&_property);
  [super dealloc];
}

- (NSUInteger)count {
  return [property_value(&_property) count];
}

- (id)member:(id)object {
  return [property_value(&_property) member:object];
}

- (NSEnumerator *)objectEnumerator {
  return [property_value(&_property) ?: @[] objectEnumerator];
}

- (void)addObject:(id)object {
  if (_property.add)
    return ((void (*)(id, SEL, id))objc_msgSend)(_property.object, _property.add, object);
  property_change(&_property, [NSMutableSet class], ^(NSMutableSet *set) {
    [set addObject:object];
  });
}

- (void)removeObject:(id)object {
  if (_property.remove)
    return ((void (*)(id, SEL, id))objc_msgSend)(_property.object, _property.remove, object);
  property_change(&_property, [NSMutableSet class], ^(NSMutableSet *set) {
    [set removeObject:object];
  });
}

@end

NSMutableArray *proxy_forChangingArray(id object, NSString *key) {
  NSKeyValueMutableArray *array = [[NSKeyValueMutableArray new] autorelease];
  array->_property =
      property_make(object, key, "insertObject:in^AtIndex:", "removeObjectFrom^AtIndex:");
  return array;
}

NSMutableSet *proxy_forChangingSet(id object, NSString *key) {
  NSKeyValueMutableSet *set = [[NSKeyValueMutableSet new] autorelease];
  set->_property = property_make(object, key, "add^Object:", "remove^Object:");
  return set;
}
