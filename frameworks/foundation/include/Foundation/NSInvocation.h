// A message as an object: it can be read, changed, kept and sent.
#ifndef ORCHARD_FOUNDATION_NSINVOCATION_H
#define ORCHARD_FOUNDATION_NSINVOCATION_H

#include <Foundation/NSMethodSignature.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSInvocation : NSObject
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)sig;
@property(readonly, retain) NSMethodSignature *methodSignature;

@property(nullable, assign) id target;
@property SEL selector;
- (void)getArgument:(void *)argumentLocation atIndex:(NSInteger)idx;
- (void)setArgument:(void *)argumentLocation atIndex:(NSInteger)idx;
- (void)getReturnValue:(void *)retLoc;
- (void)setReturnValue:(void *)retLoc;

// From now on, objects are retained and blocks and C strings copied, the result included.
- (void)retainArguments;
@property(readonly) BOOL argumentsRetained;

// With a block's signature, the target is the block to call.
- (void)invoke;
- (void)invokeWithTarget:(id)target;
- (void)invokeUsingIMP:(IMP)imp;
@end

NS_ASSUME_NONNULL_END

#endif
