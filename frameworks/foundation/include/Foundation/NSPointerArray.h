// An array whose items may be null, weak, or not objects at all.
#ifndef ORCHARD_FOUNDATION_NSPOINTERARRAY_H
#define ORCHARD_FOUNDATION_NSPOINTERARRAY_H

#include <Foundation/NSEnumerator.h>
#include <Foundation/NSPointerFunctions.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface NSPointerArray : NSObject <NSFastEnumeration, NSCopying>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
@property(readonly, copy) NSPointerFunctions *pointerFunctions;

// Setting it adds nulls at the end, or removes items there.
@property NSUInteger count;
- (nullable void *)pointerAtIndex:(NSUInteger)index;
@property(readonly, copy) NSArray *allObjects;

- (void)addPointer:(nullable void *)pointer;
- (void)insertPointer:(nullable void *)item atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(nullable void *)item;
- (void)removePointerAtIndex:(NSUInteger)index;
// Removes the nulls.
- (void)compact;
@end

NS_ASSUME_NONNULL_END

#endif
