// The assertions. Each evaluates its operands once, and takes an optional format and arguments for
// its message. They work in any function and on any thread, and report to the test that is running.
#ifndef ORCHARD_XCTEST_XCTESTASSERTIONS_H
#define ORCHARD_XCTEST_XCTESTASSERTIONS_H

#include <XCTest/XCTestAssertionsImpl.h>

#define XCTFail(...) _XCTPrimitiveFail(nil, __VA_ARGS__)

#define XCTAssert(e, ...) _XCTPrimitiveAssertTrue(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertTrue(e, ...) _XCTPrimitiveAssertTrue(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertFalse(e, ...) _XCTPrimitiveAssertFalse(nil, e, @ #e, __VA_ARGS__)

// Objects.
#define XCTAssertNil(e, ...) _XCTPrimitiveAssertNil(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertNotNil(e, ...) _XCTPrimitiveAssertNotNil(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertEqualObjects(a, b, ...)                                                           \
  _XCTPrimitiveAssertEqualObjects(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...)                                                        \
  _XCTPrimitiveAssertNotEqualObjects(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertIdentical(a, b, ...)                                                              \
  _XCTPrimitiveAssertIdentical(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...)                                                           \
  _XCTPrimitiveAssertNotIdentical(nil, a, @ #a, b, @ #b, __VA_ARGS__)

// Anything that C's operators compare.
#define XCTAssertEqual(a, b, ...) _XCTPrimitiveAssertEqual(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) _XCTPrimitiveAssertNotEqual(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...)                                                            \
  _XCTPrimitiveAssertGreaterThan(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...)                                                     \
  _XCTPrimitiveAssertGreaterThanOrEqual(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertLessThan(a, b, ...) _XCTPrimitiveAssertLessThan(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...)                                                        \
  _XCTPrimitiveAssertLessThanOrEqual(nil, a, @ #a, b, @ #b, __VA_ARGS__)
#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...)                                            \
  _XCTPrimitiveAssertEqualWithAccuracy(nil, a, @ #a, b, @ #b, accuracy, @ #accuracy, __VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...)                                         \
  _XCTPrimitiveAssertNotEqualWithAccuracy(nil, a, @ #a, b, @ #b, accuracy, @ #accuracy, __VA_ARGS__)

// Exceptions.
#define XCTAssertThrows(e, ...) _XCTPrimitiveAssertThrows(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertThrowsSpecific(e, Class, ...)                                                     \
  _XCTPrimitiveAssertThrowsSpecific(nil, e, @ #e, Class, __VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(e, Class, name, ...)                                          \
  _XCTPrimitiveAssertThrowsSpecificNamed(nil, e, @ #e, Class, name, __VA_ARGS__)
#define XCTAssertNoThrow(e, ...) _XCTPrimitiveAssertNoThrow(nil, e, @ #e, __VA_ARGS__)
#define XCTAssertNoThrowSpecific(e, Class, ...)                                                    \
  _XCTPrimitiveAssertNoThrowSpecific(nil, e, @ #e, Class, __VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(e, Class, name, ...)                                         \
  _XCTPrimitiveAssertNoThrowSpecificNamed(nil, e, @ #e, Class, name, __VA_ARGS__)

#endif
