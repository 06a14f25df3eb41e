// Streams and file handles move bytes, and report through the run loop.
// RUN: rm -rf %t.dir && mkdir %t.dir && %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && cd %t.dir && %run %t
#import "expect.h"

#import "../archive/Inputs/bytes.h"

@interface Reader : NSObject <NSStreamDelegate>
@property NSMutableArray *log;
@end

@implementation Reader
- (void)stream:(NSStream *)stream handleEvent:(NSStreamEvent)event {
  char text[4] = "";
  if (event == NSStreamEventHasBytesAvailable)
    [(NSInputStream *)stream read:(uint8_t *)text maxLength:3];
  if (event == NSStreamEventEndEncountered)
    [stream close];
  [_log addObject:[NSString stringWithFormat:@"%lu%s", event, text]];
}
- (void)didRead:(NSNotification *)note {
  [_log addObject:textOf(note.userInfo[NSFileHandleNotificationDataItem])];
}
@end

static void runUntil(Reader *reader, NSUInteger entries) {
  while (reader.log.count < entries)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
}

int main(void) {
  @autoreleasepool {
    NSOutputStream *output = [NSOutputStream outputStreamToFileAtPath:@"f" append:NO];
    [output open];
    EXPECT([NSJSONSerialization writeJSONObject:@[ @123 ] toStream:output options:0
                                          error:NULL] == 5);
    [output close];
    NSFileHandle *handle = [NSFileHandle fileHandleForUpdatingAtPath:@"f"];
    [handle seekToFileOffset:2];
    [handle writeData:BYTES("x")];
    EXPECT_TEXT("3]", textOf(handle.readDataToEndOfFile));
    [handle closeFile];
    EXPECT_RAISES(NSFileHandleOperationException, "writeData:", [handle writeData:BYTES("x")]);

    Reader *reader = [Reader new];
    reader.log = [NSMutableArray array];
    NSInputStream *input = [NSInputStream inputStreamWithFileAtPath:@"f"];
    input.delegate = reader;
    [input scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    [input open];
    runUntil(reader, 5);

    NSPipe *pipe = [NSPipe pipe];
    [NSNotificationCenter.defaultCenter
        addObserver:reader
           selector:@selector(didRead:)
               name:NSFileHandleReadToEndOfFileCompletionNotification
             object:nil];
    [pipe.fileHandleForReading readToEndOfFileInBackgroundAndNotify];
    [pipe.fileHandleForWriting writeData:BYTES("piped")];
    [pipe.fileHandleForWriting closeFile];
    runUntil(reader, 6);
    EXPECT_LIST("1|2[1x|23]|2|16|piped", reader.log);

    NSInputStream *missing = [NSInputStream inputStreamWithFileAtPath:@"missing"];
    [missing open];
    EXPECT(missing.streamStatus == NSStreamStatusError && missing.streamError.code == ENOENT);
  }
  return failures;
}
