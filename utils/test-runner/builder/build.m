#import "builder/build.h"
#import "builder/absent.h"
#import "builder/commands.h"
#import "builder/headers.h"
#import "builder/step.h"
#import "options.h"

#include <sys/file.h>
#include <sys/wait.h>

@interface Plan : NSObject
@property NSMutableString *ninja;
@property Strings *standInFlags;
@property NSMutableArray<NSDictionary *> *problems;
// By target: the files of its steps, and the sources of its objects.
@property NSMapTable<Target *, MutableStrings *> *steps;
@property NSMapTable<Target *, NSMutableDictionary *> *sources;
@end

@implementation Plan
@end

static NSString *inNinja(NSString *path) {
  return [path substringFromIndex:options.buildFolder.length + 1];
}

static NSString *ninjaOutput(NSString *step) {
  return [inNinja(step) stringByAppendingString:@".problems"];
}

static void addStep(Plan *plan, Target *target, NSString *file, NSDictionary *fields,
                    Strings *inputs, NSString *description) {
  NSMutableDictionary *step = [fields mutableCopy];
  step[@"folder"] = target.folder;
  step[@"ninjaOutput"] = ninjaOutput(file);
  // A new Orchard rebuilds everything: the wrapper changes whenever the plugin does.
  step[@"compilerDate"] =
      @([[NSFileManager defaultManager] attributesOfItemAtPath:orchardProgram(@"orchard-clang")
                                                         error:NULL]
            .fileModificationDate.timeIntervalSince1970);
  writeIfChanged(file,
                 [NSPropertyListSerialization dataWithPropertyList:step
                                                            format:NSPropertyListXMLFormat_v1_0
                                                           options:0
                                                             error:NULL]);
  [plan.ninja appendFormat:@"build %@: step %@ | %@\n  description = %@\n", ninjaOutput(file),
                           inNinja(file), [inputs componentsJoinedByString:@" "],
                           [oneLine(description) stringByReplacingOccurrencesOfString:@"$"
                                                                           withString:@"$$"]];
  [[plan.steps objectForKey:target] addObject:file];
}

static NSString *reasonNotToCompile(Target *target, NSString *source) {
  if (isSwift(source))
    return @"it needs Swift";
  if (target.kind == TargetKindUITests)
    return @"it needs a user interface, as a UI test";
  if (!exists(source))
    return @"the project names it, but there is no such file";
  return isCompilable(source) ? nil : @"it needs one of Xcode's own tools";
}

static void planCompiles(Plan *plan, Target *target) {
  Strings *headers = headerFlags(target);
  NSString *angledMap = [target.buildFolder stringByAppendingPathComponent:@"angled.hmap"];
  NSString *quotedMap = [target.buildFolder stringByAppendingPathComponent:@"quoted.hmap"];
  for (NSString *source in target.sources) {
    NSString *reason = reasonNotToCompile(target, source);
    // Documentation is no code, and an application's main only starts its user interface.
    if (isExcludedFile(source) ||
        [@[ @"docc", @"md", @"txt" ] containsObject:source.pathExtension] ||
        (target.kind == TargetKindApplication && [source.lastPathComponent isEqual:@"main.m"]))
      continue;
    if (reason) {
      [plan.problems addObject:@{@"file" : source, @"reason" : reason, @"target" : target.name}];
      continue;
    }
    NSString *stem = formatted(@"%@/objects/%@", target.buildFolder,
                               uniqueName(source.lastPathComponent, source));
    NSString *object = [stem stringByAppendingString:@".o"];
    [plan.sources objectForKey:target][object] = source;
    addStep(
        plan, target, [stem stringByAppendingString:@".step"], @{
          @"source" : source,
          @"output" : object,
          @"command" : compileCommand(target, source, headers),
          @"standInFlags" : plan.standInFlags,
          @"isTest" : @(target.kind == TargetKindTests),
          @"mayDropARC" : @([target.settings[@"CLANG_ENABLE_OBJC_ARC"] isEqual:@"AUTOMATIC"]),
        },
        @[ inNinja(angledMap), inNinja(quotedMap) ], formatted(@"Compiling %@", shortPath(source)));
  }
}

