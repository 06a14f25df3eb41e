// NSData's bytes can be replaced, found and written as base64.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && %run %t
#import "expect.h"

#import "../archive/Inputs/bytes.h"

static NSData *decode(NSString *text, NSDataBase64DecodingOptions options) {
  return [[NSData alloc] initWithBase64EncodedString:text options:options];
}

int main(void) {
  @autoreleasepool {
    NSMutableData *data = [BYTES("abc") mutableCopy];
    for (int i = 0; i < 4; i++)
      [data appendData:data];
    [data replaceBytesInRange:NSMakeRange(1, 40) withBytes:"--" length:2];
    EXPECT_TEXT("a--cabcabc", textOf(data));
    NSRange all = NSMakeRange(0, data.length);
    EXPECT([data rangeOfData:BYTES("ca") options:0 range:all].location == 3);
    EXPECT([data rangeOfData:BYTES("ca") options:NSDataSearchBackwards range:all].location == 6);
    EXPECT([data rangeOfData:BYTES("a-") options:NSDataSearchBackwards range:all].location == 0);
    EXPECT([data rangeOfData:BYTES("ca") options:NSDataSearchAnchored range:all].location ==
           NSNotFound);
    EXPECT_RAISES(NSRangeException, "exceeds data length 10",
                  [data subdataWithRange:NSMakeRange(9, 2)]);
    EXPECT_TEXT("{length = 2, bytes = 0x01ff}", BYTES("\1\xff"));

    EXPECT_TEXT("Zm9vYg==", [BYTES("foob") base64EncodedStringWithOptions:0]);
    EXPECT_TEXT("fooba", textOf(decode(@"Zm9vYmE=", 0)));
    EXPECT_TEXT("fooba", textOf(decode(@"Zm9vYmE===", 0)));
    EXPECT_TEXT("hi",
                textOf([NSData
                    dataWithContentsOfURL:[NSURL URLWithString:@"data:text/plain;base64,aGk="]]));
    EXPECT_TEXT("a b", textOf([NSData dataWithContentsOfURL:[NSURL URLWithString:@"data:,a%20b"]]));
    EXPECT(!decode(@"Zm9vYmE", 0) && !decode(@"Zm9v\nYmE=", 0));
    EXPECT_TEXT("fooba",
                textOf(decode(@"Zm9v\nYmE=", NSDataBase64DecodingIgnoreUnknownCharacters)));
    NSString *lines = [[NSMutableData dataWithLength:96]
        base64EncodedStringWithOptions:NSDataBase64Encoding64CharacterLineLength];
    EXPECT(lines.length == 130 && [lines rangeOfString:@"\r\n"].location == 64);
  }
  return failures;
}
