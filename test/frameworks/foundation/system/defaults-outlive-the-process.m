// Defaults are saved without -synchronize, and lie between the arguments and the registered ones.
// RUN: rm -rf %t.dir && %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t
// RUN: env XDG_CONFIG_HOME=%t.dir %run %t
// RUN: env XDG_CONFIG_HOME=%t.dir %run %t -second YES -list '(a, b)'
#import "../kvo/Inputs/recorder.h"

int main(void) {
  @autoreleasepool {
    NSUserDefaults *defaults = NSUserDefaults.standardUserDefaults;
    [defaults registerDefaults:@{@"count" : @1, @"colour" : @"red"}];
    NSURL *url = [NSURL URLWithString:@"scheme:rest"];
    if (![defaults boolForKey:@"second"]) {
      EXPECT([defaults integerForKey:@"count"] == 1);
      [defaults setInteger:2 forKey:@"count"];
      [defaults setObject:@[ @"c" ] forKey:@"list"];
      [defaults setURL:url forKey:@"url"];
      EXPECT_RAISES(NSInvalidArgumentException, "non-property list",
                    [defaults setObject:url forKey:@"url"]);
      return failures;
    }
    EXPECT_TEXT("2", [defaults stringForKey:@"count"]);
    EXPECT_TEXT("red", [defaults stringForKey:@"colour"]);
    EXPECT_LIST("a|b", [defaults stringArrayForKey:@"list"]);
    EXPECT([[defaults URLForKey:@"url"] isEqual:url]);
    [defaults removeObjectForKey:@"count"];
    EXPECT([defaults integerForKey:@"count"] == 1 && [defaults synchronize]);
    EXPECT([defaults stringArrayForKey:@"AppleLanguages"].count > 0);

    Recorder *recorder = [Recorder new];
    [defaults addObserver:recorder forKeyPath:@"count" options:BOTH context:NULL];
    [[NSUserDefaults new] setInteger:3 forKey:@"count"];
    EXPECT_TEXT("count 1>3", [recorder take]);
    [defaults removeObserver:recorder forKeyPath:@"count"];
  }
  return failures;
}