// A static library has no step of its own: its objects go into each image that links it, in the
// order of the project's sources, which decides the order of +load.
static void planLink(Plan *plan, Target *target) {
  MutableStrings *objects = [NSMutableArray array], *inputs = [NSMutableArray array];
  NSMutableDictionary *sources = [NSMutableDictionary dictionary];
  for (Target *part in partsOfImage(target)) {
    NSDictionary<NSString *, NSString *> *own = [plan.sources objectForKey:part];
    [objects addObjectsFromArray:[own keysSortedByValueUsingComparator:^(NSString *left,
                                                                         NSString *right) {
               return [@([part.sources indexOfObject:left])
                   compare:@([part.sources indexOfObject:right])];
             }]];
    [sources addEntriesFromDictionary:own];
  }
  for (Target *part in [target.dependencies.array arrayByAddingObject:target])
    for (NSString *step in [plan.steps objectForKey:part])
      [inputs addObject:ninjaOutput(step)];
  addStep(plan, target, [target.buildFolder stringByAppendingPathComponent:@"link.step"], @{
    @"objects" : objects,
    @"sources" : sources,
    @"output" : target.binary,
    @"command" : linkCommand(target)
  },
          inputs, formatted(@"Linking %@", target.name));
}

static void mentionWhatIsPassedOver(Target *target) {
  static NSMutableSet<NSString *> *mentioned;
  mentioned = mentioned ?: [NSMutableSet set];
  for (NSString *phase in target.scriptPhases)
    say(@"Skipped the script phase '%@' of '%@': a project's scripts are never run.",
        oneLine(phase), target);
  if ([target.settings isOn:@"GCC_SHORT_ENUMS"])
    say(@"warning: '%@' is built without GCC_SHORT_ENUMS, which would change the system's types.",
        target);
  Strings *moved = [target.movedFiles.allKeys sortedArrayUsingSelector:@selector(compare:)];
  for (NSString *file in options.isVerbose || moved.count < 2 ? moved : @[ moved[0] ])
    say(@"warning: %@ is missing, so the only file of that name is used: %@", shortPath(file),
        shortPath(target.movedFiles[file]));
  if (!options.isVerbose && moved.count > 1)
    say(@"warning: the same goes for %lu more of the sources of '%@', which --verbose names.",
        moved.count - 1, target);
  for (NSString *file in target.settings.missingFiles)
    if (![mentioned containsObject:file])
      say(@"warning: the settings file %@ is missing.", shortPath(file));
  [mentioned addObjectsFromArray:target.settings.missingFiles];
}

// Two runs in one folder would spoil each other's files. The lock lasts until the program ends.
static void claimBuildFolder(void) {
  BOOL isNew = !exists(options.buildFolder);
  makeFolder(options.buildFolder);
  if (isNew)
    writeTextIfChanged([options.buildFolder stringByAppendingPathComponent:@".gitignore"], @"*\n");
  int descriptor = open(options.buildFolder.fileSystemRepresentation, O_RDONLY | O_CLOEXEC);
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    say(@"Waiting for another orchard-test that uses %@.", shortPath(options.buildFolder));
    flock(descriptor, LOCK_EX);
  }
}

static void runNinja(Plan *plan) {
  NSString *file = [options.buildFolder stringByAppendingPathComponent:@"orchard-test.ninja"];
  writeTextIfChanged(file, plan.ninja);
  setenv("ORCHARD_TEST_PROGRAM", orchardProgram(@"orchard-test").fileSystemRepresentation, 1);
  if (options.isVerbose)
    setenv("ORCHARD_TEST_VERBOSE", "1", 1);
  int status;
  pid_t ninja = spawn(@[ @"ninja", @"-f", file ], options.buildFolder, -1, @[]);
  TEMP_FAILURE_RETRY(waitpid(ninja, &status, 0));
  if (status != 0)
    fail(@"the build was interrupted");
}

NSArray<NSDictionary<NSString *, NSString *> *> *build(NSArray<Target *> *targets) {
  claimBuildFolder();
  Plan *plan = [Plan new];
  plan.ninja = [@"rule step\n  command = \"$$ORCHARD_TEST_PROGRAM\" --step \"$$PWD\"/$in\n  "
                @"depfile = $in.d\n" mutableCopy];
  plan.standInFlags = standInFlags();
  plan.problems = [NSMutableArray array];
  plan.steps = [NSMapTable strongToStrongObjectsMapTable];
  plan.sources = [NSMapTable strongToStrongObjectsMapTable];
  for (Target *target in targets) {
    [plan.steps setObject:[NSMutableArray array] forKey:target];
    [plan.sources setObject:[NSMutableDictionary dictionary] forKey:target];
    mentionWhatIsPassedOver(target);
    prepareHeaders(target);
    assembleBundle(target);
    planCompiles(plan, target);
    if (target.kind != TargetKindStaticLibrary)
      planLink(plan, target);
  }
  runNinja(plan);

  for (Target *target in targets)
    for (NSString *step in [plan.steps objectForKey:target])
      for (NSDictionary *found in problemsOfStep(step)) {
        NSMutableDictionary *problem = [found mutableCopy];
        problem[@"target"] = target.name;
        [plan.problems addObject:problem];
      }
  return plan.problems;
}
