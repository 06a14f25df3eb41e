// What a test program and orchard-test share: the lines of Xcode's log, and the events.
//
// orchard-test starts a test program with ORCHARD_TEST_EVENTS set to a descriptor. The program
// writes one JSON object a line there, each with an "event":
//
//   planned   "tests": the identifiers, as in "Class/method", in the order that they will run
//   started   "name": as in the log
//   issue     "message", "file", "line", "unexpected"
//   skipped   "message"
//   finished  "seconds"
//   frame     "address" in hexadecimal, and as the rest of the line, after a tab, its image's path
//   done
#ifndef ORCHARD_XCTEST_TEST_LOG_H
#define ORCHARD_XCTEST_TEST_LOG_H

#include <Foundation/NSObjCRuntime.h>

#define ORCHARD_TEST_EVENTS "ORCHARD_TEST_EVENTS"

typedef struct orchard_test_totals {
  NSUInteger executed, skipped, failures, unexpected;
  double testSeconds, totalSeconds;
} orchard_test_totals;

typedef enum { ORCHARD_TEST_RED = 31, ORCHARD_TEST_GREEN, ORCHARD_TEST_YELLOW } orchard_test_hue;

// The text as it is, unless standard output is a terminal and NO_COLOR is not set.
OBJC_EXPORT NSString *orchard_test_colour(NSString *text, orchard_test_hue hue);

OBJC_EXPORT NSString *orchard_test_suiteStarted(NSString *name);
OBJC_EXPORT NSString *orchard_test_suiteFinished(NSString *name, orchard_test_totals totals);
// `outcome` is "passed", "failed" or "skipped".
OBJC_EXPORT NSString *orchard_test_caseFinished(NSString *name, NSString *outcome, double seconds);
OBJC_EXPORT NSString *orchard_test_failure(NSString *place, NSString *name, NSString *description);

// The whole body of a method that could not be built. It fails the test, and ends it.
OBJC_EXPORT void orchard_test_notBuilt(const char *file, unsigned long line, const char *reason)
    __attribute__((noreturn));

#endif
