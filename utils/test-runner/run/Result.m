#import "run/Result.h"

@implementation Result

- (instancetype)init {
  if ((self = [super init]))
    _failures = [NSMutableArray array];
  return self;
}

@end

// XML 1.0 cannot hold most control characters, even as references.
static NSString *xml(NSString *text) {
  text = [text stringByReplacingOccurrencesOfString:
                   @"[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]"
                                         withString:@"\uFFFD"
                                            options:NSRegularExpressionSearch
                                              range:NSMakeRange(0, text.length)];
  for (Strings *pair in
       @[ @[ @"&", @"&amp;" ], @[ @"<", @"&lt;" ], @[ @">", @"&gt;" ], @[ @"\"", @"&quot;" ] ])
    text = [text stringByReplacingOccurrencesOfString:pair[0] withString:pair[1]];
  return text;
}

static void appendCase(NSMutableString *report, Result *result) {
  [report appendFormat:@"    <testcase classname=\"%@.%@\" name=\"%@\" time=\"%.3f\">\n",
                       xml(result.target), xml(result.suite), xml(result.name), result.seconds];
  NSString *element = result.unexpected ? @"error" : @"failure";
  if (result.failures.count)
    [report appendFormat:@"      <%@ message=\"%@\">%@</%@>\n", element,
                         xml([result.failures[0] componentsSeparatedByString:@"\n"][0]),
                         xml([result.failures componentsJoinedByString:@"\n"]), element];
  else if (result.skipReason)
    [report appendFormat:@"      <skipped message=\"%@\"/>\n", xml(result.skipReason)];
  [report appendString:@"    </testcase>\n"];
}

static NSString *totalsOf(NSArray<Result *> *results) {
  NSUInteger failures = 0, errors = 0, skipped = 0;
  double seconds = 0;
  for (Result *result in results) {
    errors += result.unexpected > 0;
    failures += result.failures.count && !result.unexpected;
    skipped += result.skipReason && !result.failures.count;
    seconds += result.seconds;
  }
  return formatted(@"tests=\"%lu\" failures=\"%lu\" errors=\"%lu\" skipped=\"%lu\" time=\"%.3f\"",
                   results.count, failures, errors, skipped, seconds);
}

void writeJUnit(NSArray<Result *> *results, NSString *file) {
  NSMutableOrderedSet<NSString *> *names = [NSMutableOrderedSet orderedSet];
  NSMutableDictionary<NSString *, NSMutableArray<Result *> *> *suites =
      [NSMutableDictionary dictionary];
  for (Result *result in results) {
    NSString *name = formatted(@"%@.%@", result.target, result.suite);
    [names addObject:name];
    suites[name] = suites[name] ?: [NSMutableArray array];
    [suites[name] addObject:result];
  }
  NSMutableString *report = [@"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" mutableCopy];
  [report appendFormat:@"<testsuites %@>\n", totalsOf(results)];
  for (NSString *name in names) {
    [report appendFormat:@"  <testsuite name=\"%@\" %@>\n", xml(name), totalsOf(suites[name])];
    for (Result *result in suites[name])
      appendCase(report, result);
    [report appendString:@"  </testsuite>\n"];
  }
  [report appendString:@"</testsuites>\n"];
  writeTextIfChanged(file, report);
}
