// Tells a supervising orchard-test what happens, as <orchard/test_log.h> describes.
#ifndef ORCHARD_XCTEST_EVENTS_H
#define ORCHARD_XCTEST_EVENTS_H

#include "case/internal.h"

@interface XCTestEvents : NSObject <XCTestLogging>
// Nil if the program has no supervisor.
+ (instancetype)eventsForSupervisor;
- (void)send:(NSString *)event with:(NSDictionary *)fields;
@end

#endif
