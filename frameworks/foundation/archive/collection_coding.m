// NSSecureCoding for the collections, under the keys that a Mac uses. A member must be of one of
// the classes that were allowed for its collection.
#include "archive/keyed.h"
#include "archive/packed.h"
#include "support/memory.h"
#include <Foundation/NSValueCoding.h>

static void encodeList(NSCoder *coder, NSArray *objects, NSString *key) {
  if (coder.allowsKeyedCoding)
    return [coder _encodeArrayOfObjects:objects forKey:key];
  [coder encodeValueOfObjCType:@encode(NSUInteger) at:&(NSUInteger){objects.count}];
  for (id object in objects)
    [coder encodeObject:object];
}

// With KEYED_MISSING for each nil.
static NSArray *decodeList(NSCoder *coder, NSString *key, NSString *numberedPrefix) {
  if (coder.allowsKeyedCoding && [coder containsValueForKey:key])
    return [coder _decodeArrayOfObjectsForKey:key] ?: @[];
  NSMutableArray *objects = [NSMutableArray array];
  NSUInteger count = NSUIntegerMax;
  if (!coder.allowsKeyedCoding)
    [coder decodeValueOfObjCType:@encode(NSUInteger) at:&count];
  // Ordered sets, and all collections of older systems, have a key for each member.
  for (NSUInteger i = 0; i < count; i++) {
    NSString *numbered = [numberedPrefix stringByAppendingFormat:@"%lu", i];
    if (coder.allowsKeyedCoding && ![coder containsValueForKey:numbered])
      break;
    [objects addObject:(coder.allowsKeyedCoding ? [coder decodeObjectForKey:numbered]
                                                : [coder decodeObject])
                           ?: KEYED_MISSING];
  }
  return objects;
}

static NSArray *decodeMembers(NSCoder *coder) {
  NSMutableArray *members = [NSMutableArray array];
  id missing = KEYED_MISSING;
  for (id member in decodeList(coder, @"NS.objects", @"NS.object."))
    if (member != missing)
      [members addObject:member];
  return members;
}

// The methods of a collection that is a list of members. `members` gives them as an array.
// clang-format off
#define LIST_CODING(members)                                                                       \
  SECURELY_ARCHIVED                                                                                \
  - (void)encodeWithCoder:(NSCoder *)coder { encodeList(coder, members, @"NS.objects"); }          \
  - (instancetype)initWithCoder:(NSCoder *)coder {                                                 \
    return [self initWithArray:decodeMembers(coder)];                                              \
  }
#define MUTABLE_LIST_CODING                                                                        \
  - (void)_addMembersFromCoder:(NSCoder *)coder { [self addObjectsFromArray:decodeMembers(coder)]; }
// clang-format on

@implementation NSArray (NSCoding)
ARCHIVED_AS(NSArray)
LIST_CODING(self)
@end

@implementation NSMutableArray (NSCoding)
ARCHIVED_AS(NSMutableArray)
MUTABLE_LIST_CODING
@end

@implementation NSSet (NSCoding)
ARCHIVED_AS(NSSet)
LIST_CODING(self.allObjects)
@end

@implementation NSMutableSet (NSCoding)
ARCHIVED_AS(NSMutableSet)
MUTABLE_LIST_CODING
@end

@implementation NSOrderedSet (NSCoding)
ARCHIVED_AS(NSOrderedSet)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  if (!coder.allowsKeyedCoding)
    return encodeList(coder, self.array, nil);
  for (NSUInteger i = 0; i < self.count; i++)
    [coder encodeObject:self[i] forKey:[NSString stringWithFormat:@"NS.object.%lu", i]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  return [self initWithArray:decodeMembers(coder)];
}

@end

@implementation NSMutableOrderedSet (NSCoding)
ARCHIVED_AS(NSMutableOrderedSet)
MUTABLE_LIST_CODING
@end

@implementation NSCountedSet (NSCoding)
ARCHIVED_AS(NSCountedSet)
SECURELY_ARCHIVED

// A count is rebuilt by adding, so an archive must not be able to ask for any number of steps.
enum { MOST_REPEATS = 100000000 };

