#import "builder/commands.h"
#import "options.h"

static BOOL isCxx(NSString *source) {
  return [@[ @"mm", @"M", @"cc", @"cpp", @"cxx" ] containsObject:source.pathExtension];
}

static Strings *instrumentation(void) {
  MutableStrings *flags = [NSMutableArray array];
  if (options.sanitizer)
    [flags addObjectsFromArray:@[
      formatted(@"-fsanitize=%@", options.sanitizer), @"-fno-omit-frame-pointer"
    ]];
  // With relocation the counters live in the profile's file, and so outlast a crash.
  if (options.coverageFile)
    [flags addObjectsFromArray:@[
      @"-fprofile-instr-generate", @"-fcoverage-mapping", @"-mllvm", @"-runtime-counter-relocation"
    ]];
  return flags;
}

// Leaves out what only Apple's clang knows, and what would make this clang's warnings fatal.
static Strings *portable(Strings *flags) {
  MutableStrings *kept = [NSMutableArray array];
  for (NSUInteger i = 0; i < flags.count; i++) {
    if ([@[ @"-arch", @"-isysroot", @"-target", @"-iframework", @"-index-store-path" ]
            containsObject:flags[i]] ||
        // Only Apple's clang has to be asked to keep such blocks on the stack.
        (i + 1 < flags.count && [flags[i] isEqual:@"-Xclang"] &&
         [flags[i + 1] isEqual:@"-fexperimental-optimized-noescape"]))
      i++;
    else if (!captures(@"\\A-(Werror|pedantic-errors|fembed-bitcode|fapplication-extension|m[a-z-]+"
                       @"-version-min|"
                       @"fobjc-abi-version|fpascal-strings|fasm-blocks|stdlib=|fprofile-arcs|ftest-"
                       @"coverage)",
                       flags[i])
                  .count)
      [kept addObject:flags[i]];
  }
  return kept;
}

static void addLanguageFlags(MutableStrings *flags, Settings *settings, NSString *source) {
  NSString *standard =
      settings[isCxx(source) ? @"CLANG_CXX_LANGUAGE_STANDARD" : @"GCC_C_LANGUAGE_STANDARD"];
  if (standard.length && ![standard isEqual:@"compiler-default"] && ![standard isEqual:@"ansi"])
    [flags addObject:formatted(@"-std=%@", standard)];
  if ([settings isOn:@"CLANG_ENABLE_OBJC_ARC"] ||
      [settings[@"CLANG_ENABLE_OBJC_ARC"] isEqual:@"AUTOMATIC"])
    [flags addObject:@"-fobjc-arc"];
  NSDictionary<NSString *, NSString *> *switches = @{
    @"CLANG_ENABLE_OBJC_ARC_EXCEPTIONS" : @"-fobjc-arc-exceptions",
    @"CLANG_ENABLE_OBJC_WEAK" : @"-fobjc-weak",
    @"GCC_CHAR_IS_UNSIGNED_CHAR" : @"-funsigned-char",
    @"GCC_FAST_MATH" : @"-ffast-math",
  };
  for (NSString *name in [switches.allKeys sortedArrayUsingSelector:@selector(compare:)])
    if ([settings isOn:name])
      [flags addObject:switches[name]];
  if (![settings isOn:@"GCC_NO_COMMON_BLOCKS"])
    [flags addObject:@"-fcommon"];
  if (![settings isOn:@"ENABLE_NS_ASSERTIONS"])
    [flags addObject:@"-DNS_BLOCK_ASSERTIONS=1"];
  [flags addObject:formatted(@"-DOBJC_OLD_DISPATCH_PROTOTYPES=%d",
                             ![settings isOn:@"ENABLE_STRICT_OBJC_MSGSEND"])];
  // A Mac's headers declare their extensions unless a program asks them not to.
  [flags addObject:@"-D_GNU_SOURCE"];
  for (NSString *name in
       @[ @"GCC_PREPROCESSOR_DEFINITIONS", @"GCC_PREPROCESSOR_DEFINITIONS_NOT_USED_IN_PRECOMPS" ])
    for (NSString *definition in [settings words:name])
      [flags addObject:[@"-D" stringByAppendingString:definition]];
}

