// NSSecureCoding for hash tables, map tables and pointer arrays. They are written without keys:
// first the options, then the members. Only one that holds objects by the standard functions can
// be archived. A weak member is written like any other.
#include "archive/keyed.h"
#include "collection/pointer_rules.h"
#include "support/raise.h"
#include <Foundation/NSValueCoding.h>

static void encodeOptions(NSCoder *coder, id table, NSPointerFunctions *functions) {
  NSPointerFunctionsOptions options = rules_objectOptionsOf(functions);
  if (options == NSNotFound)
    raiseFormat(NSInvalidArgumentException,
                @"An %@ can be archived only if it holds objects, by the standard functions",
                [table class]);
  [coder encodeValueOfObjCType:@encode(NSUInteger) at:&options];
}

static NSUInteger decodeNumber(NSCoder *coder) {
  NSUInteger number = 0;
  [coder decodeValueOfObjCType:@encode(NSUInteger) at:&number];
  return number;
}

// Other options would take the decoded objects for C strings or for memory to free.
static bool decodeOptions(NSCoder *coder, NSPointerFunctionsOptions *options) {
  *options = decodeNumber(coder);
  return rules_holdObjects(*options);
}

@implementation NSHashTable (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  encodeOptions(coder, self, self.pointerFunctions);
  for (id member in self.allObjects)
    [coder encodeObject:member];
  [coder encodeObject:nil];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSPointerFunctionsOptions options;
  if (!decodeOptions(coder, &options))
    return FAIL_INIT("hash table");
  self = [self initWithOptions:options capacity:0];
  for (id member; (member = [coder decodeObject]);)
    [self addObject:member];
  return self;
}

@end

@implementation NSMapTable (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  encodeOptions(coder, self, self.keyPointerFunctions);
  encodeOptions(coder, self, self.valuePointerFunctions);
  for (id key in self.keyEnumerator.allObjects) {
    [coder encodeObject:key];
    [coder encodeObject:[self objectForKey:key]];
  }
  [coder encodeObject:nil];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  NSPointerFunctionsOptions keys, values;
  if (!decodeOptions(coder, &keys) || !decodeOptions(coder, &values))
    return FAIL_INIT("map table");
  self = [self initWithKeyOptions:keys valueOptions:values capacity:0];
  for (id key; (key = [coder decodeObject]);)
    [self setObject:[coder decodeObject] forKey:key];
  return self;
}

@end

// It may hold nil, so it has a count where the others have an end mark.
@implementation NSPointerArray (NSCoding)
SECURELY_ARCHIVED

- (void)encodeWithCoder:(NSCoder *)coder {
  encodeOptions(coder, self, self.pointerFunctions);
  [coder encodeValueOfObjCType:@encode(NSUInteger) at:&(NSUInteger){self.count}];
  for (id member in self)
    [coder encodeObject:member];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  enum { MOST_POINTERS = 10000000 }; // a count costs the archive nothing, and the reader memory
  NSPointerFunctionsOptions options;
  bool holdsObjects = decodeOptions(coder, &options);
  NSUInteger count = decodeNumber(coder);
  if (!holdsObjects || count > MOST_POINTERS)
    return FAIL_INIT("pointer array, or one of more than 10 million pointers");
  self = [self initWithOptions:options];
  while (count--)
    [self addPointer:[coder decodeObject]];
  return self;
}

@end
