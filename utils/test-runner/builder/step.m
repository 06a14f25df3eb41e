#import "builder/step.h"
#import "builder/Salvage.h"
#import "builder/absent.h"

typedef NSDictionary<NSString *, NSString *> Problem;

static NSString *beside(NSString *step, NSString *extension) {
  return [step stringByAppendingPathExtension:extension];
}

NSArray<Problem *> *problemsOfStep(NSString *file) {
  return [NSArray arrayWithContentsOfFile:beside(file, @"problems")] ?: @[];
}

static BOOL attempt(NSDictionary *step, Strings *command, NSString **log) {
  BOOL succeeded = run(command, log) == 0;
  if (getenv("ORCHARD_TEST_VERBOSE"))
    say(@"%@\n%@", [command componentsJoinedByString:@" "], *log);
  if (!succeeded)
    unlink([step[@"output"] fileSystemRepresentation]);
  return succeeded;
}

// ---- Compiling ----

// Compiles the file without the parts that have errors. Returns their names, or nil if it cannot.
static Strings *compileTheRest(NSString *file, NSDictionary *step, Strings *command,
                               NSString *log) {
  Salvage *salvage = [[Salvage alloc] initWithSource:step[@"source"]];
  NSString *copy = beside(file, @"salvaged");
  command = [command arrayByAddingObjectsFromArray:@[
    @"-Xclang", @"-remap-file", @"-Xclang", formatted(@"%@;%@", step[@"source"], copy)
  ]];
  while ([salvage leaveOutErrors:log]) {
    writeTextIfChanged(copy, salvage.text);
    if (attempt(step, command, &log))
      return salvage.namesLeftOut;
  }
  return nil;
}

static NSArray<Problem *> *compile(NSString *file, NSDictionary *step) {
  NSString *source = step[@"source"], *depfile = beside(file, @"d"), *log;
  MutableStrings *command = [step[@"command"] mutableCopy];
  [command addObjectsFromArray:@[
    @"-ferror-limit=0", @"-MD", @"-MF", depfile, @"-MT", file.lastPathComponent, source, @"-o",
    step[@"output"]
  ]];
  BOOL mayStandIn = YES, mayDropARC = [step[@"mayDropARC"] boolValue];
  BOOL mayImply = [step[@"isTest"] boolValue];
  for (;;) {
    if (attempt(step, command, &log))
      return @[];
    if (mayStandIn && frameworkToStandIn(log)) {
      mayStandIn = NO;
      [command addObjectsFromArray:step[@"standInFlags"]];
    } else if (mayImply && frameworkTakenForGranted(log)) {
      mayImply = NO;
      [command addObjectsFromArray:step[@"standInFlags"]];
      [command addObjectsFromArray:@[
        @"-include", formatted(@"%1$@/%1$@.h", frameworkTakenForGranted(log))
      ]];
    } else if (mayDropARC &&
               captures(@"error: .*(ARC|automatic reference counting|requires a bridged cast)", log)
                   .count) {
      mayDropARC = NO;
      [command addObject:@"-fno-objc-arc"];
    } else {
      break;
    }
  }
  NSString *reason = reasonForLog(log);
  Strings *leftOut = isNeed(reason) ? compileTheRest(file, step, command, log) : nil;
  NSMutableDictionary *problem =
      [@{@"file" : source, @"reason" : reason, @"log" : log} mutableCopy];
  problem[@"leftOut"] = [leftOut componentsJoinedByString:@", "];
  return @[ problem ];
}

// ---- Linking ----

// The objects that lld says use an undefined symbol, each with the first such symbol.
static NSDictionary<NSString *, NSString *> *objectsWithUndefined(NSString *log, Strings *objects) {
  NSMutableDictionary<NSString *, NSString *> *culprits = [NSMutableDictionary dictionary];
  for (NSString *report in [log componentsSeparatedByString:@"error: "]) {
    NSString *symbol = captures(@"\\Aundefined (?:\\w+ )?symbol: (.*)", report).firstObject;
    for (NSString *object in symbol && !captures(@"\\A__(asan|tsan|sanitizer|ubsan)_", symbol).count
             ? objects
             : nil)
      if (!culprits[object] && [report containsString:object.lastPathComponent])
        culprits[object] = symbol;
  }
  return culprits;
}

