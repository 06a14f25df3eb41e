// URLs as values, and percent escapes. Nothing here uses the network.
#ifndef ORCHARD_FOUNDATION_NSURL_H
#define ORCHARD_FOUNDATION_NSURL_H

#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSString.h>

@class NSNumber;

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *NSURLFileScheme;

// A string with a character that no URL may hold gives nil, unless it is to be encoded.
OBJC_VISIBLE
@interface NSURL : NSObject <NSCopying>
+ (nullable instancetype)URLWithString:(NSString *)URLString;
+ (nullable instancetype)URLWithString:(NSString *)URLString
                         relativeToURL:(nullable NSURL *)baseURL;
+ (nullable instancetype)URLWithString:(NSString *)URLString
             encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
+ (NSURL *)URLWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)baseURL;
+ (NSURL *)absoluteURLWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)baseURL;
- (nullable instancetype)initWithString:(NSString *)URLString;
- (nullable instancetype)initWithString:(NSString *)URLString
                          relativeToURL:(nullable NSURL *)baseURL;
- (nullable instancetype)initWithString:(NSString *)URLString
              encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
- (nullable instancetype)initWithScheme:(NSString *)scheme
                                   host:(nullable NSString *)host
                                   path:(NSString *)path;
- (instancetype)initWithDataRepresentation:(NSData *)data relativeToURL:(nullable NSURL *)baseURL;
- (instancetype)initAbsoluteURLWithDataRepresentation:(NSData *)data
                                        relativeToURL:(nullable NSURL *)baseURL;

@property(readonly, copy) NSData *dataRepresentation;
@property(nullable, readonly, copy) NSString *absoluteString;
@property(readonly, copy) NSString *relativeString;
@property(nullable, readonly, copy) NSURL *baseURL;
@property(nullable, readonly, copy) NSURL *absoluteURL;
@property(nullable, readonly, copy) NSURL *standardizedURL;

@property(nullable, readonly, copy) NSString *scheme;
@property(nullable, readonly, copy) NSString *resourceSpecifier;
@property(nullable, readonly, copy) NSString *host;
@property(nullable, readonly, copy) NSNumber *port;
@property(nullable, readonly, copy) NSString *user;
@property(nullable, readonly, copy) NSString *password;
@property(nullable, readonly, copy) NSString *path;
@property(nullable, readonly, copy) NSString *relativePath;
@property(nullable, readonly, copy) NSString *parameterString;
@property(nullable, readonly, copy) NSString *query;
@property(nullable, readonly, copy) NSString *fragment;
@property(readonly) BOOL hasDirectoryPath;
@property(readonly, getter=isFileURL) BOOL fileURL;
@end

// Without `isDirectory`, a method looks at the file to see whether the URL ends in a slash.
@interface NSURL (NSURLPathUtilities)
+ (NSURL *)fileURLWithPath:(NSString *)path;
+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir;
+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)baseURL;
+ (NSURL *)fileURLWithPath:(NSString *)path
               isDirectory:(BOOL)isDir
             relativeToURL:(nullable NSURL *)baseURL;
+ (nullable NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components;
+ (NSURL *)fileURLWithFileSystemRepresentation:(const char *)path
                                   isDirectory:(BOOL)isDir
                                 relativeToURL:(nullable NSURL *)baseURL;
- (instancetype)initFileURLWithPath:(NSString *)path;
- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDir;
- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(nullable NSURL *)baseURL;
- (instancetype)initFileURLWithPath:(NSString *)path
                        isDirectory:(BOOL)isDir
                      relativeToURL:(nullable NSURL *)baseURL;
- (instancetype)initFileURLWithFileSystemRepresentation:(const char *)path
                                            isDirectory:(BOOL)isDir
                                          relativeToURL:(nullable NSURL *)baseURL;

@property(readonly) const char *fileSystemRepresentation NS_RETURNS_INNER_POINTER;
- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)maxBufferLength;
- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error;
- (BOOL)isFileReferenceURL;
@property(nullable, readonly, copy) NSURL *filePathURL;

@property(nullable, readonly, copy) NSArray<NSString *> *pathComponents;
@property(nullable, readonly, copy) NSString *lastPathComponent;
@property(nullable, readonly, copy) NSString *pathExtension;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)pathComponent;
- (nullable NSURL *)URLByAppendingPathComponent:(NSString *)pathComponent
                                    isDirectory:(BOOL)isDirectory;
- (nullable NSURL *)URLByAppendingPathExtension:(NSString *)pathExtension;
@property(nullable, readonly, copy) NSURL *URLByDeletingLastPathComponent;
@property(nullable, readonly, copy) NSURL *URLByDeletingPathExtension;
@property(nullable, readonly, copy) NSURL *URLByStandardizingPath;
@property(nullable, readonly, copy) NSURL *URLByResolvingSymlinksInPath;
@end

OBJC_VISIBLE
@interface NSURLQueryItem : NSObject <NSCopying>
+ (instancetype)queryItemWithName:(NSString *)name value:(nullable NSString *)value;
- (instancetype)initWithName:(NSString *)name value:(nullable NSString *)value;
@property(readonly) NSString *name;
@property(nullable, readonly) NSString *value;
@end

// Setting a percent-encoded part, or the scheme, to what it may not hold raises.
OBJC_VISIBLE
@interface NSURLComponents : NSObject <NSCopying>
+ (nullable instancetype)componentsWithString:(NSString *)URLString;
+ (nullable instancetype)componentsWithString:(NSString *)URLString
                    encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
+ (nullable instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve;
- (nullable instancetype)initWithString:(NSString *)URLString;
- (nullable instancetype)initWithString:(NSString *)URLString
              encodingInvalidCharacters:(BOOL)encodingInvalidCharacters;
- (nullable instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolve;

@property(nullable, readonly, copy) NSString *string;
@property(nullable, readonly, copy) NSURL *URL;
- (nullable NSURL *)URLRelativeToURL:(nullable NSURL *)baseURL;

@property(nullable, copy) NSString *scheme, *user, *password, *host, *path, *query, *fragment;
@property(nullable, copy) NSNumber *port;
@property(nullable, copy) NSString *percentEncodedUser, *percentEncodedPassword,
    *percentEncodedHost, *percentEncodedPath, *percentEncodedQuery, *percentEncodedFragment;
@property(nullable, copy) NSArray<NSURLQueryItem *> *queryItems, *percentEncodedQueryItems;
@property(readonly) NSRange rangeOfScheme, rangeOfUser, rangeOfPassword, rangeOfHost, rangeOfPort,
    rangeOfPath, rangeOfQuery, rangeOfFragment;
@end

@interface NSCharacterSet (NSURLUtilities)
@property(class, readonly, copy) NSCharacterSet *URLUserAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPasswordAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLHostAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLPathAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLQueryAllowedCharacterSet;
@property(class, readonly, copy) NSCharacterSet *URLFragmentAllowedCharacterSet;
@end

@interface NSString (NSURLUtilities)
- (nullable NSString *)stringByAddingPercentEncodingWithAllowedCharacters:
    (NSCharacterSet *)allowedCharacters;
@property(nullable, readonly, copy) NSString *stringByRemovingPercentEncoding;
- (nullable NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)enc;
- (nullable NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)enc;
@end

NS_ASSUME_NONNULL_END

#endif
