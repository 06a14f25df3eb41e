#import "builder/step.h"
#import "builder/headers.h"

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

static NSString *missingImport(NSString *log) {
  return captures(@"error: (?:'|module ')([^/']+)(?:/[^']*' file|') not found", log).firstObject;
}

static NSString *reasonFromLog(NSString *log, NSString *standIn) {
  NSString *error = captures(@"^(.*error: .*)$", log).firstObject ?: @"the compiler failed";
  NSString *message = captures(@"error: (.*)", error).firstObject ?: error;
  NSString *missing = missingImport(error);
  NSString *need = needOfFramework(missing ?: @"");
  if (captures(@"(-Swift\\.h)", message).count)
    need = @"Swift";
  else if (captures(@"\\b(NSURL(?:Session|Connection|Request|Response|Protocol|Cache)|NS(?:"
                    @"MutableURL|HTTP)|NSNetService)",
                    message)
               .count)
    need = @"the network";
  else if (!need && standIn && !missing)
    need = needOfFramework(standIn);
  if (need)
    return formatted(@"it needs %@: %@", need, message);
  if (missing)
    return formatted(
        @"it needs %@, which is not in the project (--with PATH supplies a library): %@", missing,
        message);
  return formatted(@"it does not compile: %@", message);
}

static NSArray<Problem *> *compile(NSString *file, NSDictionary *step) {
  NSString *source = step[@"source"], *depfile = beside(file, @"d"), *log, *standIn;
  MutableStrings *command = [step[@"command"] mutableCopy];
  [command addObjectsFromArray:@[
    @"-MD", @"-MF", depfile, @"-MT", file.lastPathComponent, source, @"-o", step[@"output"]
  ]];
  BOOL mayDropARC = [step[@"mayDropARC"] boolValue];
  while (!attempt(step, command, &log)) {
    if (!standIn && needOfFramework(missingImport(log) ?: @"")) {
      standIn = missingImport(log);
      [command addObjectsFromArray:step[@"standInFlags"]];
    } else if (mayDropARC &&
               captures(@"error: .*(ARC|automatic reference counting|requires a bridged cast)", log)
                   .count) {
      mayDropARC = NO;
      [command addObject:@"-fno-objc-arc"];
    } else {
      return @[ @{@"file" : source, @"reason" : reasonFromLog(log, standIn), @"log" : log} ];
    }
  }
  return @[];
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
