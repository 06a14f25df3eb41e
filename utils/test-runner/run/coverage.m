#import "run/coverage.h"
#import "options.h"

static NSString *profileFolder(void) {
  return [options.buildFolder stringByAppendingPathComponent:@"profiles"];
}

// A test program runs in targets/NAME. The path is relative, as a "%" in it would be a pattern.
// With %c the counters are kept in the file as they change.
void beginCoverage(void) {
  [[NSFileManager defaultManager] removeItemAtPath:profileFolder() error:NULL];
  makeFolder(profileFolder());
  setenv("LLVM_PROFILE_FILE", "../../profiles/%p-%m%c.profraw", 1);
}

static NSString *outputOf(Strings *command) {
  NSString *output;
  if (run(command, &output) != 0)
    fail(@"%@ failed: %@", command[0].lastPathComponent, output);
  return output;
}

static NSString *share(long hit, long total) {
  return formatted(@"%5.1f%% (%ld/%ld)", total ? 100.0 * hit / total : 100.0, hit, total);
}

void reportCoverage(NSArray<Target *> *targets) {
  NSString *profile = [profileFolder() stringByAppendingPathComponent:@"merged.profdata"];
  outputOf([@[ llvmProgram(@"llvm-profdata"), @"merge", @"-o", profile ]
      arrayByAddingObjectsFromArray:pathsInFolder(profileFolder())]);

  MutableStrings *command =
      [@[ llvmProgram(@"llvm-cov"), @"export", @"-format=lcov", @"-instr-profile", profile ]
          mutableCopy];
  NSMutableSet<NSString *> *measured = [NSMutableSet set];
  for (Target *target in targets) {
    if (target.kind != TargetKindStaticLibrary && exists(target.binary) && target.sources.count)
      [command addObjectsFromArray:@[ @"-object", target.binary ]];
    [measured unionSet:target.headers.set];
    for (NSString *source in target.sources)
      if (target.kind != TargetKindTests ||
          !captures(@"(-\\s*\\(\\s*void\\s*\\)\\s*test)", readText(source)).count)
        [measured addObject:source];
  }

  NSMutableString *lcov = [NSMutableString string];
  long allHit = 0, allLines = 0;
  say(@"\nLine coverage:");
  for (NSString *record in captures(@"(?s)^(SF:.*?^end_of_record\\n)", outputOf(command))) {
    NSString *file = captures(@"\\ASF:(.*)", record)[0];
    if (![measured containsObject:file])
      continue;
    long hit = captures(@"^LH:(\\d+)", record).firstObject.integerValue,
         lines = captures(@"^LF:(\\d+)", record).firstObject.integerValue;
    say(@"  %@  %@",
        [share(hit, lines) stringByPaddingToLength:22 withString:@" " startingAtIndex:0],
        shortPath(file));
    [lcov appendString:record];
    allHit += hit;
    allLines += lines;
  }
  writeTextIfChanged(options.coverageFile, lcov);
  say(@"  %@ in all. The lcov file is %@.\n", share(allHit, allLines),
      shortPath(options.coverageFile));
}
