// What became of one test, or of a file that was not built.
#ifndef ORCHARD_TEST_RUNNER_RESULT_H
#define ORCHARD_TEST_RUNNER_RESULT_H

#import "support/support.h"

@interface Result : NSObject
@property NSString *target, *suite, *name;
@property(readonly) MutableStrings *failures; // each "file:line: message"
@property NSUInteger unexpected;              // of the failures: exceptions and crashes
@property NSString *skipReason;
@property BOOL didRun; // NO for a file, and for a fault outside any test
@property double seconds;
@end

// One testsuite element for each class.
void writeJUnit(NSArray<Result *> *results, NSString *file);

#endif
