// What a regular expression matched: a range for the whole, and one for each group.
#ifndef ORCHARD_FOUNDATION_NSTEXTCHECKINGRESULT_H
#define ORCHARD_FOUNDATION_NSTEXTCHECKINGRESULT_H

#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>

@class NSRegularExpression;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
  NSTextCheckingTypeRegularExpression = 1ULL << 10,
};
typedef uint64_t NSTextCheckingTypes;

// The location of a group that took no part in the match is NSNotFound.
OBJC_VISIBLE
@interface NSTextCheckingResult : NSObject <NSCopying>
+ (NSTextCheckingResult *)regularExpressionCheckingResultWithRanges:(NSRangePointer)ranges
                                                              count:(NSUInteger)count
                                                  regularExpression:
                                                      (NSRegularExpression *)regularExpression;
@property(readonly) NSTextCheckingType resultType;
@property(readonly) NSRange range;
@property(readonly) NSUInteger numberOfRanges;
@property(nullable, readonly, copy) NSRegularExpression *regularExpression;
- (NSRange)rangeAtIndex:(NSUInteger)idx;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

NS_ASSUME_NONNULL_END

#endif
