#import "project/dependencies.h"
#import "options.h"
#import "project/checkout.h"
#import "project/xcode_targets.h"

// "libShop.a", "Shop.framework" and "libsqlite3.0.tbd" as -l and an import would name them.
static NSString *bareName(NSString *file) {
  return captures(@"\\Alib(.+?)(?:\\.[0-9A-Z])*\\.(?:a|dylib|tbd)\\z", file).firstObject
      ?: captures(@"\\A(.+)\\.(?:framework|xcframework|dylib)\\z", file).firstObject ?: file;
}

// What Debian calls the libraries of a Mac's SDK, by their names and by their headers' folders.
static Strings *systemLibraryFlags(NSString *name) {
  return @{
    @"sqlite3" : @[ @"-lsqlite3" ],
    @"SQLite3" : @[ @"-lsqlite3" ],
    @"z" : @[ @"-lz" ],
    @"zlib" : @[ @"-lz" ],
    @"bz2" : @[ @"-lbz2" ],
    @"bzlib" : @[ @"-lbz2" ],
    @"xml2" : @[ @"-lxml2" ],
    @"libxml" : @[ @"-lxml2" ],
    @"xslt" : @[ @"-lxslt" ],
    @"icucore" : @[ @"-licui18n", @"-licuuc" ],
    @"unicode" : @[ @"-licui18n", @"-licuuc" ],
    @"resolv" : @[ @"-lresolv" ],
    @"ffi" : @[ @"-lffi" ],
    @"expat" : @[ @"-lexpat" ],
    @"curl" : @[ @"-lcurl" ],
    @"lzma" : @[ @"-llzma" ],
    @"ncurses" : @[ @"-lncurses" ],
  }[name];
}

static Strings *importsOfFile(NSString *path, BOOL *usesModules) {
  static NSMutableDictionary<NSString *, Strings *> *known;
  known = known ?: [NSMutableDictionary dictionary];
  if (!known[path]) {
    @autoreleasepool {
      known[path] =
          captures(@"^[ \\t]*(@import[ \\t]+\\w+|#[ \\t]*(?:import|include)[ \\t]*<[^/.>\\n]+)",
                   readText(path));
    }
  }
  MutableStrings *names = [NSMutableArray array];
  for (NSString *line in known[path]) {
    *usesModules |= [line hasPrefix:@"@"];
    [names addObject:captures(@"(?:<|@import\\s+)(.*)", line)[0]];
  }
  return names;
}

static void addLibraries(NSMutableOrderedSet<Target *> *libraries, NSString *path) {
  if (!exists(path))
    return;
  for (Strings *projects in findProjects(path))
    for (NSString *project in projects)
      for (Target *target in targetsOfProject([Project projectAtPath:project]))
        if (target.isLibrary)
          [libraries addObject:target];
}

// Other projects are read only once a name needs them, so that a damaged example stops nothing.
static NSOrderedSet<Target *> *librariesElsewhere(BOOL inCheckout) {
  static NSMutableOrderedSet<Target *> *known[2];
  if (known[inCheckout])
    return known[inCheckout];
  NSMutableOrderedSet<Target *> *libraries = known[inCheckout] = [NSMutableOrderedSet orderedSet];
  for (NSString *path in inCheckout ? options.paths : options.dependencyPaths) {
    NSUInteger before = libraries.count;
    addLibraries(libraries, path);
    if (!inCheckout && libraries.count == before)
      [libraries addObject:looseTarget(@[ path ], TargetKindFramework)];
  }
  return libraries;
}

// One for the same system is best, and then a framework.
static Target *bestNamed(NSString *name, id<NSFastEnumeration> libraries, Target *user) {
  Target *best;
  int bestScore = -1;
  for (Target *library in libraries) {
    int score = 4 * [library.settings.sdk isEqual:user.settings.sdk] + 2 * library.isForMac +
                (library.kind == TargetKindFramework);
    if (library.isLibrary && score > bestScore &&
        ([library.productName isEqual:name] || [library.moduleName isEqual:name])) {
      best = library;
      bestScore = score;
    }
  }
  return best;
}

static BOOL isPartOfOrchard(NSString *name) {
  NSString *include = orchardProgram(@"../include");
  for (NSString *folder in @[
         include, [include stringByAppendingPathComponent:@"orchard-foundation"], @"/usr/include"
       ])
    if (isFolder(formatted(@"%@/%@", folder, name)) || exists(formatted(@"%@/%@.h", folder, name)))
      return YES;
  return NO;
}

