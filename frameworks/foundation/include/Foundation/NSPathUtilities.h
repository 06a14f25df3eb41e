// The user, and the folders that files belong in.
#ifndef ORCHARD_FOUNDATION_NSPATHUTILITIES_H
#define ORCHARD_FOUNDATION_NSPATHUTILITIES_H

#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSSearchPathDirectory) {
  NSApplicationDirectory = 1,
  NSDemoApplicationDirectory,
  NSDeveloperApplicationDirectory,
  NSAdminApplicationDirectory,
  NSLibraryDirectory,
  NSDeveloperDirectory,
  NSUserDirectory,
  NSDocumentationDirectory,
  NSDocumentDirectory,
  NSCoreServiceDirectory,
  NSAutosavedInformationDirectory,
  NSDesktopDirectory,
  NSCachesDirectory,
  NSApplicationSupportDirectory,
  NSDownloadsDirectory,
  NSInputMethodsDirectory,
  NSMoviesDirectory,
  NSMusicDirectory,
  NSPicturesDirectory,
  NSPrinterDescriptionDirectory,
  NSSharedPublicDirectory,
  NSPreferencePanesDirectory,
  NSApplicationScriptsDirectory,
  NSItemReplacementDirectory = 99,
  NSAllApplicationsDirectory,
  NSAllLibrariesDirectory,
  NSTrashDirectory,
};

typedef NS_OPTIONS(NSUInteger, NSSearchPathDomainMask) {
  NSUserDomainMask = 1,
  NSLocalDomainMask = 2,
  NSNetworkDomainMask = 4,
  NSSystemDomainMask = 8,
  NSAllDomainsMask = 0xffff,
};

FOUNDATION_EXPORT NSString *NSUserName(void);
FOUNDATION_EXPORT NSString *NSFullUserName(void);
FOUNDATION_EXPORT NSString *NSHomeDirectory(void);
FOUNDATION_EXPORT NSString *_Nullable NSHomeDirectoryForUser(NSString *_Nullable userName);
FOUNDATION_EXPORT NSString *NSTemporaryDirectory(void);
FOUNDATION_EXPORT NSString *NSOpenStepRootDirectory(void);
FOUNDATION_EXPORT NSArray<NSString *> *
NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory directory,
                                    NSSearchPathDomainMask domainMask, BOOL expandTilde);

@interface NSArray <ObjectType>(NSArrayPathExtensions)
- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)filterTypes;
@end

NS_ASSUME_NONNULL_END

#endif
