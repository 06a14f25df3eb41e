// The abstract classes do everything with the primitive methods, one run at a time. The concrete
// ones keep a string and its runs.
#include "string/concrete.h"
#include "support/memory.h"
#include "support/raise.h"
#include "text/runs.h"
#include <Foundation/NSAttributedString.h>

@interface NSConcreteAttributedString : NSAttributedString {
  NSString *_string;
  runs_t _runs;
}
@end

@interface NSConcreteMutableAttributedString : NSMutableAttributedString {
  NSMutableString *_string;
  runs_t _runs;
}
@end

// What -mutableString gives: a view that passes its changes on.
@interface NSMutableStringProxyForMutableAttributedString : NSMutableString {
@public
  NSMutableAttributedString *_owner;
}
@end

static void checkRange(NSAttributedString *self, SEL _cmd, NSRange range) {
  if (!range_fits(range, self.length))
    RAISE_RANGE(@"Out of bounds");
}

// The attribute with a name, or for nil the dictionary of all.
static id valueAt(NSAttributedString *string, NSString *name, NSUInteger index, NSRange *range) {
  NSDictionary *attributes = [string attributesAtIndex:index effectiveRange:range];
  return name ? attributes[name] : attributes;
}

static bool areEqual(id left, id right) { return left == right || [left isEqual:right]; }

static id longestValueAt(NSAttributedString *string, NSString *name, NSUInteger index,
                         NSRange *longest, NSRange limit) {
  NSRange range;
  id value = valueAt(string, name, index, &range);
  if (!longest)
    return value;
  NSRange next;
  while (range.location > limit.location &&
         areEqual(value, valueAt(string, name, range.location - 1, &next)))
    range = NSUnionRange(range, next);
  while (NSMaxRange(range) < NSMaxRange(limit) &&
         areEqual(value, valueAt(string, name, NSMaxRange(range), &next)))
    range = NSUnionRange(range, next);
  *longest = NSIntersectionRange(range, limit);
  return value;
}

static void enumerate(NSAttributedString *string, NSString *name, NSRange rest,
                      NSAttributedStringEnumerationOptions options,
                      void(NS_NOESCAPE ^ block)(id value, NSRange range, BOOL *stop)) {
  bool reverse = options & NSAttributedStringEnumerationReverse;
  for (BOOL stop = NO; rest.length && !stop;) {
    NSUInteger index = reverse ? NSMaxRange(rest) - 1 : rest.location;
    NSRange range;
    id value = options & NSAttributedStringEnumerationLongestEffectiveRangeNotRequired
                   ? valueAt(string, name, index, &range)
                   : longestValueAt(string, name, index, &range, rest);
    range = NSIntersectionRange(range, rest);
    NSUInteger length = string.length;
    block(value, range, &stop);
    rest.length -= range.length;
    if (!reverse)
      rest.location = NSMaxRange(range) + string.length - length;
  }
}

static void forEachRun(NSAttributedString *string, NSRange range,
                       void(NS_NOESCAPE ^ block)(NSDictionary *attributes, NSRange run)) {
  enumerate(string, nil, range, NSAttributedStringEnumerationLongestEffectiveRangeNotRequired,
            ^(id attributes, NSRange run, __unused BOOL *stop) {
              block(attributes, run);
            });
}

static void copyRuns(runs_t *runs, NSAttributedString *string) {
  forEachRun(string, NSMakeRange(0, string.length), ^(NSDictionary *attributes, NSRange run) {
    runs_replace(runs, NSMakeRange(run.location, 0), run.length, attributes);
  });
}

@implementation NSAttributedString

+ (instancetype)allocWithZone:(NSZone *)zone {
  if (self == [NSAttributedString class])
    return [NSConcreteAttributedString allocWithZone:zone];
  if (self == [NSMutableAttributedString class])
    return [NSConcreteMutableAttributedString allocWithZone:zone];
  return [super allocWithZone:zone];
}

