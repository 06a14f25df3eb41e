// Sets of code points, for trimming, splitting, searching and scanning strings.
#ifndef ORCHARD_FOUNDATION_NSCHARACTERSET_H
#define ORCHARD_FOUNDATION_NSCHARACTERSET_H

#include <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

enum { NSOpenStepUnicodeReservedBase = 0xF400 };

// A subclass provides -characterIsMember:, and -longCharacterIsMember: for the planes after the
// first.
OBJC_VISIBLE
@interface NSCharacterSet : NSObject <NSCopying, NSMutableCopying>
@property(class, readonly, copy) NSCharacterSet *controlCharacterSet;
@property(class, readonly, copy) NSCharacterSet *whitespaceCharacterSet;
@property(class, readonly, copy) NSCharacterSet *whitespaceAndNewlineCharacterSet;
@property(class, readonly, copy) NSCharacterSet *newlineCharacterSet;
@property(class, readonly, copy) NSCharacterSet *decimalDigitCharacterSet;
@property(class, readonly, copy) NSCharacterSet *letterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *lowercaseLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *uppercaseLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *capitalizedLetterCharacterSet;
@property(class, readonly, copy) NSCharacterSet *nonBaseCharacterSet;
@property(class, readonly, copy) NSCharacterSet *alphanumericCharacterSet;
@property(class, readonly, copy) NSCharacterSet *decomposableCharacterSet;
@property(class, readonly, copy) NSCharacterSet *illegalCharacterSet;
@property(class, readonly, copy) NSCharacterSet *punctuationCharacterSet;
@property(class, readonly, copy) NSCharacterSet *symbolCharacterSet;
+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)aString;
+ (NSCharacterSet *)characterSetWithRange:(NSRange)aRange;
+ (NSCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data;
+ (nullable NSCharacterSet *)characterSetWithContentsOfFile:(NSString *)fName;

@property(readonly, copy) NSCharacterSet *invertedSet;
@property(readonly, copy) NSData *bitmapRepresentation;
- (BOOL)characterIsMember:(unichar)aCharacter;
- (BOOL)longCharacterIsMember:(UTF32Char)theLongChar;
- (BOOL)isSupersetOfSet:(NSCharacterSet *)theOtherSet;
- (BOOL)hasMemberInPlane:(uint8_t)thePlane;
@end

OBJC_VISIBLE
@interface NSMutableCharacterSet : NSCharacterSet
- (void)addCharactersInRange:(NSRange)aRange;
- (void)removeCharactersInRange:(NSRange)aRange;
- (void)addCharactersInString:(NSString *)aString;
- (void)removeCharactersInString:(NSString *)aString;
- (void)formUnionWithCharacterSet:(NSCharacterSet *)otherSet;
- (void)formIntersectionWithCharacterSet:(NSCharacterSet *)otherSet;
- (void)invert;
@end

// The factories of NSCharacterSet, which make a new mutable set when they are sent to this class.
@interface NSMutableCharacterSet (NSMutableCharacterSetCreation)
+ (NSMutableCharacterSet *)controlCharacterSet;
+ (NSMutableCharacterSet *)whitespaceCharacterSet;
+ (NSMutableCharacterSet *)whitespaceAndNewlineCharacterSet;
+ (NSMutableCharacterSet *)newlineCharacterSet;
+ (NSMutableCharacterSet *)decimalDigitCharacterSet;
+ (NSMutableCharacterSet *)letterCharacterSet;
+ (NSMutableCharacterSet *)lowercaseLetterCharacterSet;
+ (NSMutableCharacterSet *)uppercaseLetterCharacterSet;
+ (NSMutableCharacterSet *)capitalizedLetterCharacterSet;
+ (NSMutableCharacterSet *)nonBaseCharacterSet;
+ (NSMutableCharacterSet *)alphanumericCharacterSet;
+ (NSMutableCharacterSet *)decomposableCharacterSet;
+ (NSMutableCharacterSet *)illegalCharacterSet;
+ (NSMutableCharacterSet *)punctuationCharacterSet;
+ (NSMutableCharacterSet *)symbolCharacterSet;
+ (NSMutableCharacterSet *)characterSetWithCharactersInString:(NSString *)aString;
+ (NSMutableCharacterSet *)characterSetWithRange:(NSRange)aRange;
+ (NSMutableCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)data;
+ (nullable NSMutableCharacterSet *)characterSetWithContentsOfFile:(NSString *)fName;
@end

NS_ASSUME_NONNULL_END

#endif
