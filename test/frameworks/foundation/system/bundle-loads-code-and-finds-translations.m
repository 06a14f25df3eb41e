// A bundle in a Mac's layout gives its class, its resources and the user's language.
// RUN: rm -rf %t.dir && mkdir -p %t.dir/P.xctest/Contents/MacOS && cd %t.dir
// RUN: %objc -DPLUGIN -shared -fPIC %s -o P.xctest/Contents/MacOS/P
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && env XDG_CONFIG_HOME=%t.dir %run %t -AppleLanguages '(de-AT)'
#import "expect.h"

#ifdef PLUGIN
@interface Plugin : NSObject
@end

@implementation Plugin
@end
#else
static void put(NSString *name, NSString *text) {
  NSString *path = [@"P.xctest/Contents" stringByAppendingPathComponent:name];
  [NSFileManager.defaultManager createDirectoryAtPath:path.stringByDeletingLastPathComponent
                          withIntermediateDirectories:YES
                                           attributes:nil
                                                error:NULL];
  EXPECT([text writeToFile:path atomically:NO encoding:NSUTF16StringEncoding error:NULL]);
}

int main(void) {
  @autoreleasepool {
    put(@"Info.plist", @"{ CFBundleIdentifier = org.example.p; CFBundleDevelopmentRegion = en; }");
    put(@"Resources/en.lproj/Localizable.strings", @"yes = Yes;");
    put(@"Resources/en.lproj/help.txt", @"");
    put(@"Resources/de.lproj/Localizable.strings", @"yes = Ja;");

    NSBundle *bundle = [NSBundle bundleWithPath:@"P.xctest"];
    EXPECT(bundle && !bundle.loaded);
    EXPECT_TEXT("Plugin", bundle.principalClass);
    EXPECT(bundle.loaded && [NSBundle bundleForClass:NSClassFromString(@"Plugin")] == bundle);
    EXPECT([NSBundle bundleWithIdentifier:@"org.example.p"] == bundle);
    EXPECT_TEXT("Ja", NSLocalizedStringFromTableInBundle(@"yes", nil, bundle, ));
    EXPECT_TEXT("no", NSLocalizedStringFromTableInBundle(@"no", nil, bundle, ));
    EXPECT([[bundle pathForResource:@"help" ofType:@"txt"] hasSuffix:@"/en.lproj/help.txt"]);
    EXPECT_TEXT("yes", NSLocalizedString(@"yes", ));
    EXPECT([NSBundle.mainBundle.executablePath.lastPathComponent
        isEqual:NSProcessInfo.processInfo.processName]);
  }
  return failures;
}
#endif
