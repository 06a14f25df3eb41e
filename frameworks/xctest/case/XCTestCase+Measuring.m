#include "case/internal.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSProcessInfo.h>
#include <math.h>

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

enum { ITERATIONS = 10 };

static NSTimeInterval now(void) { return [NSProcessInfo processInfo].systemUptime; }

static void logTimes(XCTestCase *test, const NSTimeInterval *times) {
  double mean = 0, squares = 0;
  NSMutableArray<NSString *> *values = [NSMutableArray array];
  for (int i = 0; i < ITERATIONS; i++) {
    mean += times[i] / ITERATIONS;
    [values addObject:[NSString stringWithFormat:@"%.6f", times[i]]];
  }
  for (int i = 0; i < ITERATIONS; i++)
    squares += (times[i] - mean) * (times[i] - mean);
  logLine(@"<unknown>:0: Test Case '%@' measured [Time, seconds] average: %.3f, relative standard "
          @"deviation: %.3f%%, values: [%@], performanceMetricID:%@",
          test.name, mean, mean > 0 ? 100 * sqrt(squares / ITERATIONS) / mean : 0,
          [values componentsJoinedByString:@", "], XCTPerformanceMetric_WallClockTime);
}

@implementation XCTestCase (XCTPerformanceAnalysis)

+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
  return @[ XCTPerformanceMetric_WallClockTime ];
}

- (void)measureBlock:(XCT_NOESCAPE void (^)(void))block {
  [self measureMetrics:[[self class] defaultPerformanceMetrics]
      automaticallyStartMeasuring:YES
                         forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automaticallyStartMeasuring
                       forBlock:(XCT_NOESCAPE void (^)(void))block {
  if (![metrics isEqual:@[ XCTPerformanceMetric_WallClockTime ]])
    [NSException raise:NSInvalidArgumentException
                format:@"Only wall clock time can be measured, not %@", metrics];
  NSTimeInterval times[ITERATIONS];
  for (int i = 0; i < ITERATIONS; i++) {
    @autoreleasepool {
      _measuringSince = automaticallyStartMeasuring ? now() : NAN;
      _measuredTime = NAN;
      block();
      if (isnan(_measuredTime))
        [self stopMeasuring];
    }
    times[i] = _measuredTime;
  }
  logTimes(self, times);
}

- (void)startMeasuring {
  if (!isnan(_measuringSince))
    [NSException
         raise:NSInternalInconsistencyException
        format:@"-startMeasuring must be called once, in a block that does not start by itself"];
  _measuringSince = now();
}

- (void)stopMeasuring {
  if (isnan(_measuringSince) || !isnan(_measuredTime))
    [NSException raise:NSInternalInconsistencyException
                format:@"A measured block must start measuring once, and may then stop once"];
  _measuredTime = now() - _measuringSince;
}

@end
