// The built-in functions of expressions. Arithmetic on two integers gives an integer, as on a Mac.
#include "predicate/expression.h"
#include "support/raise.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSDecimalNumber.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSValue.h>
#include <math.h>
#include <objc/runtime.h>
#include <stdlib.h>

bool expression_isBuiltIn(NSString *function) {
  SEL sel = NSSelectorFromString(function);
  return [_NSPredicateUtilities respondsToSelector:sel] && ![NSObject respondsToSelector:sel];
}

static bool isInteger(NSNumber *number) {
  return !number || (*number.objCType != _C_DBL && *number.objCType != _C_FLT);
}

// Unsigned, so that an overflow wraps around.
static unsigned long long bits(NSNumber *number) { return number.longLongValue; }
static NSNumber *integer(unsigned long long value) { return @((long long)value); }

static NSArray *membersOf(id collection) {
  NSArray *members = collection ? expression_members(collection) : @[];
  if (!members)
    raiseFormat(NSInvalidArgumentException, @"%@ is not a collection", collection);
  return members;
}

static NSArray *sorted(id collection) {
  return [membersOf(collection) sortedArrayUsingSelector:@selector(compare:)];
}

@implementation _NSPredicateUtilities

// ---- Arithmetic ----

+ (NSNumber *)add:(NSNumber *)a to:(NSNumber *)b {
  return isInteger(a) && isInteger(b) ? integer(bits(a) + bits(b))
                                      : @(a.doubleValue + b.doubleValue);
}

+ (NSNumber *)from:(NSNumber *)a subtract:(NSNumber *)b {
  return isInteger(a) && isInteger(b) ? integer(bits(a) - bits(b))
                                      : @(a.doubleValue - b.doubleValue);
}

+ (NSNumber *)multiply:(NSNumber *)a by:(NSNumber *)b {
  return isInteger(a) && isInteger(b) ? integer(bits(a) * bits(b))
                                      : @(a.doubleValue * b.doubleValue);
}

+ (NSNumber *)divide:(NSNumber *)a by:(NSNumber *)b {
  if (!isInteger(a) || !isInteger(b))
    return @(a.doubleValue / b.doubleValue);
  long long divisor = b.longLongValue; // the processor traps on both of these
  return divisor == 0 ? @0 : divisor == -1 ? integer(-bits(a)) : @(a.longLongValue / divisor);
}

+ (NSNumber *)modulus:(NSNumber *)a by:(NSNumber *)b {
  long long divisor = b.longLongValue;
  return divisor == 0 ? @(a.longLongValue) : divisor == -1 ? @0 : @(a.longLongValue % divisor);
}

+ (NSNumber *)abs:(NSNumber *)a {
  return isInteger(a) ? integer(a.longLongValue < 0 ? -bits(a) : bits(a)) : @(fabs(a.doubleValue));
}

// clang-format off
+ (NSNumber *)raise:(NSNumber *)a toPower:(NSNumber *)b { return @(pow(a.doubleValue, b.doubleValue)); }
+ (NSNumber *)sqrt:(NSNumber *)a { return @(sqrt(a.doubleValue)); }
+ (NSNumber *)log:(NSNumber *)a { return @(log10(a.doubleValue)); }
+ (NSNumber *)ln:(NSNumber *)a { return @(log(a.doubleValue)); }
+ (NSNumber *)exp:(NSNumber *)a { return @(exp(a.doubleValue)); }
+ (NSNumber *)floor:(NSNumber *)a { return @(floor(a.doubleValue)); }
+ (NSNumber *)ceiling:(NSNumber *)a { return @(ceil(a.doubleValue)); }
+ (NSNumber *)trunc:(NSNumber *)a { return @(trunc(a.doubleValue)); }

+ (NSNumber *)bitwiseAnd:(NSNumber *)a with:(NSNumber *)b { return integer(bits(a) & bits(b)); }
+ (NSNumber *)bitwiseOr:(NSNumber *)a with:(NSNumber *)b { return integer(bits(a) | bits(b)); }
+ (NSNumber *)bitwiseXor:(NSNumber *)a with:(NSNumber *)b { return integer(bits(a) ^ bits(b)); }
+ (NSNumber *)leftshift:(NSNumber *)a by:(NSNumber *)b { return integer(bits(a) << bits(b) % 64); }
+ (NSNumber *)rightshift:(NSNumber *)a by:(NSNumber *)b { return @(a.longLongValue >> bits(b) % 64); }
+ (NSNumber *)onesComplement:(NSNumber *)a { return integer(~bits(a)); }