- (NSString *)string {
  RAISE_ABSTRACT();
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
  RAISE_ABSTRACT();
}

- (instancetype)initWithString:(NSString *)string {
  return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
  RAISE_ABSTRACT_INIT();
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
  RAISE_ABSTRACT_INIT();
}

- (NSUInteger)length {
  return self.string.length;
}

- (id)copyWithZone:(NSZone *)zone {
  return [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
  return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSUInteger)hash {
  return self.string.hash;
}

- (BOOL)isEqual:(id)object {
  return
      [object isKindOfClass:[NSAttributedString class]] && [self isEqualToAttributedString:object];
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
  if (![self.string isEqualToString:other.string])
    return NO;
  NSRange mine, theirs;
  for (NSUInteger index = 0; index < self.length; index = MIN(NSMaxRange(mine), NSMaxRange(theirs)))
    if (!areEqual(valueAt(self, nil, index, &mine), valueAt(other, nil, index, &theirs)))
      return NO;
  return YES;
}

- (NSString *)description {
  NSMutableString *description = [NSMutableString string];
  forEachRun(self, NSMakeRange(0, self.length), ^(NSDictionary *attributes, NSRange run) {
    [description appendFormat:@"%@%@", [self.string substringWithRange:run], attributes];
  });
  return description;
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
  checkRange(self, _cmd, range);
  AUTO_RELEASE NSMutableAttributedString *part =
      [[NSMutableAttributedString alloc] initWithString:[self.string substringWithRange:range]];
  forEachRun(self, range, ^(NSDictionary *attributes, NSRange run) {
    [part setAttributes:attributes range:NSMakeRange(run.location - range.location, run.length)];
  });
  return [[part copy] autorelease];
}

- (id)attribute:(NSAttributedStringKey)name
           atIndex:(NSUInteger)index
    effectiveRange:(NSRangePointer)range {
  return [self attributesAtIndex:index effectiveRange:range][name];
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRangePointer)range
                            inRange:(NSRange)limit {
  checkRange(self, _cmd, limit);
  return longestValueAt(self, nil, index, range, limit);
}

- (id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRangePointer)range
                  inRange:(NSRange)limit {
  REQUIRE(name);
  checkRange(self, _cmd, limit);
  return longestValueAt(self, name, index, range, limit);
}

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void(NS_NOESCAPE ^)(NSDictionary<NSAttributedStringKey, id> *,
                                                        NSRange, BOOL *))block {
  REQUIRE(block);
  checkRange(self, _cmd, range);
  enumerate(self, nil, range, options, block);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)range
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void(NS_NOESCAPE ^)(id, NSRange, BOOL *))block {
  REQUIRE(name && block);
  checkRange(self, _cmd, range);
  enumerate(self, name, range, options, block);
}

@end

static void changeAttributes(NSMutableAttributedString *self, SEL _cmd, NSRange range,
                             void(NS_NOESCAPE ^ change)(NSMutableDictionary *attributes)) {
  checkRange(self, _cmd, range);
  [self beginEditing];
  forEachRun(self, range, ^(NSDictionary *attributes, NSRange run) {
    AUTO_RELEASE NSMutableDictionary *changed = [attributes mutableCopy];
    change(changed);
    [self setAttributes:changed range:run];
  });
  [self endEditing];
}

@implementation NSMutableAttributedString

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  RAISE_ABSTRACT();
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  RAISE_ABSTRACT();
}

- (void)beginEditing {
}

- (void)endEditing {
}

- (NSMutableString *)mutableString {
  NSMutableStringProxyForMutableAttributedString *proxy =
      [NSMutableStringProxyForMutableAttributedString new];
  proxy->_owner = [self retain];
  return [proxy autorelease];
}

- (void)addAttribute:(NSAttributedStringKey)name value:(id)value range:(NSRange)range {
  if (!name || !value)
    RAISE_INVALID(@"nil value");
  [self addAttributes:@{name : value} range:range];
}

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
  REQUIRE(added);
  changeAttributes(self, _cmd, range, ^(NSMutableDictionary *attributes) {
    [attributes addEntriesFromDictionary:added];
  });
}

- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range {
  REQUIRE(name);
  changeAttributes(self, _cmd, range, ^(NSMutableDictionary *attributes) {
    [attributes removeObjectForKey:name];
  });
}

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)string {
  checkRange(self, _cmd, range);
  AUTO_RELEASE NSAttributedString *source = string == self ? [string copy] : [string retain];
  [self beginEditing];
  [self replaceCharactersInRange:range withString:source.string ?: @""];
  forEachRun(source, NSMakeRange(0, source.length), ^(NSDictionary *attributes, NSRange run) {
    [self setAttributes:attributes range:NSMakeRange(range.location + run.location, run.length)];
  });
  [self endEditing];
}

- (void)insertAttributedString:(NSAttributedString *)string atIndex:(NSUInteger)index {
  [self replaceCharactersInRange:NSMakeRange(index, 0) withAttributedString:string];
}

- (void)appendAttributedString:(NSAttributedString *)string {
  [self replaceCharactersInRange:NSMakeRange(self.length, 0) withAttributedString:string];
}

- (void)setAttributedString:(NSAttributedString *)string {
  [self replaceCharactersInRange:NSMakeRange(0, self.length) withAttributedString:string];
}

- (void)deleteCharactersInRange:(NSRange)range {
  [self replaceCharactersInRange:range withString:@""];
}

@end

// ---- The concrete classes ----

// What the two have in common. `copy` is the method by which they take their string.
// clang-format off
#define CONCRETE_METHODS(copy)                                                                     \
  - (instancetype)init { return [self initWithString:@"" attributes:nil]; }                        \
  - (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {        \
    if (!string) {                                                                                 \
      [self autorelease];                                                                          \
      RAISE_INVALID(@"nil value");                                                                 \
    }                                                                                              \
    _string = [string copy];                                                                       \
    runs_replace(&_runs, NSMakeRange(0, 0), _string.length, attributes);                           \
    return self;                                                                                   \
  }                                                                                                \
  - (instancetype)initWithAttributedString:(NSAttributedString *)string {                          \
    _string = [string.string ?: @"" copy];                                                         \
    copyRuns(&_runs, string);                                                                      \
    return self;                                                                                   \
  }                                                                                                \
  - (void)dealloc {                                                                                \
    [_string release];                                                                             \
    runs_destroy(&_runs);                                                                          \
    [super dealloc];                                                                               \
  }                                                                                                \
  - (Class)classForCoder { return self.superclass; }                                               \
  - (NSString *)string { return _string; }                                                         \
  - (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {     \
    checkRange(self, _cmd, NSMakeRange(index, 1));                                                 \
    return runs_at(&_runs, index, range);                                                          \
  }
// clang-format on

@implementation NSConcreteAttributedString
CONCRETE_METHODS(copy)

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation NSConcreteMutableAttributedString
CONCRETE_METHODS(mutableCopy)

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  REQUIRE(string);
  checkRange(self, _cmd, range);
  NSUInteger model = range.length || range.location == 0 ? range.location : range.location - 1;
  runs_replace(&_runs, range, string.length, _string.length ? runs_at(&_runs, model, NULL) : nil);
  [_string replaceCharactersInRange:range withString:string];
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
  checkRange(self, _cmd, range);
  runs_replace(&_runs, range, range.length, attributes);
}

@end

@implementation NSMutableStringProxyForMutableAttributedString

- (void)dealloc {
  [_owner release];
  [super dealloc];
}

- (NSUInteger)length {
  return _owner.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
  return [_owner.string characterAtIndex:index];
}

- (void)getCharacters:(unichar *)units range:(NSRange)range {
  [_owner.string getCharacters:units range:range];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
  [_owner replaceCharactersInRange:range withString:string];
}

@end