// A file that was not compiled takes with it those that use its classes or functions. So a link
// that lacks a symbol is tried again without the objects that asked for it.
static NSArray<Problem *> *linkObjects(NSDictionary *step) {
  NSDictionary<NSString *, NSString *> *sources = step[@"sources"];
  MutableStrings *objects = [NSMutableArray array];
  for (NSString *object in step[@"objects"])
    if (exists(object))
      [objects addObject:object];

  NSMutableArray<Problem *> *problems = [NSMutableArray array];
  MutableStrings *command = [step[@"command"] mutableCopy];
  for (NSString *log;;) {
    MutableStrings *whole = [command mutableCopy];
    [whole insertObjects:objects
               atIndexes:[NSIndexSet indexSetWithIndexesInRange:NSMakeRange(1, objects.count)]];
    // The wrapper links only if there is some input, and a library may have lost all of its own.
    [whole addObjectsFromArray:@[ @"-lm", @"-o", step[@"output"] ]];
    if (attempt(step, whole, &log))
      return problems;

    NSDictionary<NSString *, NSString *> *culprits = objectsWithUndefined(log, objects);
    for (NSString *object in culprits) {
      NSString *cls = captures(@"OBJC_\\w+_\\$_(\\w+)", culprits[object]).firstObject;
      NSString *what = cls ? formatted(@"the class %@", cls) : culprits[object];
      [problems addObject:@{
        @"file" : sources[object],
        @"reason" : formatted(@"it uses %@, which nothing that was built defines", what)
      }];
      [objects removeObject:object];
    }
    if (culprits.count)
      continue;
    // What is left undefined in a library is a sanitizer's, which the program will define.
    if ([command containsObject:@"-Wl,-z,defs"] && captures(@"symbol: __(asan|tsan)_", log).count) {
      [command removeObject:@"-Wl,-z,defs"];
      continue;
    }
    // No file with a test in it is left, and each has said why.
    if ([log containsString:@"symbol: main.or.XCTest"])
      return problems;
    NSString *error = captures(@"error: (.*)", log).firstObject ?: @"the linker failed";
    [problems addObject:@{
      @"file" : [step[@"output"] lastPathComponent],
      @"reason" : formatted(@"it does not link: %@", error),
      @"log" : log
    }];
    return problems;
  }
}

void performStep(NSString *file) {
  NSDictionary *step = [NSDictionary dictionaryWithContentsOfFile:file];
  if (!step)
    fail(@"%@ is not a build step", file);
  // Xcode compiles in the project's folder, so relative paths in flags start there.
  if (chdir([step[@"folder"] fileSystemRepresentation]) != 0)
    fail(@"cannot enter %@: %s", step[@"folder"], strerror(errno));
  NSArray<Problem *> *problems = step[@"source"] ? compile(file, step) : linkObjects(step);

  // Ninja repeats a step that has no list of dependencies, as one that failed should be.
  NSString *depfile = beside(file, @"d"), *result = beside(file, @"problems");
  NSString *rule = step[@"source"] ? readText(depfile) : @":\n";
  NSRange colon = [rule rangeOfString:@":"];
  if (exists(step[@"output"]) && colon.length)
    writeTextIfChanged(
        depfile,
        [step[@"ninjaOutput"] stringByAppendingString:[rule substringFromIndex:colon.location]]);
  else
    unlink(depfile.fileSystemRepresentation);
  unlink(result.fileSystemRepresentation);
  writeIfChanged(result,
                 [NSPropertyListSerialization dataWithPropertyList:problems
                                                            format:NSPropertyListBinaryFormat_v1_0
                                                           options:0
                                                             error:NULL]);
}
