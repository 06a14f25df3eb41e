#import "builder/headers.h"
#import "options.h"

// Clang's header map: this header, an open-addressed table, and the strings that it points into.
typedef struct {
  uint32_t magic;
  uint16_t version, reserved;
  uint32_t stringsOffset, count, bucketCount, longestValue;
} map_header_t;

typedef struct {
  uint32_t key, prefix, suffix; // a key of 0 is an empty bucket; the path is prefix and suffix
} map_bucket_t;

static uint32_t addString(NSMutableData *strings, NSString *text) {
  uint32_t offset = (uint32_t)strings.length;
  [strings appendBytes:text.UTF8String length:strlen(text.UTF8String) + 1];
  return offset;
}

static void writeHeaderMap(NSString *path, NSDictionary<NSString *, NSString *> *files) {
  map_header_t header = {
      .magic = 0x686d6170, .version = 1, .count = (uint32_t)files.count, .bucketCount = 2};
  while (header.bucketCount < 2 * header.count)
    header.bucketCount *= 2;
  NSMutableData *table = [NSMutableData dataWithLength:header.bucketCount * sizeof(map_bucket_t)];
  NSMutableData *strings = [NSMutableData dataWithLength:1];
  map_bucket_t *buckets = table.mutableBytes;
  for (NSString *key in [files.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
    uint32_t slot = 0;
    for (const char *c = key.UTF8String; *c; c++)
      slot += (*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c) * 13;
    while (buckets[slot %= header.bucketCount].key)
      slot++;
    buckets[slot] = (map_bucket_t){addString(strings, key), addString(strings, files[key]), 0};
    header.longestValue = MAX(header.longestValue, (uint32_t)strlen(files[key].UTF8String));
  }
  header.stringsOffset = (uint32_t)(sizeof header + table.length);
  NSMutableData *map = [NSMutableData dataWithBytes:&header length:sizeof header];
  [map appendData:table];
  [map appendData:strings];
  writeIfChanged(path, map);
}

// Of two headers with one name, the first stays.
static void enter(NSMutableDictionary *map, NSString *prefix, id<NSFastEnumeration> headers) {
  for (NSString *header in headers) {
    NSString *key = [prefix stringByAppendingString:header.lastPathComponent];
    if (!map[key] && exists(header))
      map[key] = header;
  }
}

// One that lists no headers, as a static library need not, has those beside its sources.
static Strings *headersOf(Target *target) {
  NSMutableOrderedSet<NSString *> *headers = [target.publicHeaders mutableCopy];
  [headers unionOrderedSet:target.headers];
  for (NSString *source in target.sources)
    [headers addObject:[source.stringByDeletingPathExtension stringByAppendingString:@".h"]];
  return headers.array;
}

static NSString *moduleMapOf(Target *target) {
  if (target.settings[@"MODULEMAP_FILE"].length)
    return readText(resolvePath(target.folder, target.settings[@"MODULEMAP_FILE"]));
  for (NSString *name in @[ target.moduleName, target.productName ])
    if (exists(formatted(@"%@/Headers/%@.h", target.bundleFolder, name)) &&
        !captures(@"([\"\\\\])", name).count)
      return formatted(@"framework module \"%@\" {\n  umbrella header \"%@.h\"\n  export *\n  "
                       @"module * { export * }\n}\n",
                       target.moduleName, name);
  return nil;
}

static void prepareFramework(Target *target) {
  NSString *folder = [target.bundleFolder stringByAppendingPathComponent:@"Headers"];
  NSMutableDictionary<NSString *, NSString *> *links = [NSMutableDictionary dictionary];
  enter(links, @"", target.publicHeaders);
  for (NSString *old in pathsInFolder(folder))
    if (!links[old.lastPathComponent])
      unlink(old.fileSystemRepresentation);
  for (NSString *name in links)
    linkFile([folder stringByAppendingPathComponent:name], links[name]);
  linkFile([target.bundleFolder stringByAppendingPathComponent:@"PrivateHeaders"], @"Headers");

  NSString *moduleMap = moduleMapOf(target);
  NSString *file = [target.bundleFolder stringByAppendingPathComponent:@"Modules/module.modulemap"];
  if (moduleMap)
    writeTextIfChanged(file, moduleMap);
  else
    unlink(file.fileSystemRepresentation);
}

void prepareHeaders(Target *target) {
  NSMutableDictionary *quoted = [NSMutableDictionary dictionary],
                      *angled = [NSMutableDictionary dictionary];
  NSArray<Target *> *all = [@[ target ] arrayByAddingObjectsFromArray:target.dependencies.array];
  for (Target *owner in all) {
    enter(quoted, @"", headersOf(owner));
    if (owner == target)
      enter(quoted, @"", target.projectHeaders);
    for (NSString *name in @[ owner.productName, owner.moduleName ])
      enter(angled, [name stringByAppendingString:@"/"], headersOf(owner));
  }
  // Tests that compile a library's sources themselves still write <Library/Header.h>.
  enter(angled, formatted(@"%@/", target.settings[@"PROJECT_NAME"]), target.projectHeaders);
  writeHeaderMap([target.buildFolder stringByAppendingPathComponent:@"quoted.hmap"], quoted);
  writeHeaderMap([target.buildFolder stringByAppendingPathComponent:@"angled.hmap"], angled);
  if (target.kind == TargetKindFramework)
    prepareFramework(target);
}

// A path that ends in /** stands for all the folders below it too.
static void addSearchPaths(MutableStrings *flags, NSString *flag, Target *target,
                           NSString *setting) {
  for (NSString *word in [target.settings words:setting]) {
    BOOL isRecursive = [word.lastPathComponent isEqual:@"**"];
    NSString *root =
        resolvePath(target.folder, isRecursive ? word.stringByDeletingLastPathComponent : word);
    // A setting that is not set here leaves paths such as "/**".
    if (!isFolder(root) || [@[ @"/", @"/usr", @"/usr/include" ] containsObject:root])
      continue;
    MutableStrings *folders = [NSMutableArray arrayWithObject:root];
    for (NSUInteger i = 0; isRecursive && i < folders.count; i++)
      for (NSString *inner in pathsInFolder(folders[i]))
        if (isFolder(inner) && ![inner isEqual:options.buildFolder] &&
            !captures(@"\\.(xcodeproj|xcworkspace|framework|lproj|xcassets|nib)\\z", inner).count &&
            ![[NSFileManager defaultManager] destinationOfSymbolicLinkAtPath:inner error:NULL])
          [folders addObject:inner];
    for (NSString *folder in folders)
      [flags addObjectsFromArray:@[ flag, folder ]];
  }
}

Strings *headerFlags(Target *target) {
  NSString *quoted = [target.buildFolder stringByAppendingPathComponent:@"quoted.hmap"];
  MutableStrings *flags = [@[
    @"-iquote", quoted, @"-I", [target.buildFolder stringByAppendingPathComponent:@"angled.hmap"]
  ] mutableCopy];
  addSearchPaths(flags, [target.settings isOn:@"ALWAYS_SEARCH_USER_PATHS"] ? @"-I" : @"-iquote",
                 target, @"USER_HEADER_SEARCH_PATHS");
  addSearchPaths(flags, @"-I", target, @"HEADER_SEARCH_PATHS");
  addSearchPaths(flags, @"-isystem", target, @"SYSTEM_HEADER_SEARCH_PATHS");
  // <Name.h> finds the project's headers too, but they never hide the system's.
  [flags addObjectsFromArray:@[ @"-idirafter", quoted ]];
  for (Target *owner in [target.dependencies.array arrayByAddingObject:target])
    if (owner.kind == TargetKindFramework)
      [flags addObjectsFromArray:@[ @"-F", owner.bundleFolder.stringByDeletingLastPathComponent ]];

  // Modules are for `@import`. Where nothing says that, including headers as text means the same.
  if (target.usesModules) {
    [flags addObjectsFromArray:@[
      @"-fmodules", formatted(@"-fmodules-cache-path=%@/modules", options.buildFolder)
    ]];
    if (target.kind == TargetKindFramework)
      [flags addObject:formatted(@"-fmodule-name=%@", target.moduleName)];
  }
  return flags;
}
