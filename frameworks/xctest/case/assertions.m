// The functions behind the assertion macros: the words of a failure, and recording it.
#include "case/internal.h"

#include <Foundation/NSData.h>
#include <XCTest/XCTestSkipping.h>
#include <objc/runtime.h>
#include <string.h>

@implementation _XCTestCaseInterruptionException
@end

@implementation _XCTSkipException
@end

static NSString *withMessage(NSString *condition, NSString *format, va_list arguments) {
  NSString *message = format ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil;
  return message.length ? [NSString stringWithFormat:@"%@ - %@", condition, message] : condition;
}

void _XCTFailureHandler(XCTestCase *test, BOOL expected, const char *file, NSUInteger line,
                        NSString *condition, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *description = withMessage(condition, format, arguments);
  va_end(arguments);
  XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
  reportIssue(test, makeIssue(type, description, @(file), line));
}

void _XCTSkipHandler(const char *file, NSUInteger line, NSString *condition, NSString *format,
                     ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *start =
      condition ? [@"Test skipped: " stringByAppendingString:condition] : @"Test skipped";
  NSString *description = withMessage(start, format, arguments);
  va_end(arguments);
  _XCTSkipException *skip = [[_XCTSkipException alloc] initWithName:@"_XCTSkipFailureException"
                                                             reason:description
                                                           userInfo:nil];
  skip.issue = makeIssue(XCTIssueTypeSystem, description, @(file), line);
  @throw skip;
}

NSString *_XCTFailed(NSString *claim, NSString *format, ...) {
  if (!format)
    return [claim stringByAppendingString:@" failed"];
  va_list arguments;
  va_start(arguments, format);
  NSString *detail = [[NSString alloc] initWithFormat:format arguments:arguments];
  va_end(arguments);
  return [NSString stringWithFormat:@"%@ failed: %@", claim, detail];
}

static NSString *reasonOf(id exception) {
  return [exception respondsToSelector:@selector(reason)] ? [exception reason]
                                                          : [exception description];
}

NSString *_XCTThrew(NSString *claim, id exception) {
  return exception ? _XCTFailed(claim, @"throwing \"%@\"", reasonOf(exception))
                   : _XCTFailed(claim, @"throwing an unknown exception");
}

static NSString *describeKind(NSString *cls, NSString *name) {
  return name  ? [NSString stringWithFormat:@" <%@, \"%@\">", cls, name]
         : cls ? [NSString stringWithFormat:@" <%@>", cls]
               : @"";
}

NSString *_XCTJudgeThrow(NSString *expression, BOOL mustThrow, NSString *cls, NSString *name,
                         BOOL threw, BOOL isOfClass, id exception) {
  if ([exception isKindOfClass:[_XCTestCaseInterruptionException class]])
    @throw exception;
  NSString *actualName = name && [exception respondsToSelector:@selector(name)]
                             ? [(NSException *)exception name]
                             : nil;
  BOOL matches = threw && (!cls || isOfClass) && (!name || [name isEqual:actualName]);
  if (matches == mustThrow)
    return nil;

  NSString *claim =
      [NSString stringWithFormat:@"((%@) %s%@)", expression,
                                 mustThrow ? "throws" : "does not throw", describeKind(cls, name)];
  if (!threw)
    return _XCTFailed(claim, nil);
  if (!cls || !exception)
    return _XCTThrew(claim, exception);
  return _XCTFailed(claim, @"throwing%@ \"%@\"",
                    describeKind(NSStringFromClass([exception class]), actualName),
                    reasonOf(exception));
}

NSString *_XCTDescribeBytes(const void *bytes, const char *type) {
#define DESCRIBE(code, ctype, format)                                                              \
  case code:                                                                                       \
    return [NSString stringWithFormat:format, *(const ctype *)bytes]
  type += strspn(type, "rA");
  switch (*type) {
    DESCRIBE(_C_CHR, signed char, @"%d");
    DESCRIBE(_C_UCHR, unsigned char, @"%u");
    DESCRIBE(_C_SHT, short, @"%d");
    DESCRIBE(_C_USHT, unsigned short, @"%u");
    DESCRIBE(_C_INT, int, @"%d");
    DESCRIBE(_C_UINT, unsigned, @"%u");
    DESCRIBE(_C_LNG_LNG, long long, @"%lld");
    DESCRIBE(_C_ULNG_LNG, unsigned long long, @"%llu");
    DESCRIBE(_C_LNG_DBL, long double, @"%Lg");
  case _C_FLT:
    return @(*(const float *)bytes).description;
  case _C_DBL:
    return @(*(const double *)bytes).description;
  case _C_BOOL:
    return *(const bool *)bytes ? @"YES" : @"NO";
  case _C_ID:
  case _C_CLASS:
    return [NSString stringWithFormat:@"%@", *(__unsafe_unretained const id *)bytes];
  case _C_SEL:
    return @(sel_getName(*(const SEL *)bytes));
  case _C_PTR:
  case _C_CHARPTR:
    return [NSString stringWithFormat:@"%p", *(void *const *)bytes];
  default:
    return [NSValue valueWithBytes:bytes objCType:type].description;
  }
#undef DESCRIBE
}

NSString *_XCTDescriptionForValue(NSValue *value) {
  NSUInteger size;
  NSGetSizeAndAlignment(value.objCType, &size, NULL);
  NSMutableData *bytes = [NSMutableData dataWithLength:size];
  [value getValue:bytes.mutableBytes];
  return _XCTDescribeBytes(bytes.bytes, value.objCType);
}
