// A folder with code, resources and their translations.
#ifndef ORCHARD_FOUNDATION_NSBUNDLE_H
#define ORCHARD_FOUNDATION_NSBUNDLE_H

#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

@class NSError, NSURL;

NS_ASSUME_NONNULL_BEGIN

// There is one bundle for each folder, and it lives as long as the process.
OBJC_VISIBLE
@interface NSBundle : NSObject
@property(class, readonly, strong) NSBundle *mainBundle;
@property(class, readonly, copy) NSArray<NSBundle *> *allBundles;
@property(class, readonly, copy) NSArray<NSBundle *> *allFrameworks;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
+ (NSBundle *)bundleForClass:(Class)aClass;
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
@property(nullable, readonly, copy) NSString *resourcePath;
@property(nullable, readonly, copy) NSURL *resourceURL;
@property(nullable, readonly, copy) NSString *executablePath;
@property(nullable, readonly, copy) NSURL *executableURL;
@property(nullable, readonly, copy) NSString *privateFrameworksPath;
@property(nullable, readonly, copy) NSURL *privateFrameworksURL;
@property(nullable, readonly, copy) NSString *sharedFrameworksPath;
@property(nullable, readonly, copy) NSURL *sharedFrameworksURL;
@property(nullable, readonly, copy) NSString *sharedSupportPath;
@property(nullable, readonly, copy) NSURL *sharedSupportURL;
@property(nullable, readonly, copy) NSString *builtInPlugInsPath;
@property(nullable, readonly, copy) NSURL *builtInPlugInsURL;
- (nullable NSString *)pathForAuxiliaryExecutable:(NSString *)executableName;
- (nullable NSURL *)URLForAuxiliaryExecutable:(NSString *)executableName;

@property(nullable, readonly, copy) NSDictionary<NSString *, id> *infoDictionary;
@property(nullable, readonly, copy) NSString *bundleIdentifier;

// The executable is an ELF shared library. It is never unloaded.
@property(readonly, getter=isLoaded) BOOL loaded;
@property(nullable, readonly) Class principalClass;
- (BOOL)load;
- (BOOL)loadAndReturnError:(NSError **)error;
- (nullable Class)classNamed:(NSString *)className;
@end

@interface NSBundle (NSResources)
- (nullable NSString *)pathForResource:(nullable NSString *)name ofType:(nullable NSString *)ext;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)ext
                           inDirectory:(nullable NSString *)subpath;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)ext
                           inDirectory:(nullable NSString *)subpath
                       forLocalization:(nullable NSString *)localizationName;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)ext
                                     inDirectory:(nullable NSString *)subpath;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)ext
                                     inDirectory:(nullable NSString *)subpath
                                 forLocalization:(nullable NSString *)localizationName;
+ (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)ext
                           inDirectory:(NSString *)bundlePath;
+ (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)ext
                                     inDirectory:(NSString *)bundlePath;

- (nullable NSURL *)URLForResource:(nullable NSString *)name withExtension:(nullable NSString *)ext;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)ext
                      subdirectory:(nullable NSString *)subpath;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)ext
                      subdirectory:(nullable NSString *)subpath
                      localization:(nullable NSString *)localizationName;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)ext
                                                subdirectory:(nullable NSString *)subpath;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)ext
                                                subdirectory:(nullable NSString *)subpath
                                                localization:(nullable NSString *)localizationName;
+ (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)ext
                      subdirectory:(nullable NSString *)subpath
                   inBundleWithURL:(NSURL *)bundleURL;
+ (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)ext
                                                subdirectory:(nullable NSString *)subpath
                                             inBundleWithURL:(NSURL *)bundleURL;

@property(readonly, copy) NSArray<NSString *> *localizations;
@property(readonly, copy) NSArray<NSString *> *preferredLocalizations;
@property(nullable, readonly, copy) NSString *developmentLocalization;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray
                                          forPreferences:
                                              (nullable NSArray<NSString *> *)preferencesArray;
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)tableName NS_FORMAT_ARGUMENT(1);
@property(nullable, readonly, copy) NSDictionary<NSString *, id> *localizedInfoDictionary;
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;
@end

NS_ASSUME_NONNULL_END

#define NSLocalizedString(key, comment)                                                            \
  [NSBundle.mainBundle localizedStringForKey:(key) value:@"" table:nil]
#define NSLocalizedStringFromTable(key, tbl, comment)                                              \
  [NSBundle.mainBundle localizedStringForKey:(key) value:@"" table:(tbl)]
#define NSLocalizedStringFromTableInBundle(key, tbl, bundle, comment)                              \
  [bundle localizedStringForKey:(key) value:@"" table:(tbl)]
#define NSLocalizedStringWithDefaultValue(key, tbl, bundle, val, comment)                          \
  [bundle localizedStringForKey:(key) value:(val)table:(tbl)]

#endif
