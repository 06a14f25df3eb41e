// An index set is a sorted list of ranges that neither touch nor overlap. Every query starts with a
// binary search, and every change replaces a run of ranges by at most two.
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSIndexSet.h>
#include <string.h>

#define EVERY_INDEX NSMakeRange(0, NSNotFound)

@interface NSIndexSet () {
@package
  NSRange *_ranges;
  NSUInteger _rangeCount, _capacity;
  NSUInteger _count; // of indexes
}
@end

// The position of the first range that ends after `index`, or else the number of ranges.
static NSUInteger positionFor(NSIndexSet *set, NSUInteger index) {
  NSUInteger low = 0;
  for (NSUInteger high = set->_rangeCount; low < high;) {
    NSUInteger middle = low + (high - low) / 2;
    if (NSMaxRange(set->_ranges[middle]) <= index)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Puts `added` in the place of the ranges from position `first` up to `end`.
static void splice(NSIndexSet *set, NSUInteger first, NSUInteger end, const NSRange *added,
                   NSUInteger count) {
  if (first == end && count == 0)
    return;
  NSUInteger total = set->_rangeCount - (end - first) + count;
  if (total > set->_capacity) {
    set->_ranges = reallocateArray(set->_ranges, 2 * total, sizeof(NSRange));
    set->_capacity = 2 * total;
  }
  for (NSUInteger i = first; i < end; i++)
    set->_count -= set->_ranges[i].length;
  memmove(set->_ranges + first + count, set->_ranges + end,
          (set->_rangeCount - end) * sizeof(NSRange));
  for (NSUInteger i = 0; i < count; i++) {
    set->_ranges[first + i] = added[i];
    set->_count += added[i].length;
  }
  set->_rangeCount = total;
}

static void checkRange(id self, SEL _cmd, NSRange range) {
  if (range.length && !range_fits(range, NSNotFound))
    RAISE_RANGE(@"Range %@ exceeds maximum index value of NSNotFound - 1",
                NSStringFromRange(range));
}

// The part of a range that can hold indexes.
static NSRange clipped(NSRange range) {
  NSUInteger location = MIN(range.location, (NSUInteger)NSNotFound);
  return NSMakeRange(location, MIN(range.length, NSNotFound - location));
}

static void addRange(NSIndexSet *set, NSRange range) {
  if (range.length == 0)
    return;
  NSUInteger first = range.location ? positionFor(set, range.location - 1) : 0;
  NSUInteger end = first;
  for (; end < set->_rangeCount && set->_ranges[end].location <= NSMaxRange(range); end++)
    range = NSUnionRange(range, set->_ranges[end]);
  splice(set, first, end, &range, 1);
}

static void removeRange(NSIndexSet *set, NSRange range) {
  if (range.length == 0)
    return;
  NSRange kept[2];
  NSUInteger keptCount = 0;
  NSUInteger first = positionFor(set, range.location);
  NSUInteger end = first;
  for (; end < set->_rangeCount && set->_ranges[end].location < NSMaxRange(range); end++) {
    NSRange cut = set->_ranges[end];
    if (cut.location < range.location)
      kept[keptCount++] = NSMakeRange(cut.location, range.location - cut.location);
    if (NSMaxRange(cut) > NSMaxRange(range))
      kept[keptCount++] = NSMakeRange(NSMaxRange(range), NSMaxRange(cut) - NSMaxRange(range));
  }
  splice(set, first, end, kept, keptCount);
}

// Takes the first or the last run of indexes out of `rest`. Its length is zero if there is none.
// It searches anew each time, so a block may change the set that is being enumerated.
static NSRange takeRun(NSIndexSet *set, NSRange *rest, bool fromEnd) {
  if (rest->length == 0)
    return *rest;
  NSUInteger edge = fromEnd ? NSMaxRange(*rest) - 1 : rest->location;
  NSUInteger position = positionFor(set, edge);
  if (fromEnd && (position == set->_rangeCount || set->_ranges[position].location > edge))
    position = position ? position - 1 : set->_rangeCount;
  if (position == set->_rangeCount)
    return NSMakeRange(0, 0);
  NSRange run = NSIntersectionRange(set->_ranges[position], *rest);
  if (run.length)
    *rest = fromEnd ? NSMakeRange(rest->location, run.location - rest->location)
                    : NSMakeRange(NSMaxRange(run), NSMaxRange(*rest) - NSMaxRange(run));
  return run;
}

@implementation NSIndexSet

+ (instancetype)indexSet {
  return [[[self alloc] init] autorelease];
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index {
  return [[[self alloc] initWithIndex:index] autorelease];
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
  return [[[self alloc] initWithIndexesInRange:range] autorelease];
}

- (instancetype)init {
  return [self initWithIndexesInRange:NSMakeRange(0, 0)];
}

- (instancetype)initWithIndex:(NSUInteger)index {
  return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
  AUTO_RELEASE id owner = self = [super init];
  checkRange(self, _cmd, range);
  addRange(self, range);
  return [owner retain];
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other {
  self = [super init];
  [other enumerateRangesUsingBlock:^(NSRange range, __unused BOOL *stop) {
    addRange(self, range);
  }];
  return self;
}

- (void)dealloc {
  free(_ranges);
  [super dealloc];
}

// ---- Index sets as values ----

- (id)copyWithZone:(NSZone *)zone {
  return object_getClass(self) == [NSIndexSet class] ? [self retain]
                                                     : [[NSIndexSet alloc] initWithIndexSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSUInteger)hash {
  return _count ? _count + self.firstIndex + self.lastIndex : 0;
}

- (BOOL)isEqual:(id)object {
  return [object isKindOfClass:[NSIndexSet class]] && [self isEqualToIndexSet:object];
}

- (BOOL)isEqualToIndexSet:(NSIndexSet *)other {
  return other && other.count == _count && [self containsIndexes:other];
}

- (NSString *)description {
  if (_count == 0)
    return [super.description stringByAppendingString:@"(no indexes)"];
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"%@[number of indexes: %lu (in %lu ranges), indexes: (",
                                        super.description, _count, _rangeCount];
  for (NSUInteger i = 0; i < _rangeCount; i++) {
    [text appendFormat:@"%s%lu", i ? " " : "", _ranges[i].location];
    if (_ranges[i].length > 1)
      [text appendFormat:@"-%lu", NSMaxRange(_ranges[i]) - 1];
  }
  return [text stringByAppendingString:@")]"];
}

// ---- Finding indexes ----

- (NSUInteger)count {
  return _count;
}

- (NSUInteger)countOfIndexesInRange:(NSRange)range {
  NSUInteger count = 0;
  for (NSRange rest = clipped(range), run; (run = takeRun(self, &rest, false)).length;)
    count += run.length;
  return count;
}

- (BOOL)containsIndex:(NSUInteger)index {
  return [self containsIndexesInRange:NSMakeRange(index, 1)];
}

- (BOOL)containsIndexesInRange:(NSRange)range {
  NSRange rest = clipped(range);
  return range.length && takeRun(self, &rest, false).length == range.length;
}

- (BOOL)containsIndexes:(NSIndexSet *)other {
  __block BOOL missing = NO;
  [other enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
    *stop = missing = ![self containsIndexesInRange:range];
  }];
  return !missing;
}

- (BOOL)intersectsIndexesInRange:(NSRange)range {
  NSRange rest = clipped(range);
  return takeRun(self, &rest, false).length != 0;
}

- (NSUInteger)firstIndex {
  return [self indexGreaterThanOrEqualToIndex:0];
}

- (NSUInteger)lastIndex {
  return [self indexLessThanIndex:NSNotFound];
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
  NSUInteger position = positionFor(self, index);
  return position < _rangeCount ? MAX(index, _ranges[position].location) : NSNotFound;
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
  return index < NSNotFound ? [self indexGreaterThanOrEqualToIndex:index + 1] : NSNotFound;
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
  NSRange rest = clipped(NSMakeRange(0, index));
  NSRange run = takeRun(self, &rest, true);
  return run.length ? NSMaxRange(run) - 1 : NSNotFound;
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
  return [self indexLessThanIndex:MIN(index, (NSUInteger)NSNotFound) + 1];
}

- (NSUInteger)getIndexes:(NSUInteger *)indexes
                maxCount:(NSUInteger)room
            inIndexRange:(NSRangePointer)range {
  NSUInteger count = 0;
  NSRange rest = range ? clipped(*range) : EVERY_INDEX;
  for (NSRange run; count < room && (run = takeRun(self, &rest, false)).length;)
    for (NSUInteger i = 0; i < run.length && count < room; i++)
      indexes[count++] = run.location + i;
  if (range && count) {
    range->length -= indexes[count - 1] + 1 - range->location;
    range->location = indexes[count - 1] + 1;
  }
  return count;
}

// ---- Enumerating ----

- (void)enumerateRangesUsingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  [self enumerateRangesWithOptions:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  [self enumerateRangesInRange:EVERY_INDEX options:options usingBlock:block];
}

- (void)enumerateRangesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                    usingBlock:(void(NS_NOESCAPE ^)(NSRange, BOOL *))block {
  REQUIRE(block);
  BOOL stop = NO;
  NSRange rest = clipped(range);
  for (NSRange run; !stop && (run = takeRun(self, &rest, options & NSEnumerationReverse)).length;)
    block(run, &stop);
}

- (void)enumerateIndexesUsingBlock:(void(NS_NOESCAPE ^)(NSUInteger, BOOL *))block {
  [self enumerateIndexesWithOptions:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void(NS_NOESCAPE ^)(NSUInteger, BOOL *))block {
  [self enumerateIndexesInRange:EVERY_INDEX options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(void(NS_NOESCAPE ^)(NSUInteger, BOOL *))block {
  REQUIRE(block);
  bool backwards = options & NSEnumerationReverse;
  [self enumerateRangesInRange:range
                       options:options
                    usingBlock:^(NSRange run, BOOL *stop) {
                      for (NSUInteger i = 0; !*stop && i < run.length; i++)
                        block(backwards ? NSMaxRange(run) - 1 - i : run.location + i, stop);
                    }];
}

- (NSUInteger)indexPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  return [self indexWithOptions:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  return [self indexInRange:EVERY_INDEX options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  REQUIRE(test);
  __block NSUInteger found = NSNotFound;
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop)) {
                         found = index;
                         *stop = YES;
                       }
                     }];
  return found;
}

- (NSIndexSet *)indexesPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  return [self indexesWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  return [self indexesInRange:EVERY_INDEX options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test {
  REQUIRE(test);
  NSIndexSet *passed = [NSIndexSet indexSet];
  [self enumerateIndexesInRange:range
                        options:options
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop))
                         addRange(passed, NSMakeRange(index, 1));
                     }];
  return passed;
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index {
  [self addIndexesInRange:NSMakeRange(index, 1)];
}

- (void)addIndexesInRange:(NSRange)range {
  checkRange(self, _cmd, range);
  addRange(self, range);
}

- (void)addIndexes:(NSIndexSet *)other {
  [other enumerateRangesUsingBlock:^(NSRange range, __unused BOOL *stop) {
    addRange(self, range);
  }];
}

- (void)removeIndex:(NSUInteger)index {
  [self removeIndexesInRange:NSMakeRange(index, 1)];
}

- (void)removeIndexesInRange:(NSRange)range {
  removeRange(self, clipped(range));
}

- (void)removeIndexes:(NSIndexSet *)other {
  [other enumerateRangesWithOptions:NSEnumerationReverse
                         usingBlock:^(NSRange range, __unused BOOL *stop) {
                           removeRange(self, range);
                         }];
}

- (void)removeAllIndexes {
  removeRange(self, EVERY_INDEX);
}

- (void)shiftIndexesStartingAtIndex:(NSUInteger)start by:(NSInteger)delta {
  NSUInteger up = delta > 0 ? delta : 0;
  NSUInteger down = delta < 0 ? -(NSUInteger)delta : 0;
  if (_count && self.lastIndex >= start)
    checkRange(self, _cmd, NSMakeRange(self.lastIndex + up, 1));
  AUTO_RELEASE NSIndexSet *before = [[NSIndexSet alloc] initWithIndexSet:self];
  removeRange(self, clipped(NSMakeRange(start - MIN(start, down), NSUIntegerMax)));
  NSRange moved = clipped(NSMakeRange(MAX(start, down), NSUIntegerMax)); // none goes below zero
  for (NSRange run; (run = takeRun(before, &moved, false)).length;)
    addRange(self, NSMakeRange(run.location + up - down, run.length));
}

@end
