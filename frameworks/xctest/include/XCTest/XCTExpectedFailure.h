// A known fault. Failures that it matches do not fail the test; a strict one fails it if none
// comes.
#ifndef ORCHARD_XCTEST_XCTEXPECTEDFAILURE_H
#define ORCHARD_XCTEST_XCTEXPECTEDFAILURE_H

#include <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

OBJC_VISIBLE
@interface XCTExpectedFailureOptions : NSObject
@property(class, readonly) XCTExpectedFailureOptions *nonStrictOptions;
@property(copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property(getter=isEnabled) BOOL enabled;
@property(getter=isStrict) BOOL strict;
@end

OBJC_VISIBLE
@interface XCTExpectedFailure : NSObject
@property(readonly, copy, nullable) NSString *failureReason;
@property(readonly) XCTIssue *issue;
@end

// For the rest of the test, or for the block.
XCT_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
XCT_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason,
                                            XCTExpectedFailureOptions *options);
XCT_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason,
                                        XCT_NOESCAPE void (^block)(void));
XCT_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason,
                                                   XCTExpectedFailureOptions *options,
                                                   XCT_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END

#endif
