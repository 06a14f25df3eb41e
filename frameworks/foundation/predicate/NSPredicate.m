#include "predicate/parser.h"
#include "support/raise.h"
#include <Foundation/NSDictionary.h>
#include <Foundation/NSPredicate.h>
#include <objc/runtime.h>

typedef BOOL (^predicate_block_t)(id, NSDictionary<NSString *, id> *);

@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSTruePredicate
@end

@interface NSBlockPredicate : NSPredicate {
@public
  predicate_block_t _block;
  NSDictionary *_bindings;
}
@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
  return format ? parser_parse(format, arguments, NULL, [NSPredicate class]) : nil;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
  return format ? parser_parseWithList(format, arguments, [NSPredicate class]) : nil;
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSPredicate *predicate = [self predicateWithFormat:format arguments:arguments];
  va_end(arguments);
  return predicate;
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
  return [[value ? [NSTruePredicate class] : [NSFalsePredicate class] new] autorelease];
}

+ (NSPredicate *)predicateWithBlock:(predicate_block_t)block {
  REQUIRE(block);
  NSBlockPredicate *predicate = [[NSBlockPredicate new] autorelease];
  predicate->_block = [block copy];
  return predicate;
}

- (BOOL)evaluateWithObject:(id)object {
  return [self evaluateWithObject:object substitutionVariables:nil];
}

// A subclass may override only the shorter method.
- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  SEL shorter = @selector(evaluateWithObject:);
  if ([self methodForSelector:shorter] == [NSPredicate instanceMethodForSelector:shorter])
    RAISE_ABSTRACT();
  return [self evaluateWithObject:object];
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)bindings {
  return self;
}

- (NSString *)predicateFormat {
  return [super description];
}

- (NSString *)description {
  return self.predicateFormat;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return YES;
}

- (NSString *)predicateFormat {
  return @"TRUEPREDICATE";
}

- (NSUInteger)hash {
  return [[self class] hash];
}

- (BOOL)isEqual:(id)other {
  return [other class] == [self class];
}

@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return NO;
}

- (NSString *)predicateFormat {
  return @"FALSEPREDICATE";
}

@end

@implementation NSBlockPredicate

- (void)dealloc {
  [_block release];
  [_bindings release];
  [super dealloc];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)bindings {
  return _block(object, _bindings ?: bindings);
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)bindings {
  NSBlockPredicate *bound = (id)[NSPredicate predicateWithBlock:_block];
  bound->_bindings = [bindings copy];
  return bound;
}

- (NSString *)predicateFormat {
  return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

@end

// ---- Filtering ----

@implementation NSArray (NSPredicateSupport)

- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
  if (!predicate)
    RAISE_INVALID(@"nil is not a valid predicate for filtering");
  NSMutableArray *matches = [NSMutableArray array];
  for (id member in self) {
    @autoreleasepool {
      if ([predicate evaluateWithObject:member])
        [matches addObject:member];
    }
  }
  return [NSArray arrayWithArray:matches];
}

@end

@implementation NSMutableArray (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self setArray:[self filteredArrayUsingPredicate:predicate]];
}

@end

@implementation NSSet (NSPredicateSupport)

- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
  return [NSSet setWithArray:[self.allObjects filteredArrayUsingPredicate:predicate]];
}

@end

@implementation NSMutableSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}

@end

@implementation NSOrderedSet (NSPredicateSupport)

- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
  return [NSOrderedSet orderedSetWithArray:[self.array filteredArrayUsingPredicate:predicate]];
}

@end

@implementation NSMutableOrderedSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
  [self intersectOrderedSet:[self filteredOrderedSetUsingPredicate:predicate]];
}

@end
