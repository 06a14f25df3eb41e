// What the assertions are made of. Test libraries build their own from _XCTPrimitive… and
// _XCTRegisterFailure, so those have Apple's names and arguments.
//
// A failure reads "CLAIM failed: DETAIL - MESSAGE", as in
//   ((count) equal to (3)) failed: ("1") is not equal to ("3") - after one pear
#ifndef ORCHARD_XCTEST_XCTESTASSERTIONSIMPL_H
#define ORCHARD_XCTEST_XCTESTASSERTIONSIMPL_H

#include <Foundation/NSException.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>
#include <XCTest/XCTestDefines.h>

@class XCTestCase;

// Unwinds a test that has been skipped, or has failed without continueAfterFailure.
OBJC_VISIBLE
@interface _XCTestCaseInterruptionException : NSException
@end

// `expected` is NO if the cause was an exception. A nil `test` is the one that is running.
XCT_EXPORT void _XCTFailureHandler(XCTestCase *test, BOOL expected, const char *file,
                                   NSUInteger line, NSString *condition, NSString *format, ...)
    NS_FORMAT_FUNCTION(6, 7);
XCT_EXPORT NSString *_XCTDescriptionForValue(NSValue *value);

// Each gives a failure's text. _XCTFailed takes a nil format for no detail, and _XCTThrew a nil
// exception for one that is no object.
XCT_EXPORT NSString *_XCTFailed(NSString *claim, NSString *format, ...);
XCT_EXPORT NSString *_XCTThrew(NSString *claim, id exception);
// Nil if the outcome is as claimed. `cls` and `name` are nil where any exception counts.
XCT_EXPORT NSString *_XCTJudgeThrow(NSString *expression, BOOL mustThrow, NSString *cls,
                                    NSString *name, BOOL threw, BOOL isOfClass, id exception);
XCT_EXPORT NSString *_XCTDescribeBytes(const void *bytes, const char *type);

#define _XCTRegisterFailure(test, condition, ...)                                                  \
  _XCTFailureHandler(test, YES, __FILE__, __LINE__, condition, @"" __VA_ARGS__)
#define _XCTRegisterUnexpectedFailure(test, condition, ...)                                        \
  _XCTFailureHandler(test, NO, __FILE__, __LINE__, condition, @"" __VA_ARGS__)

// An assertion is an expression, and may be inside another's operand.
#define _XCT_STATEMENT(...) __extension__({ __VA_ARGS__(void) 0; })
#define _XCT_DESCRIBE(variable)                                                                    \
  _XCTDescribeBytes((const void *)&variable, @encode(__typeof__(variable)))

// clang-format off

// `evaluate` is in parentheses. It sets _xctFailure unless the claim holds.
#define _XCT_ASSERT(test, claim, evaluate, ...) _XCT_STATEMENT(                                    \
  NSString *_xctFailure = nil;                                                                     \
  BOOL _xctExpected = NO;                                                                          \
  @try {                                                                                           \
    __extension__ evaluate;                                                                        \
    _xctExpected = YES;                                                                            \
  }                                                                                                \
  @catch (_XCTestCaseInterruptionException *_xctInterruption) { @throw; }                          \
  @catch (id _xctException) { _xctFailure = _XCTThrew(claim, _xctException); }                     \
  @catch (...) { _xctFailure = _XCTThrew(claim, nil); }                                            \
  if (_xctFailure)                                                                                 \
    _XCTFailureHandler(test, _xctExpected, __FILE__, __LINE__, _xctFailure, @"" __VA_ARGS__);)

#define _XCT_CLAIM(a, relation, b) [NSString stringWithFormat:@"((%@) %s (%@))", a, relation, b]
#define _XCT_CLAIM_OF(e, what) [NSString stringWithFormat:@"((%@) %s)", e, what]

#define _XCT_ASSERT_THAT(test, fails, text, what, ...)                                             \
  _XCT_ASSERT(test, _XCT_CLAIM_OF(text, what), ({                                                  \
    if (fails) _xctFailure = _XCTFailed(_XCT_CLAIM_OF(text, what), nil);                           \
  }), __VA_ARGS__)

#define _XCT_COMPARE_OBJECTS(test, a, aText, b, bText, relation, fails, otherwise, ...)            \
  _XCT_ASSERT(test, _XCT_CLAIM(aText, relation, bText), ({                                         \
    id _xctA = (a), _xctB = (b);                                                                   \
    if (fails)                                                                                     \
      _xctFailure = _XCTFailed(_XCT_CLAIM(aText, relation, bText), @"(\"%@\") %s (\"%@\")", _xctA, \
                               otherwise, _xctB);                                                  \
  }), __VA_ARGS__)

