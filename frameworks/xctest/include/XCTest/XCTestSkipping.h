// Ends the test as skipped. Each takes an optional format and arguments, which give the reason.
#ifndef ORCHARD_XCTEST_XCTESTSKIPPING_H
#define ORCHARD_XCTEST_XCTESTSKIPPING_H

#include <XCTest/XCTestAssertionsImpl.h>

XCT_EXPORT void _XCTSkipHandler(const char *file, NSUInteger line, NSString *condition,
                                NSString *format, ...) NS_FORMAT_FUNCTION(4, 5) OBJC_NORETURN;

#define _XCTSkipWhen(holds, condition, ...)                                                        \
  _XCT_STATEMENT(if (holds) _XCTSkipHandler(__FILE__, __LINE__, condition, @"" __VA_ARGS__);)

#define XCTSkip(...) _XCTSkipWhen(1, nil, __VA_ARGS__)
#define XCTSkipIf(expression, ...)                                                                 \
  _XCTSkipWhen((expression), @"(" #expression ") is true", __VA_ARGS__)
#define XCTSkipUnless(expression, ...)                                                             \
  _XCTSkipWhen(!(expression), @"(" #expression ") is false", __VA_ARGS__)

#endif
