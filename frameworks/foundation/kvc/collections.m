// Key-value coding for collections, with the operators such as @sum.
#include "kvc/key.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>

// The value at `path` of each member, without the nils.
static NSArray *valuesAt(id<NSFastEnumeration> members, NSString *path) {
  NSMutableArray *values = [NSMutableArray array];
  for (id member in members) {
    id value = path ? [member valueForKeyPath:path] : member;
    if (value)
      [values addObject:value];
  }
  return values;
}

static id extreme(NSArray *values, NSComparisonResult beats) {
  id best = nil;
  for (id value in values)
    if (!best || [(NSNumber *)value compare:best] == beats)
      best = value;
  return best;
}

// Integers stay exact: a long double holds any of them.
static NSNumber *total(NSArray *values, NSUInteger divisor) {
  long double sum = 0;
  for (id value in values) {
    bool integer = [value isKindOfClass:[NSNumber class]] && *[value objCType] == _C_LNG_LNG;
    sum += integer ? (long double)[value longLongValue] : [value doubleValue];
  }
  sum /= divisor;
  bool whole = sum >= LLONG_MIN && sum <= LLONG_MAX && sum == (long long)sum;
  return whole ? @((long long)sum) : @((double)sum);
}

// `path` begins with an operator.
static id applyOperator(id collection, NSString *path) {
  NSString *rest;
  NSString *name = key_pathSplit(path, &rest);
  NSUInteger count = [collection count];
  if ([name isEqual:@"@count"])
    return @(count);
  if ([name isEqual:@"@sum"])
    return total(valuesAt(collection, rest), 1);
  if ([name isEqual:@"@avg"])
    return count ? total(valuesAt(collection, rest), count) : nil;
  if ([name isEqual:@"@max"])
    return extreme(valuesAt(collection, rest), NSOrderedDescending);
  if ([name isEqual:@"@min"])
    return extreme(valuesAt(collection, rest), NSOrderedAscending);

  NSMutableArray *values = [NSMutableArray array];
  if ([@[ @"@unionOfObjects", @"@distinctUnionOfObjects" ] containsObject:name])
    [values setArray:valuesAt(collection, rest)];
  else if ([@[ @"@unionOfArrays", @"@distinctUnionOfArrays", @"@distinctUnionOfSets" ]
               containsObject:name])
    for (id inner in collection)
      [values addObjectsFromArray:valuesAt(inner, rest)];
  else
    raiseFormat(NSInvalidArgumentException,
                @"[<%s %p> valueForKeyPath:]: this class does not implement the %@ operation.",
                object_getClassName(collection), collection, [name substringFromIndex:1]);
  if (![name hasPrefix:@"@distinct"])
    return values;
  NSSet *distinct = [NSSet setWithArray:values];
  return [collection isKindOfClass:[NSSet class]] ? distinct : distinct.allObjects;
}

// With '@' before it, a key is the collection's own and not its members'.
static NSString *ownKey(NSString *key) {
  return [key hasPrefix:@"@"] ? [key substringFromIndex:1] : nil;
}

static bool startsWithOperator(NSString *path) {
  return ownKey(path) && [path containsString:@"."];
}

@implementation NSArray (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (ownKey(key))
    return [super valueForKey:ownKey(key)];
  checkStack();
  NSMutableArray *values = [NSMutableArray array];
  for (id member in self)
    [values addObject:[member valueForKey:key] ?: [NSNull null]];
  return values;
}

- (id)valueForKeyPath:(NSString *)path {
  return startsWithOperator(path) ? applyOperator(self, path) : [super valueForKeyPath:path];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  checkStack();
  for (id member in self)
    [member setValue:value forKey:key];
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  if (ownKey(key))
    return [super valueForKey:ownKey(key)];
  checkStack();
  NSMutableSet *values = [NSMutableSet set];
  for (id member in self) {
    id value = [member valueForKey:key];
    if (value)
      [values addObject:value];
  }
  return values;
}

- (id)valueForKeyPath:(NSString *)path {
  return startsWithOperator(path) ? applyOperator(self, path) : [super valueForKeyPath:path];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  [self.allObjects setValue:value forKey:key];
}

@end

@implementation NSDictionary (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  bool isOwn = [key isKindOfClass:[NSString class]] && ownKey(key);
  return isOwn ? [super valueForKey:ownKey(key)] : [self objectForKey:key];
}

@end

@implementation NSMutableDictionary (NSKeyValueCoding)

- (void)setValue:(id)value forKey:(NSString *)key {
  if (value)
    [self setObject:value forKey:key];
  else
    [self removeObjectForKey:key];
}

@end

// So that a path through an array with gaps keeps the gaps.
@implementation NSNull (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return self;
}

@end
