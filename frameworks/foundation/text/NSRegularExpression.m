// ICU compiles and matches. Its matcher has state, so each search takes the expression's spare
// one, or a clone if another search has it.
#include "string/concrete.h"
#include "string/unicode.h"
#include "support/memory.h"
#include "support/raise.h"
#include "text/utext.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSArray.h>
#include <Foundation/NSCoder.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSRegularExpression.h>
#include <stdatomic.h>
#include <unicode/uregex.h>

static const NSRange NO_RANGE = {NSNotFound, 0};

// ICU's own limit on the memory for backtracking, 8 MB, is reached by simple patterns in long
// texts.
enum { MAX_BACKTRACKING_BYTES = 256 << 20 };

@interface NSRegularExpression () {
@public
  URegularExpression *_compiled; // never used to match
  void *_Atomic _spare;
}
@end

// An option of ours, for blocks that are known not to change the string.
static const NSMatchingOptions LEAVES_STRING_ALONE = 1UL << 32;

// ---- Results ----

// The ranges follow the object.
@interface NSRegularExpressionCheckingResult : NSTextCheckingResult {
@public
  NSRegularExpression *_expression;
  NSUInteger _count;
}
@end

static NSRange *rangesOf(NSTextCheckingResult *result) { return object_getIndexedIvars(result); }

static NSTextCheckingResult *result_create(NSRegularExpression *expression,
                                           NSUInteger count) NS_RETURNS_RETAINED {
  NSRegularExpressionCheckingResult *result =
      allocateObject([NSRegularExpressionCheckingResult class], count * sizeof(NSRange));
  result->_expression = [expression retain];
  result->_count = count;
  return result;
}

@implementation NSTextCheckingResult

+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)expression {
  if (count == 0)
    RAISE_INVALID(@"must have at least one range");
  NSTextCheckingResult *result = result_create(expression, count);
  memcpy(rangesOf(result), ranges, count * sizeof(NSRange));
  return [result autorelease];
}

- (NSTextCheckingType)resultType {
  RAISE_ABSTRACT();
}

- (NSRange)range {
  RAISE_ABSTRACT();
}

- (NSUInteger)numberOfRanges {
  return 1;
}

- (NSRegularExpression *)regularExpression {
  return nil;
}

- (NSRange)rangeAtIndex:(NSUInteger)index {
  if (index > 0)
    RAISE_RANGE(@"index %lu out of bounds", index);
  return self.range;
}

- (NSRange)rangeWithName:(NSString *)name {
  NSRegularExpression *expression = self.regularExpression;
  if (!expression)
    return NO_RANGE;
  UErrorCode status = U_ZERO_ERROR;
  int32_t group =
      uregex_groupNumberFromCName(expression->_compiled, string_asName(name) ?: "", -1, &status);
  return U_SUCCESS(status) ? [self rangeAtIndex:group] : NO_RANGE;
}

- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset {
  NSTextCheckingResult *result =
      [result_create(self.regularExpression, self.numberOfRanges) autorelease];
  for (NSUInteger i = 0; i < result.numberOfRanges; i++) {
    NSRange range = [self rangeAtIndex:i];
    if (range.location != NSNotFound) {
      if (offset < 0 && range.location < -(NSUInteger)offset)
        RAISE_INVALID(@"%ld invalid offset for range %@", offset, NSStringFromRange(range));
      range.location += offset;
    }
    rangesOf(result)[i] = range;
  }
  return result;
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

@end

@implementation NSRegularExpressionCheckingResult

- (void)dealloc {
  [_expression release];
  [super dealloc];
}

- (NSTextCheckingType)resultType {
  return NSTextCheckingTypeRegularExpression;
}

- (NSRange)range {
  return [self rangeAtIndex:0];
}

- (NSUInteger)numberOfRanges {
  return _count;
}

- (NSRegularExpression *)regularExpression {
  return _expression;
}

- (NSRange)rangeAtIndex:(NSUInteger)index {
  if (index >= _count)
    RAISE_RANGE(@"index %lu out of bounds [0 .. %lu]", index, _count - 1);
  return rangesOf(self)[index];
}

- (NSString *)description {
  return [NSString
      stringWithFormat:@"%@%@{%@}", super.description, NSStringFromRange(self.range), _expression];
}

@end

// ---- Matching ----

typedef void (^match_visitor_t)(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop);

typedef struct search_t {
  NSRegularExpression *expression;
  URegularExpression *matcher;
  match_visitor_t visitor;
  NSUInteger origin; // of the text that the matcher sees, in the caller's string
  BOOL stop;
} search_t;

static void search_end(search_t *search) {
  uregex_close(atomic_exchange(&search->expression->_spare, search->matcher));
  [search->expression release];
}

static UBool reportProgress(const void *context, __unused int32_t steps) {
  search_t *search = (search_t *)context;
  search->visitor(nil, NSMatchingProgress, &search->stop);
  return !search->stop;
}

static void search_begin(search_t *search, NSString *string, NSMatchingOptions options,
                         NSRange range, UErrorCode *status) {
  search->matcher = atomic_exchange(&search->expression->_spare, NULL);
  if (!search->matcher) {
    search->matcher = uregex_clone(search->expression->_compiled, status);
    uregex_setStackLimit(search->matcher, MAX_BACKTRACKING_BYTES, status);
  }
  URegularExpression *matcher = search->matcher;
  UText *text = utext_openString(string, status);
  uregex_setUText(matcher, text, status);
  utext_close(text);
  uregex_setRegion64(matcher, (int64_t)range.location, (int64_t)NSMaxRange(range), status);
  uregex_useTransparentBounds(matcher, !!(options & NSMatchingWithTransparentBounds), status);
  uregex_useAnchoringBounds(matcher, !(options & NSMatchingWithoutAnchoringBounds), status);
  uregex_setMatchCallback(matcher, options & NSMatchingReportProgress ? reportProgress : NULL,
                          search, status);
}

static NSMatchingFlags endFlags(URegularExpression *matcher) {
  UErrorCode status = U_ZERO_ERROR;
  return (uregex_hitEnd(matcher, &status) ? NSMatchingHitEnd : 0) |
         (uregex_requireEnd(matcher, &status) ? NSMatchingRequiredEnd : 0);
}

static NSTextCheckingResult *search_createResult(const search_t *search) NS_RETURNS_RETAINED {
  UErrorCode status = U_ZERO_ERROR;
  int32_t count = uregex_groupCount(search->matcher, &status) + 1;
  NSTextCheckingResult *result = result_create(search->expression, count);
  for (int32_t group = 0; group < count; group++) {
    int64_t begin = uregex_start64(search->matcher, group, &status);
    rangesOf(result)[group] =
        begin < 0 ? NO_RANGE
                  : NSMakeRange(search->origin + begin,
                                uregex_end64(search->matcher, group, &status) - begin);
  }
  return result;
}

static uint32_t icuFlags(NSRegularExpressionOptions options) {
  static const uint32_t flags[] = {
      UREGEX_CASE_INSENSITIVE, UREGEX_COMMENTS,   UREGEX_LITERAL, UREGEX_DOTALL,
      UREGEX_MULTILINE,        UREGEX_UNIX_LINES, UREGEX_UWORD};
  uint32_t chosen = 0;
  for (size_t bit = 0; bit < sizeof flags / sizeof *flags; bit++)
    chosen |= options >> bit & 1 ? flags[bit] : 0;
  return chosen;
}

static NSString *escaped(NSString *string, const char *special) {
  TEXT(text, string);
  STACK_BUFFER(buffer);
  for (size_t i = 0; i < text.length; i++) {
    buffer_appendAscii(&buffer, ascii_isOneOf(text_at(text, i), special) ? "\\" : "");
    buffer_appendPoint(&buffer, text_at(text, i));
  }
  return string_with(buffer_text(&buffer));
}

static NSMatchingOptions forOurBlock(NSMatchingOptions options) {
  return (options & ~(NSMatchingReportProgress | NSMatchingReportCompletion)) | LEAVES_STRING_ALONE;
}

@implementation NSRegularExpression

+ (NSRegularExpression *)regularExpressionWithPattern:(NSString *)pattern
                                              options:(NSRegularExpressionOptions)options
                                                error:(NSError **)error {
  return [[[self alloc] initWithPattern:pattern options:options error:error] autorelease];
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error {
  if (!pattern) {
    [self autorelease];
    RAISE_INVALID(@"nil argument");
  }
  if (!(self = [super init]))
    return nil;
  _pattern = [pattern copy];
  _options = options;
  TEXT(text, _pattern);
  STACK_BUFFER(scratch);
  UErrorCode status = U_ZERO_ERROR;
  _compiled = uregex_open(text_widen(text, &scratch), icuLength(text.length), icuFlags(options),
                          NULL, &status);
  if (U_SUCCESS(status))
    return self;
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:NSFormattingError
                             userInfo:@{@"NSInvalidValue" : _pattern}];
  [self release];
  return nil;
}

- (void)dealloc {
  uregex_close(_spare);
  uregex_close(_compiled);
  [_pattern release];
  [super dealloc];
}

+ (NSString *)escapedPatternForString:(NSString *)string {
  return escaped(string, "*?+[(){}^$|\\./");
}

+ (NSString *)escapedTemplateForString:(NSString *)string {
  return escaped(string, "\\$");
}

- (NSUInteger)numberOfCaptureGroups {
  UErrorCode status = U_ZERO_ERROR;
  return uregex_groupCount(_compiled, &status);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return _pattern.hash;
}

- (BOOL)isEqual:(id)object {
  NSRegularExpression *other = object;
  return [other isKindOfClass:[NSRegularExpression class]] && other.options == _options &&
         [other.pattern isEqual:_pattern];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ %@ 0x%lx", super.description, _pattern, _options];
}

// Anchored matches must follow each other without a gap. The block may change a mutable string, so
// it is a copy that is searched, of no more than the matcher may look at.
- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(NS_NOESCAPE match_visitor_t)block {
  REQUIRE(string && block);
  if (!range_fits(range, string.length))
    RAISE_RANGE(@"Range or index out of bounds");
  bool mayChange = !(options & LEAVES_STRING_ALONE) && string.classForCoder != [NSString class];
  bool looksOutside =
      options & (NSMatchingWithTransparentBounds | NSMatchingWithoutAnchoringBounds);
  NSRange seen = mayChange && !looksOutside ? range : NSMakeRange(0, string.length);
  AUTO_RELEASE NSString *subject = [mayChange ? [string substringWithRange:seen] : string retain];
  UErrorCode status = U_ZERO_ERROR;
  __attribute__((cleanup(search_end))) search_t search = {
      [self retain], .visitor = block, .origin = seen.location};
  search_begin(&search, subject, options, NSMakeRange(range.location - seen.location, range.length),
               &status);
  bool anchored = options & NSMatchingAnchored;
  bool found = anchored ? uregex_lookingAt64(search.matcher, -1, &status)
                        : uregex_findNext(search.matcher, &status);
  for (NSUInteger end = range.location; found; found = uregex_findNext(search.matcher, &status)) {
    AUTO_RELEASE NSTextCheckingResult *result = search_createResult(&search);
    if (anchored && result.range.location != end)
      break;
    end = NSMaxRange(result.range);
    block(result, endFlags(search.matcher), &search.stop);
    if (search.stop)
      return;
  }
  if (search.stop)
    return;
  if (options & NSMatchingReportCompletion)
    block(nil,
          NSMatchingCompleted |
              (U_SUCCESS(status) ? endFlags(search.matcher) : NSMatchingInternalError),
          &search.stop);
  else if (U_FAILURE(status))
    RAISE_INVALID(@"matching %@ failed with %s", _pattern, u_errorName(status));
}

- (NSArray<NSTextCheckingResult *> *)matchesInString:(NSString *)string
                                             options:(NSMatchingOptions)options
                                               range:(NSRange)range {
  NSMutableArray *results = [NSMutableArray array];
  [self enumerateMatchesInString:string
                         options:forOurBlock(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *result, __unused NSMatchingFlags flags,
                                   __unused BOOL *stop) {
                        [results addObject:result];
                      }];
  return results;
}

- (NSUInteger)numberOfMatchesInString:(NSString *)string
                              options:(NSMatchingOptions)options
                                range:(NSRange)range {
  __block NSUInteger count = 0;
  [self enumerateMatchesInString:string
                         options:forOurBlock(options)
                           range:range
                      usingBlock:^(__unused NSTextCheckingResult *result,
                                   __unused NSMatchingFlags flags, __unused BOOL *stop) {
                        count++;
                      }];
  return count;
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range {
  __block NSTextCheckingResult *first = nil;
  [self enumerateMatchesInString:string
                         options:forOurBlock(options)
                           range:range
                      usingBlock:^(NSTextCheckingResult *result, __unused NSMatchingFlags flags,
                                   BOOL *stop) {
                        first = [result retain];
                        *stop = YES;
                      }];
  return [first autorelease];
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range {
  NSTextCheckingResult *first = [self firstMatchInString:string options:options range:range];
  return first ? first.range : NO_RANGE;
}

// ---- Replacing ----

// A group's number has at most as many digits as the highest one.
- (NSString *)replacementStringForResult:(NSTextCheckingResult *)result
                                inString:(NSString *)string
                                  offset:(NSInteger)offset
                                template:(NSString *)template {
  REQUIRE(result && string && template);
  TEXT(text, template);
  STACK_BUFFER(buffer);
  NSUInteger count = result.numberOfRanges;
  for (size_t i = 0; i < text.length;) {
    unichar unit = text_at(text, i++);
    if (unit == '\\') {
      if (i < text.length)
        buffer_appendPoint(&buffer, text_at(text, i++));
    } else if (unit == '$' && i < text.length && ascii_isDigit(text_at(text, i))) {
      NSUInteger group = text_at(text, i++) - '0';
      for (NSUInteger more = (count - 1) / 10;
           more && i < text.length && ascii_isDigit(text_at(text, i)); more /= 10)
        group = group * 10 + text_at(text, i++) - '0';
      NSRange range = group < count ? [result rangeAtIndex:group] : NO_RANGE;
      if (range.length)
        buffer_appendString(&buffer, [string substringWithRange:NSMakeRange(range.location + offset,
                                                                            range.length)]);
    } else {
      buffer_appendPoint(&buffer, unit);
    }
  }
  return string_with(buffer_text(&buffer));
}

// The library's own strings are changed in one step, which keeps the time linear. A subclass is
// told of each match, as it may keep something, such as attributes, between them.
- (NSUInteger)replaceMatchesInString:(NSMutableString *)string
                             options:(NSMatchingOptions)options
                               range:(NSRange)range
                        withTemplate:(NSString *)template {
  REQUIRE(template);
  NSArray<NSTextCheckingResult *> *results = [self matchesInString:string
                                                           options:options
                                                             range:range];
  if (results.count == 0)
    return 0;
  text_t text;
  if (!text_inPlace(string, &text)) {
    NSUInteger length = string.length;
    for (NSTextCheckingResult *result in results) {
      NSInteger offset = (NSInteger)(string.length - length);
      [string
          replaceCharactersInRange:NSMakeRange(result.range.location + offset, result.range.length)
                        withString:[self replacementStringForResult:result
                                                           inString:string
                                                             offset:offset
                                                           template:template]];
    }
    return results.count;
  }
  STACK_BUFFER(buffer);
  NSUInteger begin = results.firstObject.range.location;
  NSUInteger end = begin;
  for (NSTextCheckingResult *result in results) {
    TEXT_IN_RANGE(gap, string, NSMakeRange(end, result.range.location - end));
    buffer_append(&buffer, gap);
    buffer_appendString(&buffer, [self replacementStringForResult:result
                                                         inString:string
                                                           offset:0
                                                         template:template]);
    end = NSMaxRange(result.range);
  }
  [string replaceCharactersInRange:NSMakeRange(begin, end - begin)
                        withString:string_with(buffer_text(&buffer))];
  return results.count;
}

- (NSString *)stringByReplacingMatchesInString:(NSString *)string
                                       options:(NSMatchingOptions)options
                                         range:(NSRange)range
                                  withTemplate:(NSString *)template {
  AUTO_RELEASE NSMutableString *result = [string mutableCopy];
  [self replaceMatchesInString:result options:options range:range withTemplate:template];
  return [[result copy] autorelease];
}

@end
