// JSON keeps every digit, is laid out as on a Mac, and names the place of a fault.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && %run %t
#import "expect.h"

#import "Inputs/bytes.h"

static NSError *error;

static id parse(NSData *data) {
  NSError *failure = nil;
  id object = [NSJSONSerialization JSONObjectWithData:data options:0 error:&failure];
  error = failure;
  return object;
}

static NSString *print(id object, NSJSONWritingOptions options) {
  return textOf([NSJSONSerialization dataWithJSONObject:object options:options error:NULL]);
}

#define NUMBERS "[18446744073709551615,-9223372036854775808,1.2345678901234567890123,0.5,true,null]"

int main(void) {
  @autoreleasepool {
    EXPECT_TEXT(NUMBERS, print(parse(BYTES(NUMBERS)), 0));
    EXPECT_TEXT("[\"a\\/\\n\\u0000😀\"]",
                print(parse(BYTES("[\"a/\\n\\u0000\\ud83d\\ude00\"]")), 0));
    EXPECT_TEXT("{\n  \"a2\" : [\n\n  ],\n  \"a10\" : [\n    1\n  ]\n}",
                print(
                    @{@"a10" : @[ @1 ],
                      @"a2" : @[]},
                    NSJSONWritingPrettyPrinted | NSJSONWritingSortedKeys));
    EXPECT_TEXT("[{\"a\":1},\",]\"]", print(parse(BYTES("[{\"a\":1,},\",]\", ]")), 0));
    for (NSNumber *encoding in @[
           @(NSUTF16StringEncoding), @(NSUTF16BigEndianStringEncoding), @(NSUTF32StringEncoding),
           @(NSUTF32LittleEndianStringEncoding)
         ])
      EXPECT_LIST("é", parse([@"[\"é\"]" dataUsingEncoding:encoding.unsignedIntegerValue]));
    EXPECT_LIST("1", parse(BYTES("\xef\xbb\xbf[1]\r\n")));

    EXPECT(!parse(BYTES("[1,\n x]")) && error.code == 3840);
    EXPECT_TEXT("Invalid value around line 2, column 1.",
                error.userInfo[NSDebugDescriptionErrorKey]);
    for (NSData *bad in @[
           BYTES(""), BYTES("1"), BYTES("[,]"), BYTES("[1,,]"), BYTES("[1] 2"),
           BYTES("[\"\\ud800\"]"), BYTES("[\"\xff\"]"), BYTES("[1e999]"), BYTES("{\"a\":")
         ])
      EXPECT(!parse(bad) && error.code == 3840);
    NSString *deep = [@"" stringByPaddingToLength:100000 withString:@"[" startingAtIndex:0];
    EXPECT(!parse([deep dataUsingEncoding:NSUTF8StringEncoding]));
    EXPECT([error.userInfo[NSDebugDescriptionErrorKey] hasPrefix:@"Too many nested"]);
    EXPECT_RAISES(NSInvalidArgumentException, "(NaN)", print(@[ @(NAN) ], 0));
    EXPECT_RAISES(NSInvalidArgumentException, "non-string", print(@{@1 : @2}, 0));
    for (NSString *text in @[ @"[1\f]", @"[1] \"" ])
      EXPECT(![NSJSONSerialization JSONObjectWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                                              options:0
                                                error:NULL]);
  }
  return failures;
}
