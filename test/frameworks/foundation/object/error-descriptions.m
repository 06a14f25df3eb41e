// An error's texts come from its user info, its domain's provider, or the domain itself.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSError *error(NSString *domain, NSInteger code, NSDictionary *info) {
  return [NSError errorWithDomain:domain code:code userInfo:info];
}

int main(void) {
  @autoreleasepool {
    NSError *missing = error(NSCocoaErrorDomain, NSFileReadNoSuchFileError,
                             @{NSFilePathErrorKey : @"/a/100%.txt"});
    EXPECT_TEXT("The file “100%.txt” couldn’t be opened because there is no such file.",
                missing.localizedDescription);
    EXPECT_TEXT("The file doesn’t exist.", missing.localizedFailureReason);
    EXPECT_TEXT("The operation couldn’t be completed. (Cocoa error 9.)",
                error(NSCocoaErrorDomain, 9, nil).localizedDescription);
    EXPECT_TEXT("Error Domain=NSPOSIXErrorDomain Code=2 \"No such file or directory\"",
                error(NSPOSIXErrorDomain, ENOENT, nil));
    EXPECT_TEXT("Error Domain=Shop Code=1 \"(null)\"", error(@"Shop", 1, nil));
    NSError *bare = error(@"Shop", 3, nil);
    EXPECT_TEXT("The operation couldn’t be completed. (Shop error 3.)", bare.localizedDescription);
    EXPECT_TEXT("Error Domain=Shop Code=4 \"Closed\" UserInfo={NSLocalizedDescription=Closed}",
                error(@"Shop", 4, @{NSLocalizedDescriptionKey : @"Closed"}));
    NSString *nested = error(@"Till", 5, @{NSUnderlyingErrorKey : bare}).description;
    EXPECT([nested containsString:@" UserInfo={NSUnderlyingError=0x"]);
    EXPECT([nested hasSuffix:@" {Error Domain=Shop Code=3 \"(null)\"}}"]);

    [NSError setUserInfoValueProviderForDomain:@"Shop"
                                      provider:^id(NSError *failure, NSString *key) {
                                        return @{
                                          NSLocalizedFailureReasonErrorKey : @"It is shut.",
                                          NSHelpAnchorErrorKey : @"hours"
                                        }[key];
                                      }];
    NSError *shut = error(
        @"Shop", 1, @{NSLocalizedFailureErrorKey : @"No figs.", NSUnderlyingErrorKey : missing});
    EXPECT_TEXT("No figs. It is shut.", shut.localizedDescription);
    EXPECT([shut.helpAnchor isEqual:@"hours"] && shut.underlyingErrors[0] == missing);
    EXPECT_RAISES(NSInvalidArgumentException, "domain", error(nothing(), 1, nil));
    NSError *refusal;
    EXPECT(![NSRegularExpression regularExpressionWithPattern:@"(" options:0 error:&refusal]);
    EXPECT_TEXT("The value “(” is invalid.", refusal.localizedDescription);
  }
  return failures;
}
