// Graphs of objects as property lists, in the format that a Mac reads and writes.
#ifndef ORCHARD_FOUNDATION_NSKEYEDARCHIVER_H
#define ORCHARD_FOUNDATION_NSKEYEDARCHIVER_H

#include <Foundation/NSCoder.h>
#include <Foundation/NSException.h>
#include <Foundation/NSPropertyList.h>

@class NSMutableData;
@protocol NSKeyedArchiverDelegate
, NSKeyedUnarchiverDelegate;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSExceptionName const NSInvalidArchiveOperationException;
FOUNDATION_EXPORT NSExceptionName const NSInvalidUnarchiveOperationException;
FOUNDATION_EXPORT NSString *const NSKeyedArchiveRootObjectKey;

OBJC_VISIBLE
@interface NSKeyedArchiver : NSCoder
+ (nullable NSData *)archivedDataWithRootObject:(id)object
                          requiringSecureCoding:(BOOL)requiresSecureCoding
                                          error:(NSError **)error;
+ (NSData *)archivedDataWithRootObject:(id)rootObject;
+ (BOOL)archiveRootObject:(id)rootObject toFile:(NSString *)path;
- (instancetype)init;
- (instancetype)initRequiringSecureCoding:(BOOL)requiresSecureCoding;
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;

@property(nullable, assign) id<NSKeyedArchiverDelegate> delegate;
@property NSPropertyListFormat outputFormat;
@property(readwrite) BOOL requiresSecureCoding;
@property(readonly, strong) NSData *encodedData;
- (void)finishEncoding;

+ (void)setClassName:(nullable NSString *)codedName forClass:(Class)cls;
- (void)setClassName:(nullable NSString *)codedName forClass:(Class)cls;
+ (nullable NSString *)classNameForClass:(Class)cls;
- (nullable NSString *)classNameForClass:(Class)cls;
@end

OBJC_VISIBLE
@interface NSKeyedUnarchiver : NSCoder
// These require secure coding, and report every fault as an error.
+ (nullable id)unarchivedObjectOfClass:(Class)cls fromData:(NSData *)data error:(NSError **)error;
+ (nullable id)unarchivedObjectOfClasses:(NSSet<Class> *)classes
                                fromData:(NSData *)data
                                   error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClass:(Class)cls
                                             fromData:(NSData *)data
                                                error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                               fromData:(NSData *)data
                                                  error:(NSError **)error;
+ (nullable NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyCls
                                                objectsOfClass:(Class)valueCls
                                                      fromData:(NSData *)data
                                                         error:(NSError **)error;
+ (nullable NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet<Class> *)keyClasses
                                                objectsOfClasses:(NSSet<Class> *)valueClasses
                                                        fromData:(NSData *)data
                                                           error:(NSError **)error;
- (nullable instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;

// These make objects of whatever classes the archive names.
+ (nullable id)unarchiveObjectWithData:(NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
+ (nullable id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
- (instancetype)initForReadingWithData:(NSData *)data;

@property(nullable, assign) id<NSKeyedUnarchiverDelegate> delegate;
@property(readwrite) BOOL requiresSecureCoding;
@property(readwrite) NSDecodingFailurePolicy decodingFailurePolicy;
- (void)finishDecoding;

+ (void)setClass:(nullable Class)cls forClassName:(NSString *)codedName;
- (void)setClass:(nullable Class)cls forClassName:(NSString *)codedName;
+ (nullable Class)classForClassName:(NSString *)codedName;
- (nullable Class)classForClassName:(NSString *)codedName;
@end

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (nullable id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(nullable id)object;
- (void)archiver:(NSKeyedArchiver *)archiver
    willReplaceObject:(nullable id)object
           withObject:(nullable id)newObject;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (nullable Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray<NSString *> *)classNames;
#if __has_feature(objc_arc)
- (nullable id)unarchiver:(NSKeyedUnarchiver *)unarchiver
          didDecodeObject:(nullable id)NS_RELEASES_ARGUMENT object NS_RETURNS_RETAINED;
#else
- (nullable id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(nullable id)object;
#endif
- (void)unarchiver:(NSKeyedUnarchiver *)unarchiver
    willReplaceObject:(id)object
           withObject:(id)newObject;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@interface NSObject (NSKeyedArchiverObjectSubstitution)
@property(nullable, readonly) Class classForKeyedArchiver;
- (nullable id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
+ (NSArray<NSString *> *)classFallbacksForKeyedArchiver;
+ (Class)classForKeyedUnarchiver;
@end

NS_ASSUME_NONNULL_END

#endif
