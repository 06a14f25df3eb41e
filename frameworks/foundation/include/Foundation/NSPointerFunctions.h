// How a map table, a hash table or a pointer array keeps, compares and describes its items.
#ifndef ORCHARD_FOUNDATION_NSPOINTERFUNCTIONS_H
#define ORCHARD_FOUNDATION_NSPOINTERFUNCTIONS_H

#include <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

// One way of keeping and one personality, and perhaps NSPointerFunctionsCopyIn.
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
  NSPointerFunctionsStrongMemory = 0,
  NSPointerFunctionsZeroingWeakMemory = 1, // from garbage collection: it neither retains nor zeroes
  NSPointerFunctionsOpaqueMemory = 2,
  NSPointerFunctionsMallocMemory = 3,
  NSPointerFunctionsWeakMemory = 5,

  NSPointerFunctionsObjectPersonality = 0 << 8,
  NSPointerFunctionsOpaquePersonality = 1 << 8,
  NSPointerFunctionsObjectPointerPersonality = 2 << 8,
  NSPointerFunctionsCStringPersonality = 3 << 8,
  NSPointerFunctionsStructPersonality = 4 << 8,
  NSPointerFunctionsIntegerPersonality = 5 << 8,

  NSPointerFunctionsCopyIn = 1 << 16,
};

OBJC_VISIBLE
@interface NSPointerFunctions : NSObject <NSCopying>
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options NS_DESIGNATED_INITIALIZER;
+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options;

@property(nullable) NSUInteger (*hashFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property(nullable) BOOL (*isEqualFunction)
    (const void *item1, const void *item2, NSUInteger (*_Nullable size)(const void *item));
@property(nullable) NSUInteger (*sizeFunction)(const void *item);
@property(nullable) NSString *_Nullable (*descriptionFunction)(const void *item);
@property(nullable) void (*relinquishFunction)
    (const void *item, NSUInteger (*_Nullable size)(const void *item));
@property(nullable) void *_Nonnull (*acquireFunction)
    (const void *src, NSUInteger (*_Nullable size)(const void *item), BOOL shouldCopy);
@end

NS_ASSUME_NONNULL_END

#endif
