// The runner: finds the tests, narrows them to those that the command line selects, and runs them.
#include "runner/events.h"
#include "runner/log.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSBundle.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSPathUtilities.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

enum { PASSED, FAILED, NOTHING_RAN };

static const char usage[] =
    "usage: %s [--list] [--filter PATTERN]... [--exclude PATTERN]... [-XCTest PATTERN,...]\n"
    "A pattern is a class, a method or Class/method, and may have * and ? in it.\n";

@interface XCTestSelection : NSObject
@property NSMutableArray<NSString *> *filters, *exclusions;
@property NSUInteger alreadyRun; // by earlier launches, which ended in a crash
@property BOOL onlyLists;
@end

@implementation XCTestSelection
@end

// Arguments that are not the runner's are left for the tests, as NSUserDefaults reads them too.
static XCTestSelection *parseArguments(int argc, char **argv) {
  XCTestSelection *selection = [XCTestSelection new];
  selection.filters = [NSMutableArray array];
  selection.exclusions = [NSMutableArray array];
  for (int i = 1; i < argc; i++) {
    NSString *option = @(argv[i]), *value = i + 1 < argc ? @(argv[i + 1]) : nil;
    if ([option isEqual:@"--list"]) {
      selection.onlyLists = YES;
      continue;
    }
    if (value && [option isEqual:@"--filter"])
      [selection.filters addObject:value];
    else if (value && [option isEqual:@"--exclude"])
      [selection.exclusions addObject:value];
    else if (value && [option isEqual:@"--resume-after"])
      selection.alreadyRun = value.integerValue;
    else if (value && [option isEqual:@"-XCTest"])
      [selection.filters addObjectsFromArray:[value isEqual:@"All"]
                                                 ? @[]
                                                 : [value componentsSeparatedByString:@","]];
    else if ([option hasPrefix:@"--"])
      return nil;
    else
      continue;
    i++;
  }
  return selection;
}

// "Class/method", from a name such as "-[Class method]".
static NSString *identifierOf(XCTest *test) {
  NSString *name = test.name;
  NSRange space = [name rangeOfString:@" "];
  if (![name hasPrefix:@"-["] || ![name hasSuffix:@"]"] || !space.length)
    return [NSString stringWithFormat:@"%@/%@", [test class], name];
  name = [name stringByReplacingCharactersInRange:space withString:@"/"];
  return [name substringWithRange:NSMakeRange(2, name.length - 3)];
}

static BOOL matchesAny(NSArray<NSString *> *patterns, NSString *identifier) {
  NSRange slash = [identifier rangeOfString:@"/"];
  NSString *bundle = @(program_invocation_short_name);
  NSString *cls = [identifier substringToIndex:slash.location];
  NSArray<NSString *> *names = @[
    identifier, cls, [identifier substringFromIndex:NSMaxRange(slash)], bundle,
    [bundle stringByAppendingFormat:@"/%@", cls],
    [bundle stringByAppendingFormat:@"/%@", identifier]
  ];
  for (NSString *pattern in patterns)
    for (NSString *name in names)
      if ([pattern isEqual:name] || fnmatch(pattern.UTF8String, name.UTF8String, FNM_PATHNAME) == 0)
        return YES;
  return NO;
}

// Leaves only the selected tests in the suite, and appends their identifiers to `plan`.
static void narrow(XCTestSuite *suite, XCTestSelection *selection,
                   NSMutableArray<NSString *> *plan) {
  NSMutableArray<XCTest *> *kept = [NSMutableArray array];
  for (XCTest *test in suite.tests) {
    if ([test isKindOfClass:[XCTestSuite class]]) {
      narrow((XCTestSuite *)test, selection, plan);
      if (test.testCaseCount)
        [kept addObject:test];
      continue;
    }
    NSString *identifier = identifierOf(test);
    if ((selection.filters.count && !matchesAny(selection.filters, identifier)) ||
        matchesAny(selection.exclusions, identifier))
      continue;
    if (selection.alreadyRun) {
      selection.alreadyRun--;
      continue;
    }
    [kept addObject:test];
    [plan addObject:identifier];
  }
  suite.tests = kept;
}

// The main bundle may be that of a host application, which a test's own children should not have.
static NSBundle *testBundle(void) {
  NSBundle *bundle = [NSBundle mainBundle];
  if (!getenv("CFProcessPath"))
    return bundle;
  unsetenv("CFProcessPath");
  NSString *folder = @(program_invocation_name).stringByDeletingLastPathComponent;
  if ([folder hasSuffix:@"/Contents/MacOS"])
    folder = folder.stringByDeletingLastPathComponent.stringByDeletingLastPathComponent;
  return [NSBundle bundleWithPath:folder] ?: bundle;
}

static int runTests(XCTestSelection *selection) {
  XCTestEvents *events = [XCTestEvents eventsForSupervisor];
  XCTestObservationCenter *center = [XCTestObservationCenter sharedTestObservationCenter];
  XCTestLog *log = [XCTestLog new];
  [center addTestObserver:log];
  if (events)
    [center addTestObserver:events];

  // As in Xcode, a bundle's principal class is made first. It is where observers are added.
  NSBundle *bundle = testBundle();
  NS_VALID_UNTIL_END_OF_SCOPE __unused id principal =
      [NSClassFromString(bundle.infoDictionary[@"NSPrincipalClass"]) new];

  XCTestSuite *suite =
      [XCTestSuite testSuiteWithName:selection.filters.count ? @"Selected tests" : @"All tests"];
  suite.tests = [XCTestSuite defaultTestSuite].tests;
  NSMutableArray<NSString *> *plan = [NSMutableArray array];
  narrow(suite, selection, plan);
  [events send:@"planned" with:@{@"tests" : plan}];

  if (selection.onlyLists) {
    for (NSString *identifier in plan)
      logLine(@"%@", identifier);
  } else if (plan.count) {
    log.unloggedSuite = events ? suite : nil;
    tellObservers(@selector(testBundleWillStart:), NO, ^(id<XCTestLogging> observer) {
      [observer testBundleWillStart:bundle];
    });
    [suite runTest];
    tellObservers(@selector(testBundleDidFinish:), YES, ^(id<XCTestLogging> observer) {
      [observer testBundleDidFinish:bundle];
    });
  }
  [events send:@"done" with:@{}];

  if (!plan.count && !events)
    fprintf(stderr, "%s: error: no test %s\n", program_invocation_short_name,
            selection.filters.count || selection.exclusions.count ? "matches the selection"
                                                                  : "was found");
  // A supervisor has had the events, and takes any other status for a fault at exit.
  return events                            ? PASSED
         : !plan.count                     ? NOTHING_RAN
         : suite.testRun.totalFailureCount ? FAILED
                                           : PASSED;
}

int orchard_xctest_main(int argc, char **argv) {
  @autoreleasepool {
    XCTestSelection *selection = parseArguments(argc, argv);
    if (selection)
      return runTests(selection);
    fprintf(stderr, usage, program_invocation_short_name);
    return NOTHING_RAN;
  }
}
