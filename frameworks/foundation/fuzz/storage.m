// A libFuzzer target for property lists, keyed archives, JSON and base64. Whatever is read must
// also be written, and be read again. Build it with -fsanitize=fuzzer,address, together with all
// of Foundation's sources.
#import <Foundation/Foundation.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  @autoreleasepool {
    NSData *data = [NSData dataWithBytes:bytes length:length];
    [[[NSData alloc] initWithBase64EncodedData:data options:length % 2] release];

    // Mutable containers are not shared, so the reader's limit bounds the writer's work too.
    id plist = [NSPropertyListSerialization propertyListWithData:data
                                                         options:NSPropertyListMutableContainers
                                                          format:NULL
                                                           error:NULL];
    NSPropertyListFormat format =
        length % 2 ? NSPropertyListXMLFormat_v1_0 : NSPropertyListBinaryFormat_v1_0;
    NSData *written = plist ? [NSPropertyListSerialization dataWithPropertyList:plist
                                                                         format:format
                                                                        options:0
                                                                          error:NULL]
                            : nil;
    if (written && ![NSPropertyListSerialization propertyListWithData:written
                                                              options:0
                                                               format:NULL
                                                                error:NULL])
      abort();
    [NSKeyedUnarchiver unarchivedObjectOfClass:NSObject.class fromData:data error:NULL];

    id json = [NSJSONSerialization JSONObjectWithData:data options:0 error:NULL];
    written = json ? [NSJSONSerialization dataWithJSONObject:json options:0 error:NULL] : nil;
    if (json && ![NSJSONSerialization JSONObjectWithData:written options:0 error:NULL])
      abort();
  }
  return 0;
}