static Target *findLibrary(NSString *name, Target *user) {
  NSMutableOrderedSet<Target *> *near = [NSMutableOrderedSet orderedSet];
  if ([user.origin.pathExtension isEqual:@"xcodeproj"]) {
    addLibraries(near, user.origin);
    for (NSString *file in [Project projectAtPath:user.origin].files)
      if ([file.pathExtension isEqual:@"xcodeproj"])
        addLibraries(near, file);
  }
  Target *found = bestNamed(name, near, user) ?: bestNamed(name, librariesElsewhere(NO), user);
  return found || isPartOfOrchard(name) ? found : bestNamed(name, librariesElsewhere(YES), user);
}

static Strings *namesInLinkerFlags(Target *target) {
  MutableStrings *names = [NSMutableArray array];
  NSString *previous;
  for (NSString *flag in [target.settings words:@"OTHER_LDFLAGS"]) {
    if ([previous hasSuffix:@"framework"] || [previous isEqual:@"-l"])
      [names addObject:flag];
    else
      [names addObjectsFromArray:captures(@"\\A-(?:weak-)?l(.+)", flag)];
    previous = flag;
  }
  return names;
}

static NSArray<Target *> *directDependencies(Target *target) {
  NSMutableOrderedSet<NSString *> *names =
      [NSMutableOrderedSet orderedSetWithArray:namesInLinkerFlags(target)];
  for (NSString *file in target.libraryNames)
    [names addObject:bareName(file)];
  BOOL usesModules = NO;
  NSString *prefixHeader = resolvePath(target.folder, target.settings[@"GCC_PREFIX_HEADER"]);
  for (NSString *file in [target.sources.array arrayByAddingObject:prefixHeader]) {
    NSString *header = [file.stringByDeletingPathExtension stringByAppendingString:@".h"];
    if (!isExcludedFile(file) && !isSwift(file))
      for (NSString *scanned in @[ file, header ])
        [names addObjectsFromArray:importsOfFile(scanned, &usesModules)];
  }
  for (NSString *header in target.headers)
    [names addObjectsFromArray:importsOfFile(header, &usesModules)];
  for (NSString *header in target.projectHeaders)
    importsOfFile(header, &usesModules);
  target.usesModules = usesModules;

  NSMutableArray<Target *> *direct = [NSMutableArray array];
  for (Target *named in target.namedTargets)
    if (named.isLibrary || named.kind == TargetKindApplication)
      [direct addObject:named];
  NSMutableOrderedSet<NSString *> *system = [NSMutableOrderedSet orderedSet];
  for (NSString *name in names) {
    if ([name isEqual:target.productName] || [name isEqual:target.moduleName] ||
        bestNamed(name, direct, target))
      continue;
    Target *library = findLibrary(name, target);
    // Tests that compile a library's sources themselves need only its headers, which they can see.
    if (library && ![library.sources intersectsOrderedSet:target.sources])
      [direct addObject:library];
    else if (!library)
      [system addObjectsFromArray:systemLibraryFlags(name) ?: @[]];
  }
  target.systemLibraries = system.array;
  return direct;
}

static void visit(Target *target, NSMutableOrderedSet<Target *> *path,
                  NSMutableOrderedSet<Target *> *finished) {
  if ([finished containsObject:target])
    return;
  [path addObject:target];
  NSMutableSet<Target *> *needed = [NSMutableSet set];
  for (Target *direct in directDependencies(target)) {
    // An import under an #if can suggest a cycle that the project does not have.
    if ([path containsObject:direct] && [target.namedTargets containsObject:direct])
      fail(@"%@: the targets '%@' and '%@' depend on each other", shortPath(target.origin), target,
           direct);
    if ([path containsObject:direct])
      continue;
    visit(direct, path, finished);
    [needed addObject:direct];
    [needed unionSet:direct.dependencies.set];
    target.usesModules |= direct.usesModules;
  }
  NSMutableOrderedSet<Target *> *ordered = [finished.reversedOrderedSet mutableCopy];
  [ordered intersectSet:needed];
  target.dependencies = ordered;
  [path removeObject:target];
  [finished addObject:target];
}

NSArray<Target *> *resolveDependencies(NSArray<Target *> *tests) {
  NSMutableOrderedSet<Target *> *finished = [NSMutableOrderedSet orderedSet];
  for (Target *target in tests)
    visit(target, [NSMutableOrderedSet orderedSet], finished);
  for (Target *target in tests)
    for (Target *library in target.isForMac ? nil : target.dependencies)
      if (library.kind == TargetKindFramework && !library.isForMac)
        library.embedder = library.embedder ?: target;
  return finished.array;
}
