// The abstract class of objects that turn values into text and back.
#ifndef ORCHARD_FOUNDATION_NSFORMATTER_H
#define ORCHARD_FOUNDATION_NSFORMATTER_H

#include <Foundation/NSObject.h>
#include <Foundation/NSRange.h>

@class NSAttributedString, NSDictionary<KeyType, ObjectType>, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSFormattingContext) {
  NSFormattingContextUnknown,
  NSFormattingContextDynamic,
  NSFormattingContextStandalone,
  NSFormattingContextListItem,
  NSFormattingContextBeginningOfSentence,
  NSFormattingContextMiddleOfSentence,
};

typedef NS_ENUM(NSInteger, NSFormattingUnitStyle) {
  NSFormattingUnitStyleShort = 1,
  NSFormattingUnitStyleMedium,
  NSFormattingUnitStyleLong,
};

// A subclass implements the first two methods.
OBJC_VISIBLE
@interface NSFormatter : NSObject <NSCopying>
- (nullable NSString *)stringForObjectValue:(nullable id)obj;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)obj
             forString:(NSString *)string
      errorDescription:(out NSString *_Nullable *_Nullable)error;
- (nullable NSAttributedString *)attributedStringForObjectValue:(id)obj
                                          withDefaultAttributes:
                                              (nullable NSDictionary<NSString *, id> *)attrs;
- (nullable NSString *)editingStringForObjectValue:(id)obj;
- (BOOL)isPartialStringValid:(NSString *)partialString
            newEditingString:(NSString *_Nullable *_Nullable)newString
            errorDescription:(NSString *_Nullable *_Nullable)error;
@end

NS_ASSUME_NONNULL_END

#endif
