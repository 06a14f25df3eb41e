#include "support/hash.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexPath.h>

@implementation NSIndexPath {
  NSUInteger *_indexes;
  NSUInteger _length;
}

+ (instancetype)indexPathWithIndex:(NSUInteger)index {
  return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexPathWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length {
  return [[[self alloc] initWithIndexes:indexes length:length] autorelease];
}

- (instancetype)init {
  return [self initWithIndexes:NULL length:0];
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexes:&index length:1];
}

- (instancetype)initWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length {
  self = [super init];
  _indexes = allocateArray(length, sizeof *indexes);
  for (_length = 0; _length < length; _length++)
    _indexes[_length] = indexes[_length];
  return self;
}

- (void)dealloc {
  free(_indexes);
  [super dealloc];
}

- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index {
  AUTO_FREE NSUInteger *indexes = allocateArray(_length + 1, sizeof index);
  [self getIndexes:indexes];
  indexes[_length] = index;
  return [[self class] indexPathWithIndexes:indexes length:_length + 1];
}

- (NSIndexPath *)indexPathByRemovingLastIndex {
  return [[self class] indexPathWithIndexes:_indexes length:_length ? _length - 1 : 0];
}

- (NSUInteger)length {
  return _length;
}

- (NSUInteger)indexAtPosition:(NSUInteger)position {
  return position < _length ? _indexes[position] : NSNotFound;
}

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)range {
  if (!range_fits(range, _length))
    RAISE_RANGE(@"range %@ beyond bounds (%lu)", NSStringFromRange(range), _length);
  for (NSUInteger i = 0; i < range.length; i++)
    indexes[i] = _indexes[range.location + i];
}

- (void)getIndexes:(NSUInteger *)indexes {
  [self getIndexes:indexes range:NSMakeRange(0, _length)];
}

- (NSComparisonResult)compare:(NSIndexPath *)other {
  NSUInteger otherLength = other.length;
  for (NSUInteger i = 0; i < MIN(_length, otherLength); i++)
    if (_indexes[i] != [other indexAtPosition:i])
      return _indexes[i] < [other indexAtPosition:i] ? NSOrderedAscending : NSOrderedDescending;
  return (_length > otherLength) - (_length < otherLength);
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSIndexPath class]] && [self compare:object] == NSOrderedSame;
}

- (NSUInteger)hash {
  return hash_bytes(_indexes, _length * sizeof *_indexes);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSString *)description {
  NSMutableString *path = [NSMutableString string];
  for (NSUInteger i = 0; i < _length; i++)
    [path appendFormat:@"%s%lu", i ? " - " : "", _indexes[i]];
  return
      [NSString stringWithFormat:@"%@ {length = %lu, path = %@}", super.description, _length, path];
}

@end
