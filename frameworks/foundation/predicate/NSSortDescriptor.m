#include "support/raise.h"
#include <Foundation/NSCoder.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSScriptWhoseTests.h>
#include <Foundation/NSSortDescriptor.h>
#include <Foundation/NSString.h>
#include <objc/message.h>

@implementation NSSortDescriptor {
  bool _needsPermission; // it came from a secure archive, which may name any key and selector
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending {
  return [[[self alloc] initWithKey:key ascending:ascending] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)sel {
  return [[[self alloc] initWithKey:key ascending:ascending selector:sel] autorelease];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key
                            ascending:(BOOL)ascending
                           comparator:(NSComparator)comparator {
  return [[[self alloc] initWithKey:key ascending:ascending comparator:comparator] autorelease];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
  return [self initWithKey:key ascending:ascending selector:@selector(compare:)];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)sel {
  if ((self = [super init])) {
    _key = [key copy];
    _ascending = ascending;
    _selector = sel ?: @selector(compare:);
  }
  return self;
}

- (instancetype)initWithKey:(NSString *)key
                  ascending:(BOOL)ascending
                 comparator:(NSComparator)comparator {
  if ((self = [super init])) {
    _key = [key copy];
    _ascending = ascending;
    _comparator = [comparator copy];
  }
  return self;
}

- (void)dealloc {
  [_key release];
  [_comparator release];
  [super dealloc];
}

// Nil comes before every value.
- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
  if (_needsPermission)
    raiseFormat(NSInternalInconsistencyException,
                @"This sort descriptor has evaluation disabled: send it -allowEvaluation");
  id left = _key.length ? [first valueForKeyPath:_key] : first;
  id right = _key.length ? [second valueForKeyPath:_key] : second;
  NSComparisonResult result;
  if (!left || !right)
    result = (left != nil) - (right != nil);
  else if (_comparator)
    result = _comparator(left, right);
  else
    result = ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(
        left, _selector ?: @selector(compare:), right);
  return _ascending ? result : -result;
}

- (id)reversedSortDescriptor {
  NSSortDescriptor *reversed = _comparator ? [[self class] sortDescriptorWithKey:_key
                                                                       ascending:!_ascending
                                                                      comparator:_comparator]
                                           : [[self class] sortDescriptorWithKey:_key
                                                                       ascending:!_ascending
                                                                        selector:_selector];
  reversed->_needsPermission = _needsPermission;
  return reversed;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return _key.hash + !_ascending;
}

- (BOOL)isEqual:(id)object {
  NSSortDescriptor *other = object;
  return [other isKindOfClass:[NSSortDescriptor class]] &&
         (other->_key == _key || [other->_key isEqual:_key]) && !other->_ascending == !_ascending &&
         other->_selector == _selector && other->_comparator == _comparator;
}

- (NSString *)description {
  return [NSString stringWithFormat:@"(%@, %s, %@)", _key ?: @"",
                                    _ascending ? "ascending" : "descending",
                                    NSStringFromSelector(_selector)
                                        ?: [NSString stringWithFormat:@"BLOCK(%p)", _comparator]];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  if (_comparator)
    RAISE_INVALID(@"Can't encode a sort descriptor with a comparator block");
  [coder encodeObject:_key forKey:@"NSKey"];
  [coder encodeBool:_ascending forKey:@"NSAscending"];
  [coder encodeObject:NSStringFromSelector(_selector) forKey:@"NSSelector"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  [self autorelease]; // as decoding may raise
  NSString *key = [coder decodeObjectOfClass:[NSString class] forKey:@"NSKey"];
  SEL sel = NSSelectorFromString([coder decodeObjectOfClass:[NSString class] forKey:@"NSSelector"]);
  BOOL ascending = [coder decodeBoolForKey:@"NSAscending"];
  if ((self = [[self retain] initWithKey:key ascending:ascending selector:sel]))
    _needsPermission = coder.requiresSecureCoding;
  return self;
}

- (void)allowEvaluation {
  _needsPermission = false;
}

@end

// ---- Sorting ----

static NSComparator comparatorOf(NSArray<NSSortDescriptor *> *descriptors) {
  return [[^NSComparisonResult(id first, id second) {
    NSComparisonResult result = NSOrderedSame;
    @autoreleasepool {
      for (NSUInteger i = 0; result == NSOrderedSame && i < descriptors.count; i++)
        result = [descriptors[i] compareObject:first toObject:second];
    }
    return result;
  } copy] autorelease];
}

@implementation NSArray (NSSortDescriptorSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
  return [self sortedArrayWithOptions:NSSortStable usingComparator:comparatorOf(descriptors)];
}

@end

@implementation NSMutableArray (NSSortDescriptorSorting)

- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
  [self sortWithOptions:NSSortStable usingComparator:comparatorOf(descriptors)];
}

@end

@implementation NSSet (NSSortDescriptorSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
  return [self.allObjects sortedArrayUsingDescriptors:descriptors];
}

@end

@implementation NSOrderedSet (NSKeyValueSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
  return [self.array sortedArrayUsingDescriptors:descriptors];
}

@end

@implementation NSMutableOrderedSet (NSKeyValueSorting)

- (void)sortUsingDescriptors:(NSArray<NSSortDescriptor *> *)descriptors {
  [self sortWithOptions:NSSortStable usingComparator:comparatorOf(descriptors)];
}

@end

@implementation NSObject (NSComparisonMethods)
// clang-format off
- (BOOL)isEqualTo:(id)object { return [self isEqual:object]; }
- (BOOL)isNotEqualTo:(id)object { return ![self isEqual:object]; }
- (BOOL)isLessThan:(id)object { return object && [(NSString *)self compare:object] < 0; }
- (BOOL)isLessThanOrEqualTo:(id)object { return object && [(NSString *)self compare:object] <= 0; }
- (BOOL)isGreaterThan:(id)object { return object && [(NSString *)self compare:object] > 0; }
- (BOOL)isGreaterThanOrEqualTo:(id)object { return object && [(NSString *)self compare:object] >= 0; }
// clang-format on
@end
