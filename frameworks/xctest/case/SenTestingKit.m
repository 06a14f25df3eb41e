#include "case/internal.h"

#include <SenTestingKit/SenTestingKit.h>

NSExceptionName const SenTestFailureException = @"SenTestFailureException";
NSString *const SenTestFilenameKey = @"SenTestFilenameKey";
NSString *const SenTestLineNumberKey = @"SenTestLineNumberKey";

static NSString *compose(NSString *format, va_list arguments) {
  return format ? [[NSString alloc] initWithFormat:format arguments:arguments] : @"";
}

NSString *STComposeString(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *text = compose(format, arguments);
  va_end(arguments);
  return text;
}

@implementation NSException (SenTestFailure)

+ (NSException *)failureInFile:(NSString *)filename
                        atLine:(int)lineNumber
               withDescription:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = compose(format, arguments);
  va_end(arguments);
  return [self exceptionWithName:SenTestFailureException
                          reason:reason
                        userInfo:@{
                          SenTestFilenameKey : filename ?: @"<unknown>",
                          SenTestLineNumberKey : @(lineNumber)
                        }];
}

- (NSString *)filename {
  return self.userInfo[SenTestFilenameKey];
}
- (NSNumber *)lineNumber {
  return self.userInfo[SenTestLineNumberKey];
}

@end

@implementation SenTestCase

- (SEL)selector {
  return self.invocation.selector;
}
- (void)raiseAfterFailure {
  self.continueAfterFailure = NO;
}

- (void)failWithException:(NSException *)exception {
  [self recordIssue:makeIssue(XCTIssueTypeAssertionFailure, exception.reason, exception.filename,
                              exception.lineNumber.unsignedIntegerValue)];
}

@end
