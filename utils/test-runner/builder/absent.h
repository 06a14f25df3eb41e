// What a Mac has and Orchard lacks: how a file that needs it is told from one with a mistake in it,
// and the stand-ins for frameworks that a file imports only out of habit.
#ifndef ORCHARD_TEST_RUNNER_ABSENT_H
#define ORCHARD_TEST_RUNNER_ABSENT_H

#import "support/support.h"

// The flags for a second try at a file that imports UIKit, Cocoa or their like. Each of those is
// then Foundation and a few plain values, which is all that many tests want of it.
Strings *standInFlags(void);
// The framework or header that the compiler's log could not find, if it has a stand-in.
NSString *frameworkToStandIn(NSString *log);
// UIKit or AppKit, if the log is of a file that uses one without importing it. Tests get away with
// that, as Apple's <XCTest/XCTest.h> imports it.
NSString *frameworkTakenForGranted(NSString *log);

// One line, such as "it needs the network: ...", for a compiler's message. It begins with
// "it needs" unless the fault is the file's own.
NSString *reasonForError(NSString *message);
// The reason for the first error that needs something, or else for the first of all.
NSString *reasonForLog(NSString *log);
BOOL isNeed(NSString *reason);

#endif
