// orchard-test: builds and runs the tests of an Xcode project, or of loose files.
//
//   project/   reads the project, chooses the test targets and finds what they need
//   builder/   turns those into commands, which ninja runs
//   run/       runs each test program, and reports
#import "builder/absent.h"
#import "builder/build.h"
#import "builder/step.h"
#import "options.h"
#import "project/checkout.h"
#import "project/dependencies.h"
#import "run/coverage.h"
#import "run/supervise.h"

#include <orchard/test_log.h>

// A part of a file is excluded by its name, or like a test, as Class/method.
static BOOL areAllExcluded(NSString *names) {
  for (NSString *name in [names componentsSeparatedByString:@", "]) {
    BOOL isExcluded = NO;
    for (NSString *pattern in options.exclusions)
      isExcluded |= matchesPattern(pattern, name) || [pattern.lastPathComponent isEqual:name];
    if (!isExcluded)
      return NO;
  }
  return YES;
}

// A file that needs what Orchard lacks gets one line. Any other fault gets the compiler's words.
static NSArray<Result *> *
resultsOfProblems(NSArray<NSDictionary<NSString *, NSString *> *> *problems) {
  // What was built in part may then have failed to link, which is the last word on it.
  NSMutableOrderedSet<NSString *> *files = [NSMutableOrderedSet orderedSet];
  NSMutableDictionary<NSString *, NSDictionary *> *byFile = [NSMutableDictionary dictionary];
  for (NSDictionary<NSString *, NSString *> *problem in problems) {
    [files addObject:problem[@"file"]];
    if (!byFile[problem[@"file"]] || byFile[problem[@"file"]][@"leftOut"])
      byFile[problem[@"file"]] = problem;
  }

  NSMutableArray<Result *> *results = [NSMutableArray array];
  for (NSString *file in files) {
    NSDictionary<NSString *, NSString *> *problem = byFile[file];
    NSString *reason = problem[@"reason"], *leftOut = problem[@"leftOut"];
    if (leftOut && areAllExcluded(leftOut))
      continue;
    if (problem[@"log"] && !isNeed(reason))
      say(@"%@", problem[@"log"]);
    Result *result = [Result new];
    result.target = problem[@"target"];
    result.suite = @"Build";
    result.name = shortPath(file);
    result.unexpected = 1;
    [result.failures
        addObject:oneLine(leftOut ? formatted(@"%@ (all is built but %@)", reason, leftOut)
                                  : reason)];
    [results addObject:result];
  }
  return results;
}

static void listUnbuilt(NSArray<Result *> *unbuilt) {
  for (Result *file in unbuilt)
    say(@"%@: %@ not built: %@", file.name, orchard_test_colour(@"error:", ORCHARD_TEST_RED),
        file.failures[0]);
  if (unbuilt.count)
    say(@"%lu %s not built. To go without a file or a method, pass --exclude and its name.",
        unbuilt.count, unbuilt.count == 1 ? "file was" : "files were");
}

static orchard_test_totals totalsOf(NSArray<Result *> *results) {
  orchard_test_totals totals = {0};
  for (Result *result in results) {
    totals.executed += result.didRun;
    totals.skipped += result.skipReason != nil;
    totals.failures += result.failures.count;
    totals.unexpected += result.unexpected;
    totals.testSeconds += result.seconds;
  }
  return totals;
}

static void listFailed(NSArray<Result *> *results) {
  MutableStrings *names = [NSMutableArray array];
  for (Result *result in results)
    if (result.failures.count)
      [names addObject:formatted(@"\t%@/%@", result.suite, result.name)];
  if (names.count)
    say(@"\nFailing tests:\n%@", [names componentsJoinedByString:@"\n"]);
}

static int test(void) {
  // With --list, all but the list goes to standard error.
  int output = dup(STDOUT_FILENO);
  if (options.onlyLists)
    dup2(STDERR_FILENO, STDOUT_FILENO);
  NSArray<Target *> *tests = chooseTestTargets(), *targets = resolveDependencies(tests);
  NSArray<Result *> *unbuilt = resultsOfProblems(build(targets));
  if (options.onlyLists)
    listUnbuilt(unbuilt);
  dup2(output, STDOUT_FILENO);
  close(output);

  NSString *suite = options.filters.count ? @"Selected tests" : @"All tests";
  if (!options.onlyLists)
    say(@"%@", orchard_test_suiteStarted(suite));
  if (options.coverageFile)
    beginCoverage();
  NSDate *start = [NSDate date];
  NSMutableArray<Result *> *results = [NSMutableArray array];
  for (Target *target in tests)
    if (exists(target.binary))
      [results addObjectsFromArray:runTests(target)];
  orchard_test_totals totals = totalsOf(results);
  totals.totalSeconds = -start.timeIntervalSinceNow;

  if (!options.onlyLists) {
    if (totals.executed)
      say(@"%@", orchard_test_suiteFinished(suite, totals));
    listFailed(results);
    if (options.coverageFile && totals.executed)
      reportCoverage(targets);
    listUnbuilt(unbuilt);
    if (options.junitFile)
      writeJUnit([results arrayByAddingObjectsFromArray:unbuilt], options.junitFile);
  }
  if (!totals.executed)
    fail(@"no test ran: %s", unbuilt.count || totals.failures ? "none could be built and started"
                             : options.filters.count || options.exclusions.count
                                 ? "none matches the selection"
                                 : "there is no subclass of XCTestCase with a test method");
  return totals.failures || unbuilt.count ? STATUS_FAILED : STATUS_PASSED;
}

int main(int argc, char **argv) {
  @autoreleasepool {
    if (argc == 3 && !strcmp(argv[1], "--step")) {
      performStep(@(argv[2]));
      return 0;
    }
    parseOptions(argc, argv);
    return test();
  }
}