// Xcode's older templates name a header inside one of the system's frameworks.
static NSString *prefixHeader(Target *target) {
  NSString *path = resolvePath(target.folder, target.settings[@"GCC_PREFIX_HEADER"]);
  NSString *framework = captures(@"/(\\w+)\\.framework/Headers/[^/]+\\z", path).firstObject;
  return framework && !exists(path) ? formatted(@"%@/%@", framework, path.lastPathComponent) : path;
}

Strings *compileCommand(Target *target, NSString *source, Strings *headerFlags) {
  Settings *settings = target.settings;
  MutableStrings *command = [@[
    orchardProgram(@"orchard-clang"), @"-c", @"-g", @"-fPIC",
    formatted(@"-O%@", settings[@"GCC_OPTIMIZATION_LEVEL"])
  ] mutableCopy];
  [command addObjectsFromArray:instrumentation()];
  [command addObjectsFromArray:headerFlags];
  if (![source.pathExtension.lowercaseString isEqual:@"s"]) {
    addLanguageFlags(command, settings, source);
    if (settings[@"GCC_PREFIX_HEADER"].length)
      [command addObjectsFromArray:@[ @"-include", prefixHeader(target) ]];
  }
  [command addObjectsFromArray:portable([settings words:isCxx(source) ? @"OTHER_CPLUSPLUSFLAGS"
                                                                      : @"OTHER_CFLAGS"])];
  [command addObjectsFromArray:portable(target.flagsOfSources[source])];
  [command addObjectsFromArray:options.compilerFlags];
  return command;
}

NSArray<Target *> *partsOfImage(Target *target) {
  NSMutableArray<Target *> *parts = [NSMutableArray arrayWithObject:target];
  for (Target *dependency in target.dependencies) {
    BOOL isInAnother = NO;
    for (Target *other in target.dependencies)
      isInAnother |=
          other.kind != TargetKindStaticLibrary && [other.dependencies containsObject:dependency];
    if (dependency.kind == TargetKindStaticLibrary && !isInAnother)
      [parts addObject:dependency];
  }
  return parts;
}

static BOOL mentionsPrivateFolders(Target *target) {
  for (Target *part in [target.dependencies.array arrayByAddingObject:target])
    for (NSString *file in [part.sources.array arrayByAddingObjectsFromArray:part.headers.array])
      if (captures(@"(/private/(?:tmp|var|etc))", readText(file)).count)
        return YES;
  return NO;
}

Strings *linkCommand(Target *target) {
  MutableStrings *libraries = [NSMutableArray array];
  BOOL hasCxx = NO;
  for (Target *part in [@[ target ] arrayByAddingObjectsFromArray:target.dependencies.array]) {
    if (part != target && part.kind != TargetKindStaticLibrary)
      [libraries addObjectsFromArray:@[ @"-Xlinker", part.binary ]];
    [libraries addObjectsFromArray:part.systemLibraries];
    for (NSString *source in part.sources)
      hasCxx |= isCxx(source);
  }

  MutableStrings *command = [@[
    orchardProgram(hasCxx ? @"orchard-clang++" : @"orchard-clang"), @"-fuse-ld=lld", @"-framework",
    @"Foundation", @"-Wl,--error-limit=0,--no-demangle"
  ] mutableCopy];
  if (target.kind == TargetKindTests || target.kind == TargetKindUITests) {
    [command addObjectsFromArray:@[
      @"-framework", @"XCTest", @"-rdynamic", @"-Wl,--allow-shlib-undefined"
    ]];
    if (mentionsPrivateFolders(target))
      [command addObjectsFromArray:@[
        @"-Wl,--push-state,--no-as-needed", @"-Xlinker",
        orchardProgram(@"../lib/orchard/private-folders.so"), @"-Wl,--pop-state"
      ]];
  } else {
    // As on a Mac, a library's own symbols are the ones that it uses. An application's main must
    // not take the place of the runner's.
    NSString *script = [options.buildFolder stringByAppendingPathComponent:@"hide-main.map"];
    writeTextIfChanged(script, @"{ local: main; };\n");
    [command addObjectsFromArray:@[
      @"-shared", @"-Wl,-Bsymbolic,--undefined-version", @"-Xlinker",
      formatted(@"--version-script=%@", script)
    ]];
    [command addObject:@"-Wl,-z,defs"];
  }
  [command addObjectsFromArray:instrumentation()];
  [command addObjectsFromArray:options.compilerFlags];
  return [command arrayByAddingObjectsFromArray:libraries];
}
