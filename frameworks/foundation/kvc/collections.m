// Key-value coding for collections, with the operators such as @sum.
#include "kvc/key.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>

NSKeyValueOperator const NSAverageKeyValueOperator = @"avg";
NSKeyValueOperator const NSCountKeyValueOperator = @"count";
NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator = @"distinctUnionOfArrays";
NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator = @"distinctUnionOfObjects";
NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator = @"distinctUnionOfSets";
NSKeyValueOperator const NSMaximumKeyValueOperator = @"max";
NSKeyValueOperator const NSMinimumKeyValueOperator = @"min";
NSKeyValueOperator const NSSumKeyValueOperator = @"sum";
NSKeyValueOperator const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSKeyValueOperator const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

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

// In decimal, so that 0.1 and 0.2 make 0.3.
static NSDecimalNumber *total(NSArray *values, NSUInteger divisor) {
  NSDecimal sum = [NSDecimalNumber zero].decimalValue;
  for (id value in values) {
    NSNumber *number = [value isKindOfClass:[NSNumber class]] ? value : @([value doubleValue]);
    NSDecimal term = number.decimalValue, before = sum;
    NSDecimalAdd(&sum, &before, &term, NSRoundBankers);
  }
  NSDecimal count = @(divisor).decimalValue, quotient;
  NSDecimalDivide(&quotient, &sum, &count, NSRoundBankers);
  return [NSDecimalNumber decimalNumberWithDecimal:quotient];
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
  else if ([@[
             @"@unionOfArrays", @"@distinctUnionOfArrays", @"@unionOfSets", @"@distinctUnionOfSets"
           ] containsObject:name])
    for (id inner in collection)
      [values addObjectsFromArray:valuesAt(inner, rest)];
  else
    raiseFormat(NSInvalidArgumentException,
                @"[<%s %p> valueForKeyPath:]: this class does not implement the %@ operation.",
                object_getClassName(collection), collection, [name substringFromIndex:1]);
  if (![name hasPrefix:@"@distinct"])
    return values;
  if ([collection isKindOfClass:[NSSet class]])
    return [NSSet setWithArray:values];
  NSOrderedSet *distinct = [NSOrderedSet orderedSetWithArray:values];
  return [collection isKindOfClass:[NSOrderedSet class]] ? distinct
                                                         : [NSArray arrayWithArray:distinct.array];
}

// With '@' before it, a key is the collection's own and not its members'.
static NSString *ownKey(NSString *key) {
  return [key hasPrefix:@"@"] ? [key substringFromIndex:1] : nil;
}

static bool startsWithOperator(NSString *path) {
  return ownKey(path) && [path containsString:@"."];
}

// Adds each member's value to a set or an ordered set, without the nils.
static id collectValues(id<NSFastEnumeration> members, NSString *key, id values) {
  checkStack();
  for (id member in members) {
    id value = [member valueForKey:key];
    if (value)
      [values addObject:value];
  }
  return values;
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

@implementation NSOrderedSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return ownKey(key) ? [super valueForKey:ownKey(key)]
                     : collectValues(self, key, [NSMutableOrderedSet orderedSet]);
}

- (id)valueForKeyPath:(NSString *)path {
  return startsWithOperator(path) ? applyOperator(self, path) : [super valueForKeyPath:path];
}

- (void)setValue:(id)value forKey:(NSString *)key {
  [self.array setValue:value forKey:key];
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
  return ownKey(key) ? [super valueForKey:ownKey(key)]
                     : collectValues(self, key, [NSMutableSet set]);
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
