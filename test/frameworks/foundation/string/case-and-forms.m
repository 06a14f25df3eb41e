// Case, normal forms and transforms follow Unicode, and a locale only if one is given.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {
    EXPECT_TEXT("STRASSE İ I 𐐀", @"straße İ i 𐐨".uppercaseString);
    EXPECT_TEXT("οδος i", @"ΟΔΟΣ I".lowercaseString);
    EXPECT_TEXT("Élan O'neil A-B", @"éLAN o'NEIL a-b".capitalizedString);
    EXPECT(@"é".decomposedStringWithCanonicalMapping.length == 2);
    EXPECT_TEXT("é", @"e\u0301".precomposedStringWithCanonicalMapping);
    EXPECT([[@"a😄" substringToIndex:2].uppercaseString characterAtIndex:1] == 0xd83d);
    EXPECT_TEXT("", @"".uppercaseString);

    NSLocale *turkish = [NSLocale localeWithLocaleIdentifier:@"tr"];
    EXPECT_TEXT("İ", [@"i" uppercaseStringWithLocale:turkish]);
    EXPECT_TEXT("İii Iıı", [@"iii III" capitalizedStringWithLocale:turkish]);
    EXPECT_TEXT("A.B 49Ers Ss", @"a.b 49ERS ß".capitalizedString);
    EXPECT_TEXT("fi2", @"ﬁ²".precomposedStringWithCompatibilityMapping);
    NSStringCompareOptions all =
        NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch | NSWidthInsensitiveSearch;
    EXPECT_TEXT("essaが", [@"ÉßＡが" stringByFoldingWithOptions:all locale:nil]);
    EXPECT_TEXT("ıi", [@"Iİ" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:turkish]);
    EXPECT_TEXT("Ecole", [@"École" stringByApplyingTransform:NSStringTransformStripDiacritics
                                                     reverse:NO]);
    EXPECT_TEXT("a\\N{DOG FACE}", [@"a🐶" stringByApplyingTransform:NSStringTransformToUnicodeName
                                                            reverse:NO]);
    EXPECT_TEXT("a🐶", [@"a\\N{DOG FACE}" stringByApplyingTransform:NSStringTransformToUnicodeName
                                                            reverse:YES]);
    EXPECT_TEXT("é", [@"&#xE9;" stringByApplyingTransform:NSStringTransformToXMLHex reverse:YES]);
    EXPECT_TEXT("ひ", [@"ヒ" stringByApplyingTransform:NSStringTransformHiraganaToKatakana
                                               reverse:YES]);
    EXPECT(![@"a" stringByApplyingTransform:@"No-Such" reverse:NO]);
  }
  return failures;
}
