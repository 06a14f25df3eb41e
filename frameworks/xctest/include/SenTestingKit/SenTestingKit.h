// The names of XCTest's predecessor, over XCTest. An assertion's description may be nil.
#ifndef ORCHARD_XCTEST_SENTESTINGKIT_H
#define ORCHARD_XCTEST_SENTESTINGKIT_H

#include <XCTest/XCTest.h>

OBJC_VISIBLE
@interface SenTestCase : XCTestCase
@property(readonly) SEL selector;
- (void)failWithException:(NSException *)exception;
- (void)raiseAfterFailure;
@end

@compatibility_alias SenTest XCTest;
@compatibility_alias SenTestSuite XCTestSuite;
@compatibility_alias SenTestRun XCTestRun;

XCT_EXPORT NSExceptionName const SenTestFailureException;
XCT_EXPORT NSString *const SenTestFilenameKey, *const SenTestLineNumberKey;

@interface NSException (SenTestFailure)
+ (NSException *)failureInFile:(NSString *)filename
                        atLine:(int)lineNumber
               withDescription:(NSString *)format, ...;
@property(readonly) NSString *filename;
@property(readonly) NSNumber *lineNumber;
@end

XCT_EXPORT NSString *STComposeString(NSString *format, ...);
#define _STMessage(...) @"%@", STComposeString(__VA_ARGS__)

#define STFail(...) _XCTPrimitiveFail(nil, _STMessage(__VA_ARGS__))
#define STAssertNil(e, ...) _XCTPrimitiveAssertNil(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertNotNil(e, ...) _XCTPrimitiveAssertNotNil(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertTrue(e, ...) _XCTPrimitiveAssertTrue(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertFalse(e, ...) _XCTPrimitiveAssertFalse(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertTrueNoThrow STAssertTrue
#define STAssertFalseNoThrow STAssertFalse
#define STAssertEqualObjects(a, b, ...)                                                            \
  _XCTPrimitiveAssertEqualObjects(nil, a, @ #a, b, @ #b, _STMessage(__VA_ARGS__))
// It compares types and bytes, and so takes structs too.
#define STAssertEquals(a, b, ...)                                                                  \
  _XCT_COMPARE(nil, a, @ #a, b, @ #b, "equal to", (![_STBox(_xctA) isEqualToValue:_STBox(_xctB)]), \
               "is not equal to", _STMessage(__VA_ARGS__))
#define _STBox(variable)                                                                           \
  [NSValue value:(const void *)&variable withObjCType:@encode(__typeof__(variable))]
#define STAssertEqualsWithAccuracy(a, b, accuracy, ...)                                            \
  _XCTPrimitiveAssertEqualWithAccuracy(nil, a, @ #a, b, @ #b, accuracy, @ #accuracy,               \
                                       _STMessage(__VA_ARGS__))
#define STAssertThrows(e, ...) _XCTPrimitiveAssertThrows(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertThrowsSpecific(e, Class, ...)                                                      \
  _XCTPrimitiveAssertThrowsSpecific(nil, e, @ #e, Class, _STMessage(__VA_ARGS__))
#define STAssertThrowsSpecificNamed(e, Class, name, ...)                                           \
  _XCTPrimitiveAssertThrowsSpecificNamed(nil, e, @ #e, Class, name, _STMessage(__VA_ARGS__))
#define STAssertNoThrow(e, ...) _XCTPrimitiveAssertNoThrow(nil, e, @ #e, _STMessage(__VA_ARGS__))
#define STAssertNoThrowSpecific(e, Class, ...)                                                     \
  _XCTPrimitiveAssertNoThrowSpecific(nil, e, @ #e, Class, _STMessage(__VA_ARGS__))
#define STAssertNoThrowSpecificNamed(e, Class, name, ...)                                          \
  _XCTPrimitiveAssertNoThrowSpecificNamed(nil, e, @ #e, Class, name, _STMessage(__VA_ARGS__))

#endif