#define _XCT_COMPARE(test, a, aText, b, bText, relation, fails, otherwise, ...)                    \
  _XCT_ASSERT(test, _XCT_CLAIM(aText, relation, bText), ({                                         \
    __typeof__(a) _xctA = (a);                                                                     \
    __typeof__(b) _xctB = (b);                                                                     \
    if (fails)                                                                                     \
      _xctFailure = _XCTFailed(_XCT_CLAIM(aText, relation, bText), @"(\"%@\") %s (\"%@\")",        \
                               _XCT_DESCRIBE(_xctA), otherwise, _XCT_DESCRIBE(_xctB));             \
  }), __VA_ARGS__)

#define _XCT_CLAIM_WITHIN(a, relation, b, accuracy)                                                \
  [NSString stringWithFormat:@"((%@) %s (%@) +/- (%@))", a, relation, b, accuracy]

// The smaller is taken from the larger, for unsigned types. A NaN is close to nothing.
#define _XCT_COMPARE_WITHIN(test, a, aText, b, bText, accuracy, accuracyText, relation, mustBeClose, \
                            otherwise, ...)                                                        \
  _XCT_ASSERT(test, _XCT_CLAIM_WITHIN(aText, relation, bText, accuracyText), ({                    \
    __typeof__(a) _xctA = (a);                                                                     \
    __typeof__(b) _xctB = (b);                                                                     \
    __typeof__(accuracy) _xctC = (accuracy);                                                       \
    if ((_xctA == _xctB || (_xctA > _xctB ? _xctA - _xctB : _xctB - _xctA) <= _xctC) != mustBeClose) \
      _xctFailure = _XCTFailed(_XCT_CLAIM_WITHIN(aText, relation, bText, accuracyText),            \
                               @"(\"%@\") %s (\"%@\") +/- (\"%@\")", _XCT_DESCRIBE(_xctA),         \
                               otherwise, _XCT_DESCRIBE(_xctB), _XCT_DESCRIBE(_xctC));             \
  }), __VA_ARGS__)

// `cls` is a type for @catch. The outer @try takes whatever is not of that type.
#define _XCT_ASSERT_THROW(test, e, text, mustThrow, cls, clsText, name, ...) _XCT_STATEMENT(       \
  NSString *_xctFailure = nil;                                                                     \
  @try {                                                                                           \
    @try {                                                                                         \
      (void)(e);                                                                                   \
      _xctFailure = _XCTJudgeThrow(text, mustThrow, clsText, name, NO, NO, nil);                   \
    } @catch (cls _xctException) {                                                                 \
      _xctFailure = _XCTJudgeThrow(text, mustThrow, clsText, name, YES, YES, _xctException);       \
    }                                                                                              \
  }                                                                                                \
  @catch (id _xctOther) { _xctFailure = _XCTJudgeThrow(text, mustThrow, clsText, name, YES, NO, _xctOther); } \
  @catch (...) { _xctFailure = _XCTJudgeThrow(text, mustThrow, clsText, name, YES, NO, nil); }     \
  if (_xctFailure)                                                                                 \
    _XCTRegisterFailure(test, _xctFailure, __VA_ARGS__);)

#define _XCTPrimitiveFail(test, ...) _XCTRegisterFailure(test, @"failed", __VA_ARGS__)
#define _XCTPrimitiveAssertTrue(test, e, text, ...)                                                \
  _XCT_ASSERT_THAT(test, !(e), text, "is true", __VA_ARGS__)
#define _XCTPrimitiveAssertFalse(test, e, text, ...)                                               \
  _XCT_ASSERT_THAT(test, !!(e), text, "is false", __VA_ARGS__)
#define _XCTPrimitiveAssertNotNil(test, e, text, ...)                                              \
  _XCT_ASSERT_THAT(test, ({ id _xctA = (e); !_xctA; }), text, "!= nil", __VA_ARGS__)
#define _XCTPrimitiveAssertNil(test, e, text, ...)                                                 \
  _XCT_ASSERT(test, _XCT_CLAIM_OF(text, "== nil"), ({                                              \
    id _xctA = (e);                                                                                \
    if (_xctA) _xctFailure = _XCTFailed(_XCT_CLAIM_OF(text, "== nil"), @"\"%@\"", _xctA);          \
  }), __VA_ARGS__)

#define _XCTPrimitiveAssertEqualObjects(test, a, aText, b, bText, ...)                             \
  _XCT_COMPARE_OBJECTS(test, a, aText, b, bText, "equal to",                                       \
                       (_xctA != _xctB && ![_xctA isEqual:_xctB]), "is not equal to", __VA_ARGS__)
