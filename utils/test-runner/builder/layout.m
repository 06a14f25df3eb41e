#import "builder/layout.h"
#import "options.h"

NSString *uniqueName(NSString *name, NSString *identity) {
  uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
  for (const char *c = identity.UTF8String; c && *c; c++)
    hash = (hash ^ (unsigned char)*c) * 0x100000001b3U;
  NSString *plain = [captures(@"([A-Za-z0-9_]+)", name) componentsJoinedByString:@"_"];
  return formatted(@"%@-%010llx", [plain substringToIndex:MIN(plain.length, 100U)],
                   (unsigned long long)hash >> 24);
}

@implementation Target (Layout)

// Each way of building has a folder of its own, so that changing between them rebuilds nothing.
- (NSString *)buildFolder {
  NSString *identity = formatted(
      @"%@ %@ %@ %@ %@ %d", self.origin, self.name, self.settings.configuration,
      self.settings[@"GCC_OPTIMIZATION_LEVEL"], options.sanitizer, options.coverageFile != nil);
  return formatted(@"%@/targets/%@", options.buildFolder, uniqueName(self.name, identity));
}

- (NSString *)bundleFolder {
  NSString *extension = @{
    @(TargetKindTests) : @"xctest",
    @(TargetKindUITests) : @"xctest",
    @(TargetKindFramework) : @"framework",
    @(TargetKindApplication) : @"app"
  }[@(self.kind)];
  NSString *folder =
      self.embedder ? formatted(@"%@/Frameworks", self.embedder.bundleFolder) : self.buildFolder;
  return extension ? formatted(@"%@/%@.%@", folder, self.productName, extension) : nil;
}

// A path in the bundle, by its kind. Off the Mac, a bundle is flat.
- (NSString *)inFramework:(NSString *)framework other:(NSString *)other {
  NSString *inner = !self.isForMac ? @"" : self.kind == TargetKindFramework ? framework : other;
  return [self.bundleFolder stringByAppendingString:inner];
}

- (NSString *)binary {
  if (!self.bundleFolder)
    return formatted(@"%@/lib%@.so", self.buildFolder, self.productName);
  return formatted(@"%@/%@", [self inFramework:@"" other:@"/Contents/MacOS"], self.productName);
}

- (NSString *)resourcesFolder {
  return [self inFramework:@"/Resources" other:@"/Contents/Resources"];
}

- (NSString *)infoFile {
  return [[self inFramework:@"/Resources"
                      other:@"/Contents"] stringByAppendingString:@"/Info.plist"];
}

@end

static id expanded(id value, Target *target, NSString *place) {
  if ([value isKindOfClass:[NSString class]])
    return [target.settings expand:value place:place];
  if (![value isKindOfClass:[NSArray class]] && ![value isKindOfClass:[NSDictionary class]])
    return value;
  id copy = [value mutableCopy];
  if ([value isKindOfClass:[NSArray class]])
    for (NSUInteger i = 0; i < [value count]; i++)
      copy[i] = expanded(value[i], target, place);
  else
    for (NSString *key in value)
      copy[key] = expanded(value[key], target, place);
  return copy;
}

static NSDictionary *infoOf(Target *target) {
  Settings *settings = target.settings;
  NSMutableDictionary *info = [NSMutableDictionary dictionary];
  NSDictionary<NSString *, NSString *> *generated = @{
    @"CFBundleName" : @"PRODUCT_NAME",
    @"CFBundleIdentifier" : @"PRODUCT_BUNDLE_IDENTIFIER",
    @"CFBundleVersion" : @"CURRENT_PROJECT_VERSION",
    @"CFBundleShortVersionString" : @"MARKETING_VERSION",
    @"NSPrincipalClass" : @"INFOPLIST_KEY_NSPrincipalClass",
  };
  for (NSString *key in generated)
    if (settings[generated[key]].length)
      info[key] = settings[generated[key]];

  NSString *file = resolvePath(target.folder, settings[@"INFOPLIST_FILE"]);
  NSData *data = isFolder(file) ? nil : [NSData dataWithContentsOfFile:file];
  NSError *error;
  id written = data ? [NSPropertyListSerialization propertyListWithData:data
                                                                options:0
                                                                 format:NULL
                                                                  error:&error]
                    : @{};
  if (![written isKindOfClass:[NSDictionary class]])
    fail(@"%@: %@", shortPath(file),
         error.userInfo[NSDebugDescriptionErrorKey]
             ?: @"at the top level: it must be a dictionary");
  [info addEntriesFromDictionary:expanded(written, target, shortPath(file))];
  info[@"CFBundleExecutable"] = target.productName;
  return info;
}

// Resources are copied afresh, and not linked, so that a test which writes to one changes neither
// the project nor the next run.
void assembleBundle(Target *target) {
  NSString *folder = target.resourcesFolder;
  if (!folder)
    return;
  NSFileManager *files = [NSFileManager defaultManager];
  Strings *kept =
      target.isForMac
          ? @[]
          : @[ target.productName, @"Frameworks", @"Headers", @"PrivateHeaders", @"Modules" ];
  for (NSString *name in [files contentsOfDirectoryAtPath:folder error:NULL])
    if (![kept containsObject:name])
      [files removeItemAtPath:[folder stringByAppendingPathComponent:name] error:NULL];
  makeFolder(folder);
  makeFolder(target.binary.stringByDeletingLastPathComponent);
  for (NSString *name in [target.resources.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
    NSString *from = target.resources[name],
             *to = resolvePath(folder, [@"./" stringByAppendingString:name]);
    if (![to hasPrefix:[folder stringByAppendingString:@"/"]])
      fail(@"%@: the target '%@' copies a file to '%@', outside its bundle",
           shortPath(target.origin), target, name);
    NSError *error;
    makeFolder(to.stringByDeletingLastPathComponent);
    if (!exists(to) && ![files copyItemAtPath:from.stringByResolvingSymlinksInPath
                                       toPath:to
                                        error:&error])
      say(@"warning: the resource %@ was not copied: %@", shortPath(from),
          oneLine(error.localizedDescription));
  }
  unlink(target.infoFile.fileSystemRepresentation);
  writeIfChanged(target.infoFile,
                 [NSPropertyListSerialization dataWithPropertyList:infoOf(target)
                                                            format:NSPropertyListXMLFormat_v1_0
                                                           options:0
                                                             error:NULL]);
}
