#import <Foundation/NSData.h>
#import <Foundation/NSHFSFileTypes.h>
#import <Foundation/NSString.h>
#include <libkern/OSByteOrder.h>

NSString *NSFileTypeForHFSTypeCode(OSType code) {
  char text[6] = {[0] = '\'', [5] = '\''};
  OSWriteBigInt32(text, 1, code);
  return [[[NSString alloc] initWithBytes:text
                                   length:sizeof text
                                 encoding:NSMacOSRomanStringEncoding] autorelease];
}

OSType NSHFSTypeCodeFromFileType(NSString *type) {
  NSData *data = [type dataUsingEncoding:NSMacOSRomanStringEncoding];
  const char *text = data.bytes;
  return data.length == 6 && text[0] == '\'' && text[5] == '\'' ? OSReadBigInt32(text, 1) : 0;
}