#define _XCTPrimitiveAssertNotEqualObjects(test, a, aText, b, bText, ...)                          \
  _XCT_COMPARE_OBJECTS(test, a, aText, b, bText, "not equal to",                                   \
                       (_xctA == _xctB || [_xctA isEqual:_xctB]), "is equal to", __VA_ARGS__)
#define _XCTPrimitiveAssertIdentical(test, a, aText, b, bText, ...)                                \
  _XCT_COMPARE_OBJECTS(test, a, aText, b, bText, "identical to", _xctA != _xctB,                   \
                       "is not identical to", __VA_ARGS__)
#define _XCTPrimitiveAssertNotIdentical(test, a, aText, b, bText, ...)                             \
  _XCT_COMPARE_OBJECTS(test, a, aText, b, bText, "not identical to", _xctA == _xctB,               \
                       "is identical to", __VA_ARGS__)

#define _XCTPrimitiveAssertEqual(test, a, aText, b, bText, ...)                                    \
  _XCT_COMPARE(test, a, aText, b, bText, "equal to", _xctA != _xctB, "is not equal to", __VA_ARGS__)
#define _XCTPrimitiveAssertNotEqual(test, a, aText, b, bText, ...)                                 \
  _XCT_COMPARE(test, a, aText, b, bText, "not equal to", _xctA == _xctB, "is equal to", __VA_ARGS__)
#define _XCTPrimitiveAssertGreaterThan(test, a, aText, b, bText, ...)                              \
  _XCT_COMPARE(test, a, aText, b, bText, "greater than", !(_xctA > _xctB), "is not greater than",  \
               __VA_ARGS__)
#define _XCTPrimitiveAssertGreaterThanOrEqual(test, a, aText, b, bText, ...)                       \
  _XCT_COMPARE(test, a, aText, b, bText, "greater than or equal to", !(_xctA >= _xctB),            \
               "is less than", __VA_ARGS__)
#define _XCTPrimitiveAssertLessThan(test, a, aText, b, bText, ...)                                 \
  _XCT_COMPARE(test, a, aText, b, bText, "less than", !(_xctA < _xctB), "is not less than",        \
               __VA_ARGS__)
#define _XCTPrimitiveAssertLessThanOrEqual(test, a, aText, b, bText, ...)                          \
  _XCT_COMPARE(test, a, aText, b, bText, "less than or equal to", !(_xctA <= _xctB),               \
               "is greater than", __VA_ARGS__)
#define _XCTPrimitiveAssertEqualWithAccuracy(test, a, aText, b, bText, accuracy, accuracyText, ...) \
  _XCT_COMPARE_WITHIN(test, a, aText, b, bText, accuracy, accuracyText, "equal to", 1,             \
                      "is not equal to", __VA_ARGS__)
#define _XCTPrimitiveAssertNotEqualWithAccuracy(test, a, aText, b, bText, accuracy, accuracyText, ...) \
  _XCT_COMPARE_WITHIN(test, a, aText, b, bText, accuracy, accuracyText, "not equal to", 0,         \
                      "is equal to", __VA_ARGS__)

#define _XCTPrimitiveAssertThrows(test, e, text, ...)                                              \
  _XCT_ASSERT_THROW(test, e, text, YES, id, nil, nil, __VA_ARGS__)
#define _XCTPrimitiveAssertThrowsSpecific(test, e, text, cls, ...)                                 \
  _XCT_ASSERT_THROW(test, e, text, YES, cls *, @#cls, nil, __VA_ARGS__)
#define _XCTPrimitiveAssertThrowsSpecificNamed(test, e, text, cls, name, ...)                      \
  _XCT_ASSERT_THROW(test, e, text, YES, cls *, @#cls, name, __VA_ARGS__)
#define _XCTPrimitiveAssertNoThrow(test, e, text, ...)                                             \
  _XCT_ASSERT_THROW(test, e, text, NO, id, nil, nil, __VA_ARGS__)
#define _XCTPrimitiveAssertNoThrowSpecific(test, e, text, cls, ...)                                \
  _XCT_ASSERT_THROW(test, e, text, NO, cls *, @#cls, nil, __VA_ARGS__)
#define _XCTPrimitiveAssertNoThrowSpecificNamed(test, e, text, cls, name, ...)                     \
  _XCT_ASSERT_THROW(test, e, text, NO, cls *, @#cls, name, __VA_ARGS__)

// clang-format on

#endif
