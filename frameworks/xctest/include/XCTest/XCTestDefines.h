// What every XCTest header needs, and the way to the runner.
#ifndef ORCHARD_XCTEST_XCTESTDEFINES_H
#define ORCHARD_XCTEST_XCTESTDEFINES_H

#include <Foundation/NSError.h>
#include <Foundation/NSObject.h>

#define XCT_EXPORT OBJC_EXPORT
#define XCT_NOESCAPE NS_NOESCAPE

XCT_EXPORT NSErrorDomain const XCTestErrorDomain;
typedef NS_ENUM(NSInteger, XCTestErrorCode) {
  XCTestErrorCodeTimeoutWhileWaiting,
  XCTestErrorCodeFailureWhileWaiting,
};

// Runs the tests that the command line selects, and returns the program's exit status.
XCT_EXPORT int orchard_xctest_main(int argc, char **argv);

// A program with no main takes one from an archive, which calls through this pointer. So a program
// that has neither a main nor a test still fails to link, with a message that has this name in it.
extern int (*const orchard_xctest_entry)(int, char **) __asm__("main.or.XCTest")
    __attribute__((visibility("hidden")));
__attribute__((used, retain,
               selectany)) int (*const orchard_xctest_entry)(int, char **) = orchard_xctest_main;

#endif
