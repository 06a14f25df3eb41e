// The types of a method's result and arguments. Argument 0 is self, and 1 is _cmd.
#ifndef ORCHARD_FOUNDATION_NSMETHODSIGNATURE_H
#define ORCHARD_FOUNDATION_NSMETHODSIGNATURE_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSMethodSignature : NSObject
// Raises NSInvalidArgumentException, naming the type, if one cannot be passed.
+ (nullable NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

@property(readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)idx NS_RETURNS_INNER_POINTER;
@property(readonly) const char *methodReturnType NS_RETURNS_INNER_POINTER;
@property(readonly) NSUInteger methodReturnLength;
@property(readonly) NSUInteger frameLength;
- (BOOL)isOneway;
@end

NS_ASSUME_NONNULL_END

#endif
