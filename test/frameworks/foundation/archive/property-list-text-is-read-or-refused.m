// Text is read however it was saved. A fault names its line, and XML may define no entity.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && %run %t
#import "expect.h"

#import "Inputs/bytes.h"

static NSString *fault;

static id parse(NSData *data) {
  NSError *error = nil;
  id plist = [NSPropertyListSerialization propertyListWithData:data
                                                       options:0
                                                        format:NULL
                                                         error:&error];
  fault = error.code == NSPropertyListReadCorruptError ? error.userInfo[NSDebugDescriptionErrorKey]
                                                       : nil;
  return plist;
}

#define EXPECT_FAULT(expected, text) EXPECT_TEXT(expected, parse(BYTES(text)) ?: fault)

static void dataNeedsBothItsTags(void) {
  id (^read)(NSString *) = ^(NSString *text) {
    return [NSPropertyListSerialization
        propertyListWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                     options:0
                      format:NULL
                       error:NULL];
  };
  EXPECT([read(@"<plist><data></data></plist>") isEqual:[NSData data]]);
  EXPECT(!read(@"<plist><data/></plist>"));
}

int main(void) {
  @autoreleasepool {
    dataNeedsBothItsTags();
    id project = parse(BYTES("// !$*UTF8*$!\r\n{ a /* b */ = (x.m, \"é\\U00e9\\n\", <0aFF>, ); }"));
    EXPECT([project isEqual:@{@"a" : @[ @"x.m", @"éé\n", BYTES("\x0a\xff") ]}]);
    id strings =
        parse([@"/* c */\r\n\"k\" = \"ü\";\r\nsame;" dataUsingEncoding:NSUTF16StringEncoding]);
    EXPECT([strings isEqual:@{@"k" : @"ü", @"same" : @"same"}]);
    EXPECT([parse(BYTES("/* nothing */")) isEqual:@{}]);
    EXPECT_FAULT("Missing ';' on line 3", "{\r\na = b\r\nc = d; }");
    EXPECT_FAULT("Unterminated quoted string starting on line 2", "(\n\"a\n\n");

    EXPECT_TEXT(
        "<a\r\n&b\1",
        parse(
            BYTES("\xef\xbb\xbf\n<?xml "
                  "version='1.0'?>\r\n<plist><string>&lt;a\r\n<![CDATA[&]]>b\1</string></plist>")));
    EXPECT_TEXT("\x1b\2é", parse(BYTES("<string>&#x1b;&#2;&#233;</string>")));
    EXPECT_TEXT("é",
                parse(BYTES("<?xml version='1.0' encoding='ISO-8859-1'?><string>\xe9</string>")));
    EXPECT_FAULT("Found non-key inside <dict> on line 2", "<dict>\n<true/></dict>");
    EXPECT_FAULT("Could not interpret the integer on line 1",
                 "<integer>18446744073709551616</integer>");
    EXPECT_FAULT("Refused to define the entity e on line 1",
                 "<!DOCTYPE plist [<!ENTITY e SYSTEM 'other.txt'>]><string>&e;</string>");

    // An array whose one member is itself.
    EXPECT_FAULT(
        "Too many nested arrays or dictionaries, or one that contains itself",
        "bplist00\xa1\0\x08\0\0\0\0\0\0\1\1\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0a");
  }
  return failures;
}
