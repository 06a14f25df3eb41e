// NSTask gives a program its arguments, environment, folder and streams, and reports its end.
// RUN: %objc -fobjc-arc %s -o %t && %run %t
#import "expect.h"

static void pipesCarryText(void) {
  NSTask *task = [NSTask new];
  NSPipe *input = [NSPipe pipe], *output = [NSPipe pipe];
  task.launchPath = @"/bin/sh";
  task.arguments = @[ @"-c", @"read line; echo $line $FRUIT \"$0\"; pwd >&2; exit 3", @"a  b" ];
  task.environment = @{@"FRUIT" : @"pear"};
  task.currentDirectoryPath = @"/";
  task.standardInput = input;
  task.standardOutput = task.standardError = output;
  __block int notices = 0;
  id observer =
      [NSNotificationCenter.defaultCenter addObserverForName:NSTaskDidTerminateNotification
                                                      object:task
                                                       queue:nil
                                                  usingBlock:^(NSNotification *notice) {
                                                    notices++;
                                                  }];
  [task launch];
  EXPECT_RAISES(NSInvalidArgumentException, "still running", task.terminationStatus);
  [input.fileHandleForWriting writeData:[@"ripe\n" dataUsingEncoding:NSUTF8StringEncoding]];
  NSData *printed = [output.fileHandleForReading readDataToEndOfFile];
  [task waitUntilExit];
  EXPECT_TEXT("ripe pear a  b\n/\n", [[NSString alloc] initWithData:printed
                                                           encoding:NSUTF8StringEncoding]);
  EXPECT(task.terminationStatus == 3 && notices == 1);
  [NSNotificationCenter.defaultCenter removeObserver:observer];
}

static void handlerSeesTheSignal(void) {
  dispatch_semaphore_t ended = dispatch_semaphore_create(0);
  NSTask *task = [NSTask new];
  task.executableURL = [NSURL fileURLWithPath:@"/bin/cat"];
  task.standardInput = [NSPipe pipe];
  task.terminationHandler = ^(NSTask *finished) {
    dispatch_semaphore_signal(ended);
  };
  EXPECT([task launchAndReturnError:NULL]);
  [task terminate];
  dispatch_semaphore_wait(ended, DISPATCH_TIME_FOREVER);
  EXPECT(task.terminationReason == NSTaskTerminationReasonUncaughtSignal);
  EXPECT(task.terminationStatus == SIGTERM);
}

int main(void) {
  @autoreleasepool {
    pipesCarryText();
    handlerSeesTheSignal();
    EXPECT_RAISES(NSInvalidArgumentException, "launch path not accessible",
                  [NSTask launchedTaskWithLaunchPath:@"/no/such/program" arguments:@[]]);
  }
  return failures;
}