- (void)encodeWithCoder:(NSCoder *)coder {
  NSUInteger index = 0;
  [coder encodeInteger:self.count forKey:@"NS.count"];
  for (id member in self) {
    [coder encodeObject:member forKey:[NSString stringWithFormat:@"NS.object%lu", index]];
    [coder encodeInteger:[self countForObject:member]
                  forKey:[NSString stringWithFormat:@"NS.count%lu", index++]];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  self = [self init];
  NSUInteger count = [coder decodeIntegerForKey:@"NS.count"], allowance = MOST_REPEATS;
  for (NSUInteger i = 0; i < count; i++) {
    id member = [coder decodeObjectForKey:[NSString stringWithFormat:@"NS.object%lu", i]];
    NSUInteger repeats = [coder decodeIntegerForKey:[NSString stringWithFormat:@"NS.count%lu", i]];
    if (!member || __builtin_sub_overflow(allowance, repeats, &allowance))
      return FAIL_INIT("counted set, or one whose counts add up to more than 100 million");
    while (repeats--)
      [self addObject:member];
  }
  return self;
}

@end

static void decodePairs(NSCoder *coder, NSMutableDictionary *pairs) {
  NSArray *keys = decodeList(coder, @"NS.keys", @"NS.key.");
  NSArray *values = decodeList(coder, @"NS.objects", @"NS.object.");
  if (keys.count != values.count)
    coding_fail(coder, @"The archive has a dictionary with %lu keys and %lu values", keys.count,
                values.count);
  id missing = KEYED_MISSING;
  for (NSUInteger i = 0; i < MIN(keys.count, values.count); i++)
    if (keys[i] != missing && values[i] != missing)
      pairs[keys[i]] = values[i];
}

@implementation NSDictionary (NSCoding)
ARCHIVED_AS(NSDictionary)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  NSArray *keys = self.allKeys;
  encodeList(coder, keys, @"NS.keys");
  encodeList(coder, [self objectsForKeys:keys notFoundMarker:KEYED_MISSING], @"NS.objects");
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSMutableDictionary *pairs = [NSMutableDictionary dictionary];
  decodePairs(coder, pairs);
  return [self initWithDictionary:pairs];
}

@end

@implementation NSMutableDictionary (NSCoding)
ARCHIVED_AS(NSMutableDictionary)

- (void)_addMembersFromCoder:(NSCoder *)coder {
  decodePairs(coder, self);
}

@end

@implementation NSIndexSet (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  NSMutableData *packed = [NSMutableData data];
  __block NSUInteger count = 0;
  [self enumerateRangesUsingBlock:^(NSRange range, BOOL *stop __unused) {
    packed_append(packed, range.location);
    packed_append(packed, range.length);
    count++;
  }];
  [coder encodeInteger:count forKey:@"NSRangeCount"];
  if (count > 1) {
    [coder encodeObject:packed forKey:@"NSRangeData"];
  } else if (count) {
    [coder encodeInteger:self.firstIndex forKey:@"NSLocation"];
    [coder encodeInteger:self.count forKey:@"NSLength"];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger count = [coder decodeIntegerForKey:@"NSRangeCount"];
  packed_t packed = packed_decode(coder, @"NSRangeData");
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSet];
  for (NSUInteger i = 0, end = 0; i < count; i++) {
    NSRange range = {[coder decodeIntegerForKey:@"NSLocation"],
                     [coder decodeIntegerForKey:@"NSLength"]};
    if (count > 1 &&
        !(packed_next(&packed, &range.location) && packed_next(&packed, &range.length)))
      return FAIL_INIT("index set");
    if (range.location < end || range.location > NSNotFound ||
        range.length > NSNotFound - range.location)
      return FAIL_INIT("index set");
    [indexes addIndexesInRange:range];
    end = NSMaxRange(range);
  }
  return [self initWithIndexSet:indexes];
}

@end

@implementation NSIndexPath (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:self.length forKey:@"NSIndexPathLength"];
  if (self.length == 1)
    return [coder encodeInteger:[self indexAtPosition:0] forKey:@"NSIndexPathValue"];
  NSMutableData *packed = [NSMutableData data];
  for (NSUInteger i = 0; i < self.length; i++)
    packed_append(packed, [self indexAtPosition:i]);
  if (self.length)
    [coder encodeObject:packed forKey:@"NSIndexPathData"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSUInteger length = [coder decodeIntegerForKey:@"NSIndexPathLength"];
  if (length == 1)
    return [self initWithIndex:[coder decodeIntegerForKey:@"NSIndexPathValue"]];
  packed_t packed = packed_decode(coder, @"NSIndexPathData");
  AUTO_FREE NSUInteger *indexes = allocateArray(packed.left + 1, sizeof(NSUInteger));
  for (NSUInteger i = 0; i < length; i++)
    if (!packed_next(&packed, &indexes[i]))
      return FAIL_INIT("index path");
  return [self initWithIndexes:indexes length:length];
}

@end