+ (NSNumber *)random { return @(ldexp(arc4random(), -32)); }
+ (NSNumber *)random:(NSNumber *)limit { return @(arc4random_uniform(limit.unsignedIntValue)); }
+ (NSNumber *)randomn:(NSNumber *)limit { return [self random:limit]; }
+ (NSDate *)now { return [NSDate date]; }
+ (id)noindex:(id)value { return value; }

+ (NSString *)uppercase:(NSString *)text { return text.uppercaseString; }
+ (NSString *)lowercase:(NSString *)text { return text.lowercaseString; }
+ (NSNumber *)length:(NSString *)text { return @(text.length); }

// ---- Collections ----

+ (NSNumber *)count:(id)collection { return @(membersOf(collection).count); }
+ (id)min:(id)collection { return [membersOf(collection) valueForKeyPath:@"@min.self"]; }
+ (id)max:(id)collection { return [membersOf(collection) valueForKeyPath:@"@max.self"]; }
// clang-format on

+ (NSNumber *)sum:(id)collection {
  NSNumber *sum = @0;
  for (NSNumber *number in membersOf(collection))
    sum = [self add:sum to:number];
  return sum;
}

+ (NSNumber *)average:(id)collection {
  NSUInteger count = membersOf(collection).count;
  return count ? @([self sum:collection].doubleValue / (double)count) : nil;
}

+ (NSNumber *)median:(id)collection {
  NSArray *numbers = sorted(collection);
  NSUInteger middle = numbers.count / 2;
  if (!numbers.count)
    return nil;
  return numbers.count % 2 ? numbers[middle]
                           : [self average:@[ numbers[middle - 1], numbers[middle] ]];
}

// Every value that is as frequent as any.
+ (NSArray *)mode:(id)collection {
  NSMutableArray *modes = [NSMutableArray array];
  NSUInteger longest = 0, run = 0;
  id previous = nil;
  for (id value in sorted(collection)) {
    run = [value isEqual:previous] ? run + 1 : 1;
    previous = value;
    if (run > longest)
      [modes removeAllObjects];
    if (run >= longest)
      [modes addObject:value];
    longest = MAX(longest, run);
  }
  return modes;
}

// Of the population.
+ (NSNumber *)stddev:(id)collection {
  double mean = [self average:collection].doubleValue, squares = 0;
  NSArray *numbers = membersOf(collection);
  for (NSNumber *number in numbers)
    squares += (number.doubleValue - mean) * (number.doubleValue - mean);
  return numbers.count ? @(sqrt(squares / (double)numbers.count)) : nil;
}

+ (id)objectFrom:(id)collection withIndex:(id)index {
  NSString *symbol = [index isKindOfClass:[NSExpression class]] ? [index description] : nil;
  if (!collection || (!symbol && [collection isKindOfClass:[NSDictionary class]]))
    return [collection objectForKey:index];
  NSArray *members = membersOf(collection);
  if (!symbol)
    return members[[index unsignedIntegerValue]];
  return [symbol isEqual:@"SIZE"]    ? @(members.count)
         : [symbol isEqual:@"FIRST"] ? members.firstObject
                                     : members.lastObject;
}

// A date's number is its seconds since 2001.
+ (id)castObject:(id)value toType:(NSString *)type {
  bool isDate = [value isKindOfClass:[NSDate class]];
  id plain = isDate ? @([value timeIntervalSinceReferenceDate]) : value;
  if (!value)
    return nil;
  if ([type isEqual:@"NSDate"])
    return isDate ? value : [NSDate dateWithTimeIntervalSinceReferenceDate:[value doubleValue]];
  if ([type isEqual:@"NSNumber"])
    return [plain isKindOfClass:[NSNumber class]] ? plain : @([plain doubleValue]);
  if ([type isEqual:@"NSDecimalNumber"])
    return [NSDecimalNumber decimalNumberWithString:[plain description]];
  if ([type isEqual:@"NSString"])
    return [value description];
  if (![type isEqual:@"Class"])
    raiseFormat(NSInternalInconsistencyException, @"Don't know how to cast to %@", type);
  return NSClassFromString(value);
}

@end
