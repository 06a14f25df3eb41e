// Reading numbers and pieces of text from a string, one after another.
#ifndef ORCHARD_FOUNDATION_NSSCANNER_H
#define ORCHARD_FOUNDATION_NSSCANNER_H

#include <Foundation/NSDecimal.h>
#include <Foundation/NSObject.h>

@class NSCharacterSet, NSString;

NS_ASSUME_NONNULL_BEGIN

// At first a scanner skips white space and newlines, and ignores case. A scan that fails does not
// move it. A number that does not fit is read whole, and gives the nearest value that does.
OBJC_VISIBLE
@interface NSScanner : NSObject <NSCopying>
+ (instancetype)scannerWithString:(NSString *)string;
+ (id)localizedScannerWithString:(NSString *)string;
- (instancetype)initWithString:(NSString *)string;

@property(readonly, copy) NSString *string;
@property NSUInteger scanLocation;
@property(nullable, copy) NSCharacterSet *charactersToBeSkipped;
@property BOOL caseSensitive;
@property(nullable, retain) id locale;
@property(getter=isAtEnd, readonly) BOOL atEnd;

- (BOOL)scanInt:(nullable int *)result;
- (BOOL)scanInteger:(nullable NSInteger *)result;
- (BOOL)scanLongLong:(nullable long long *)result;
- (BOOL)scanUnsignedLongLong:(nullable unsigned long long *)result;
- (BOOL)scanFloat:(nullable float *)result;
- (BOOL)scanDouble:(nullable double *)result;
- (BOOL)scanDecimal:(nullable NSDecimal *)dcm;
- (BOOL)scanHexInt:(nullable unsigned *)result;
- (BOOL)scanHexLongLong:(nullable unsigned long long *)result;
- (BOOL)scanHexFloat:(nullable float *)result;
- (BOOL)scanHexDouble:(nullable double *)result;

- (BOOL)scanString:(NSString *)string intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanUpToString:(NSString *)string intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set
                   intoString:(NSString *_Nullable *_Nullable)result;
- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set
                       intoString:(NSString *_Nullable *_Nullable)result;
@end

NS_ASSUME_NONNULL_END

#endif
