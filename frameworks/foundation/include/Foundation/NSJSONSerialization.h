// JSON to and from arrays, dictionaries, strings, numbers and NSNull.
#ifndef ORCHARD_FOUNDATION_NSJSONSERIALIZATION_H
#define ORCHARD_FOUNDATION_NSJSONSERIALIZATION_H

#include <Foundation/NSObject.h>

@class NSData, NSError, NSInputStream, NSOutputStream;

NS_ASSUME_NONNULL_BEGIN

typedef NS_OPTIONS(NSUInteger, NSJSONReadingOptions) {
  NSJSONReadingMutableContainers = 1,
  NSJSONReadingMutableLeaves = 2,
  NSJSONReadingFragmentsAllowed = 4,
  NSJSONReadingAllowFragments = NSJSONReadingFragmentsAllowed,
};

typedef NS_OPTIONS(NSUInteger, NSJSONWritingOptions) {
  NSJSONWritingPrettyPrinted = 1,
  NSJSONWritingSortedKeys = 2,
  NSJSONWritingFragmentsAllowed = 4,
  NSJSONWritingWithoutEscapingSlashes = 8,
};

OBJC_VISIBLE
@interface NSJSONSerialization : NSObject
+ (BOOL)isValidJSONObject:(id)obj;
// An object that is not valid raises NSInvalidArgumentException.
+ (nullable NSData *)dataWithJSONObject:(id)obj
                                options:(NSJSONWritingOptions)opt
                                  error:(NSError **)error;
+ (NSInteger)writeJSONObject:(id)obj
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)opt
                       error:(NSError **)error;
+ (nullable id)JSONObjectWithData:(NSData *)data
                          options:(NSJSONReadingOptions)opt
                            error:(NSError **)error;
+ (nullable id)JSONObjectWithStream:(NSInputStream *)stream
                            options:(NSJSONReadingOptions)opt
                              error:(NSError **)error;
@end

NS_ASSUME_NONNULL_END

#endif
