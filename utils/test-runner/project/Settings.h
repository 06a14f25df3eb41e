// Xcode's build settings. They come in levels: defaults, the project's .xcconfig file, the project,
// the target's file, the target, the command line. All are one list of assignments here. The last
// one whose conditions hold gives a setting its value, and $(inherited) is the one before that.
#ifndef ORCHARD_TEST_RUNNER_SETTINGS_H
#define ORCHARD_TEST_RUNNER_SETTINGS_H

#import "support/support.h"

@interface Settings : NSObject
// What conditions such as [sdk=macosx*] are matched against.
@property(nonatomic) NSString *sdk, *configuration;
// The .xcconfig files that were named and are not there.
@property(readonly) MutableStrings *missingFiles;

// `key` may have conditions. `place` is where the assignment is, for messages.
- (void)assign:(NSString *)key value:(NSString *)value place:(NSString *)place;
// A value that is not expanded, and is one word even if it has spaces.
- (void)assign:(NSString *)name literal:(NSString *)value;
// A project's buildSettings, whose values are strings or arrays of them.
- (void)addLevel:(NSDictionary *)level place:(NSString *)place;

// Empty if it is not set.
- (NSString *)objectForKeyedSubscript:(NSString *)name;
- (Strings *)words:(NSString *)name;
- (BOOL)isOn:(NSString *)name;

// For other text that can refer to settings.
- (NSString *)expand:(NSString *)text place:(NSString *)place;
- (Strings *)expandToWords:(NSString *)text place:(NSString *)place;
@end

@interface Settings (ConfigurationFiles)
- (void)addFile:(NSString *)path;
@end

#endif
