// A URL gives its parts, resolves against its base, and changes its path.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

int main(void) {
  @autoreleasepool {

    NSURL *url = [NSURL URLWithString:@"https://m%65:pw@[::1]:80/a%20b/c.tar.gz/?q=%20#top"];
    EXPECT_LIST("https|me|pw|::1|80|/a b/c.tar.gz|q=%20|top|gz", (@[
                  url.scheme, url.user, url.password, url.host, url.port, url.path, url.query,
                  url.fragment, url.pathExtension
                ]));
    EXPECT(![NSURL URLWithString:@"a b"] && ![NSURL URLWithString:@"%zz"] &&
           ![NSURL URLWithString:@"mailto:a"].path);
    EXPECT_TEXT("x:/%C3%A9%20%20", [NSURL URLWithString:@"x:/é %20" encodingInvalidCharacters:YES]);

    NSURL *base = [NSURL URLWithString:@"http://a/b/c/d?q"];
    NSDictionary *resolved = @{
      @"g" : @"http://a/b/c/g",
      @"../g/." : @"http://a/b/g/",
      @"//g" : @"http://g",
      @"#s" : @"http://a/b/c/d?q#s",
      @"/g" : @"http://a/g",
      @"x:y" : @"x:y"
    };
    for (NSString *reference in resolved)
      EXPECT_TEXT([resolved[reference] UTF8String],
                  [NSURL URLWithString:reference relativeToURL:base].absoluteString);
    EXPECT_TEXT("http://a/b/c/d/e%3F?q", [base URLByAppendingPathComponent:@"e?"]);
    EXPECT_TEXT("http://a/b/c/?q", base.URLByDeletingLastPathComponent);
    EXPECT_TEXT("http://a/b/c/d.x?q", [base URLByAppendingPathExtension:@"x"]);
    EXPECT_TEXT("http://a/x", [[NSURL URLWithString:@"http://a"] URLByAppendingPathComponent:@"x"]);

    EXPECT_TEXT("http://a/b", [NSURL URLWithString:@"http://a/../b/./c/.."].standardizedURL);

    NSURL *file = [NSURL fileURLWithPath:@"/no/100% é#"];
    EXPECT_TEXT("file:///no/100%25%20%C3%A9%23", file);
    EXPECT(file.fileURL && strcmp(file.fileSystemRepresentation, "/no/100% é#") == 0);
    EXPECT([[NSURL fileURLWithPath:@"a:b"].path hasSuffix:@"/a:b"]);
    EXPECT(!@"%ff".stringByRemovingPercentEncoding && !@"%2".stringByRemovingPercentEncoding);
  }
  return failures;
}
