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
    put(@"Resources/de.lproj/Localizable.stringsdict",
        @"found = { NSStringLocalizedFormatKey = \"%@: %#@files@, %#@hours@\";"
        @" files = { NSStringFormatValueTypeKey = lu; zero = nichts; one = \"%lu Datei\";"
        @"           other = \"%lu Dateien in %1$@\"; };"
        @" hours = { NSStringFormatValueTypeKey = f; one = Stunde; other = \"%.1f Stunden\"; }; "
        @"};");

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
    NSString *found = [bundle localizedStringForKey:@"found" value:nil table:nil];
    EXPECT_TEXT("a: nichts, Stunde", [NSString stringWithFormat:found, @"a", 0UL, 1.0]);
    EXPECT_TEXT("a: 1 Datei, 1.5 Stunden", [NSString stringWithFormat:found, @"a", 1UL, 1.5]);
    EXPECT_TEXT("a: 2 Dateien in a, Stunde", [NSString stringWithFormat:found, @"a", 2UL, 1.0]);
  }
  return failures;
}
#endif
