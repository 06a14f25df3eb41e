#include <orchard/test_log.h>

#include <Foundation/NSString.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

NSString *orchard_test_colour(NSString *text, orchard_test_hue hue) {
  const char *terminal = getenv("TERM"), *refusal = getenv("NO_COLOR");
  if (!isatty(STDOUT_FILENO) || (refusal && *refusal) || (terminal && !strcmp(terminal, "dumb")))
    return text;
  return [NSString stringWithFormat:@"\033[%dm%@\033[0m", hue, text];
}

static NSString *coloured(NSString *outcome) {
  return orchard_test_colour(outcome, [outcome isEqual:@"passed"]   ? ORCHARD_TEST_GREEN
                                      : [outcome isEqual:@"failed"] ? ORCHARD_TEST_RED
                                                                    : ORCHARD_TEST_YELLOW);
}

static NSString *timestamp(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  char seconds[32];
  strftime(seconds, sizeof seconds, "%F %T", localtime_r(&now.tv_sec, &(struct tm){0}));
  return [NSString stringWithFormat:@"%s.%03ld", seconds, now.tv_nsec / 1000000];
}

static NSString *counted(NSUInteger count, const char *noun) {
  return [NSString stringWithFormat:@"%lu %s%s", count, noun, count == 1 ? "" : "s"];
}

NSString *orchard_test_suiteStarted(NSString *name) {
  return [NSString stringWithFormat:@"Test Suite '%@' started at %@.", name, timestamp()];
}

NSString *orchard_test_suiteFinished(NSString *name, orchard_test_totals totals) {
  NSString *skipped =
      totals.skipped ? [counted(totals.skipped, "test") stringByAppendingString:@" skipped and "]
                     : @"";
  return [NSString stringWithFormat:@"Test Suite '%@' %@ at %@.\n\t Executed %@, with %@%@ (%lu "
                                    @"unexpected) in %.3f (%.3f) seconds",
                                    name, coloured(totals.failures ? @"failed" : @"passed"),
                                    timestamp(), counted(totals.executed, "test"), skipped,
                                    counted(totals.failures, "failure"), totals.unexpected,
                                    totals.testSeconds, totals.totalSeconds];
}

NSString *orchard_test_caseFinished(NSString *name, NSString *outcome, double seconds) {
  return [NSString
      stringWithFormat:@"Test Case '%@' %@ (%.3f seconds).", name, coloured(outcome), seconds];
}

NSString *orchard_test_failure(NSString *place, NSString *name, NSString *description) {
  return [NSString stringWithFormat:@"%@: %@ %@ : %@", place,
                                    orchard_test_colour(@"error:", ORCHARD_TEST_RED), name,
                                    description];
}
