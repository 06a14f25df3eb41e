// A copy of a source file without the parts that need what Orchard lacks, so that one method with a
// view in it does not take its whole file along.
//
// The body of such a method or function becomes a call that fails the test which gets there. A
// subclass or category of a missing class is left out. Every other line keeps its number.
#ifndef ORCHARD_TEST_RUNNER_SALVAGE_H
#define ORCHARD_TEST_RUNNER_SALVAGE_H

#import "support/support.h"

@interface Salvage : NSObject
- (instancetype)initWithSource:(NSString *)path;
// Leaves out the parts that the compiler's log has errors in. Returns NO if that cannot mend the
// file: an error lies elsewhere, or nothing would be left.
- (BOOL)leaveOutErrors:(NSString *)log;
@property(readonly) NSString *text;
@property(readonly) Strings *namesLeftOut;
@end

#endif
