// CommonCrypto's digests and HMAC. The expected bytes are the first 16 that Python's hashlib gives.
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"
#import <CommonCrypto/CommonCrypto.h>

static NSString *hex(const unsigned char *bytes) {
  NSMutableString *text = [NSMutableString string];
  for (int i = 0; i < 16; i++)
    [text appendFormat:@"%02x", bytes[i]];
  return text;
}

// The key is longer than any block.
#define CHECK_DIGEST(name, plain, keyed)                                                           \
  do {                                                                                             \
    unsigned char out[CC_##name##_DIGEST_LENGTH], key[200];                                        \
    EXPECT_TEXT(plain, hex(CC_##name("abc", 3, out)));                                             \
    CCHmac(kCCHmacAlg##name, memset(key, 'k', sizeof key), sizeof key, "abc", 3, out);             \
    EXPECT_TEXT(keyed, hex(out));                                                                  \
  } while (0)

int main(void) {
  @autoreleasepool {
    CHECK_DIGEST(MD5, "900150983cd24fb0d6963f7d28e17f72", "7ef8227eb2b17dfa84429313f515c79c");
    CHECK_DIGEST(SHA1, "a9993e364706816aba3e25717850c26c", "825ab55bf90c797c40d1063e4f7599f4");
    CHECK_DIGEST(SHA224, "23097d223405d8228642a477bda255b3", "295dc535ec918d600acea22c2449ac34");
    CHECK_DIGEST(SHA256, "ba7816bf8f01cfea414140de5dae2223", "ce632aa86d6a3fd3c79f06217c0a5065");
    CHECK_DIGEST(SHA384, "cb00753f45a35e8bb5a03d699ac65007", "88d48bad4ff0f4e74f8a79bf94bad626");
    CHECK_DIGEST(SHA512, "ddaf35a193617abacc417349ae204131", "600057e6cba9ce3e078c0ae32f0ba3a7");
    unsigned char mac[CC_SHA1_DIGEST_LENGTH];
    CCHmacContext context;
    CCHmacInit(&context, kCCHmacAlgSHA1, "key", 3);
    CCHmacUpdate(&context, "a", 1);
    CCHmacUpdate(&context, "bc", 2);
    CCHmacFinal(&context, mac);
    EXPECT_TEXT("4fd0b215276ef12f2b3e4c8ecac28114", hex(mac));
  }
  return failures;
}
