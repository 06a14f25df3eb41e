#import "project/xcode_targets.h"
#import "options.h"
#import "project/moved.h"

static ProjectObject *configurationOf(ProjectObject *owner) {
  ProjectObject *list = [owner object:@"buildConfigurationList"];
  NSArray<ProjectObject *> *all = [list objects:@"buildConfigurations"];
  for (NSString *wanted in
       @[ options.configuration ?: @"Debug", list[@"defaultConfigurationName"] ?: @"" ])
    for (ProjectObject *configuration in all)
      if ([configuration[@"name"] isEqual:wanted])
        return configuration;
  return all.firstObject;
}

static void readSettings(Target *target, ProjectObject *object) {
  Settings *settings = target.settings = defaultSettings(target);
  for (ProjectObject *owner in @[ object.project.root, object ]) {
    ProjectObject *configuration = configurationOf(owner);
    if (!configuration)
      continue;
    settings.configuration = configuration[@"name"] ?: @"";
    NSString *file = [configuration object:@"baseConfigurationReference"].path;
    NSString *anchor = [configuration object:@"baseConfigurationReferenceAnchor"].path;
    if (anchor)
      file = resolvePath(anchor, configuration[@"baseConfigurationReferenceRelativePath"] ?: @"");
    if (file)
      [settings addFile:file];
    [settings addLevel:[configuration dictionary:@"buildSettings"] place:configuration.place];
  }
  // The file that is missing, often in a submodule, may be the one that turns ARC on.
  if (settings.missingFiles.count && !settings[@"CLANG_ENABLE_OBJC_ARC"].length)
    [settings assign:@"CLANG_ENABLE_OBJC_ARC" literal:@"AUTOMATIC"];
  finishSettings(target);
}

static TargetKind kindOf(ProjectObject *object, Settings *settings) {
  NSString *type =
      [object[@"productType"] stringByReplacingOccurrencesOfString:@"com.apple.product-type."
                                                        withString:@""];
  NSString *wrapper = [object object:@"productReference"][@"path"].pathExtension;
  if ([type isEqual:@"bundle"] &&
      ([@[ @"octest", @"xctest" ] containsObject:wrapper ?: settings[@"WRAPPER_EXTENSION"]]))
    return TargetKindTests;
  NSDictionary<NSString *, NSNumber *> *kinds = @{
    @"bundle.unit-test" : @(TargetKindTests),
    @"bundle.ocunit-test" : @(TargetKindTests),
    @"bundle.ui-testing" : @(TargetKindUITests),
    @"framework" : @(TargetKindFramework),
    @"framework.static" : @(TargetKindFramework),
    @"library.static" : @(TargetKindStaticLibrary),
    @"library.dynamic" : @(TargetKindDynamicLibrary),
    @"application" : @(TargetKindApplication),
  };
  return kinds[type ?: @""].integerValue;
}

static BOOL isForPlatform(ProjectObject *buildFile, Target *target) {
  Strings *platforms = buildFile[@"platformFilter"] ? @[ buildFile[@"platformFilter"] ]
                                                    : [buildFile strings:@"platformFilters"];
  return !platforms.count || [platforms containsObject:target.isForMac ? @"macos" : @"ios"];
}

static void setFlags(Target *target, NSString *path, id flags, NSString *place) {
  if (flags && ![flags isKindOfClass:[NSString class]])
    fail(@"%@: a file's compiler flags must be text", place);
  if (flags)
    target.flagsOfSources[path] = [target.settings expandToWords:flags place:place];
}

static void addResource(Target *target, ProjectObject *file, NSString *subfolder) {
  // A variant group has one file for each language.
  for (ProjectObject *member in [file.isa isEqual:@"PBXVariantGroup"] ? [file objects:@"children"]
                                                                      : @[ file ]) {
    NSString *language = member.path.stringByDeletingLastPathComponent.lastPathComponent;
    NSString *folder = [language.pathExtension isEqual:@"lproj"]
                           ? [subfolder stringByAppendingPathComponent:language]
                           : subfolder;
    if (member.path)
      target.resources[[folder stringByAppendingPathComponent:member.path.lastPathComponent]] =
          member.path;
  }
}

static NSString *located(Project *project, NSString *path) {
  return exists(path) ? path : findMovedFile(project, path) ?: path;
}

static void readBuildFile(Target *target, ProjectObject *phase, ProjectObject *buildFile) {
  static NSString *const RESOURCES_FOLDER = @"7"; // a dstSubfolderSpec
  ProjectObject *file = [buildFile object:@"fileRef"];
  NSDictionary *settings = [buildFile dictionary:@"settings"];
  if ([phase.isa isEqual:@"PBXFrameworksBuildPhase"]) {
    NSString *name =
        file[@"path"].lastPathComponent ?: [buildFile object:@"productRef"][@"productName"];
    if (name)
      [target.libraryNames addObject:name];
  } else if (!file.path) {
    return;
  } else if ([phase.isa isEqual:@"PBXSourcesBuildPhase"] && !isHeader(file.path)) {
    NSString *source = located(file.project, file.path);
    if (![source isEqual:file.path])
      target.movedFiles[file.path] = source;
    [target.sources addObject:source];
    setFlags(target, source, settings[@"COMPILER_FLAGS"], buildFile.place);
  } else if ([phase.isa isEqual:@"PBXResourcesBuildPhase"]) {
    addResource(target, file, @"");
  } else if ([phase[@"dstSubfolderSpec"] isEqual:RESOURCES_FOLDER]) {
    addResource(target, file, [target.settings expand:phase[@"dstPath"] ?: @"" place:phase.place]);
  } else if (isHeader(file.path)) {
    [target.headers addObject:located(file.project, file.path)];
    if (captures(@"(Public|Private)", [settings[@"ATTRIBUTES"] description]).count ||
        phase[@"dstSubfolderSpec"])
      [target.publicHeaders addObject:located(file.project, file.path)];
  }
}

// The files below a synchronized folder. A folder in `whole` is taken as one file.
static void collectFiles(NSString *path, NSSet<NSString *> *whole, MutableStrings *files) {
  BOOL isLink = [[NSFileManager defaultManager] destinationOfSymbolicLinkAtPath:path
                                                                          error:NULL] != nil;
  BOOL isPackage =
      [@[ @"bundle", @"xcassets", @"xcdatamodeld", @"framework", @"xcframework", @"docc" ]
          containsObject:path.pathExtension];
  if (!isFolder(path) || isLink || isPackage || [whole containsObject:path])
    return [files addObject:path];
  for (NSString *inner in pathsInFolder(path))
    collectFiles(inner, whole, files);
}

static Strings *pathsIn(ProjectObject *folder, Strings *relativePaths) {
  MutableStrings *paths = [NSMutableArray array];
  for (NSString *relative in relativePaths)
    [paths addObject:resolvePath(folder.path, [@"./" stringByAppendingString:relative])];
  return paths;
}

static Strings *filesOfFolder(ProjectObject *folder, Strings *roots) {
  MutableStrings *files = [NSMutableArray array];
  NSSet *whole = [NSSet setWithArray:pathsIn(folder, [folder strings:@"explicitFolders"])];
  for (NSString *root in roots)
    collectFiles(root, whole, files);
  return files;
}

// A target has all the files of its own synchronized folders, and none of the others'. A folder's
// exceptions for the target turn that around.
static void readSynchronizedFolder(Target *target, ProjectObject *object, ProjectObject *folder) {
  BOOL isOwn = [[object objects:@"fileSystemSynchronizedGroups"] containsObject:folder];
  NSMutableSet<NSString *> *exceptions = [NSMutableSet set];
  for (ProjectObject *set in [folder objects:@"exceptions"]) {
    if (![set[@"target"] isEqual:object.key])
      continue;
    [exceptions
        addObjectsFromArray:filesOfFolder(folder,
                                          pathsIn(folder, [set strings:@"membershipExceptions"]))];
    [target.publicHeaders addObjectsFromArray:pathsIn(folder, [set strings:@"publicHeaders"])];
    [target.publicHeaders addObjectsFromArray:pathsIn(folder, [set strings:@"privateHeaders"])];
    NSDictionary *flags = [set dictionary:@"additionalCompilerFlagsByRelativePath"];
    for (NSString *relative in flags)
      setFlags(target, pathsIn(folder, @[ relative ])[0], flags[relative], set.place);
  }
  for (NSString *file in isOwn || exceptions.count ? filesOfFolder(folder, @[ folder.path ]) : nil)
    if (isOwn != [exceptions containsObject:file])
      [target addFile:file];
}

static void removeExcludedSources(Target *target) {
  Strings *excluded = [target.settings words:@"EXCLUDED_SOURCE_FILE_NAMES"];
  Strings *included = [target.settings words:@"INCLUDED_SOURCE_FILE_NAMES"];
  BOOL (^matches)(Strings *, NSString *) = ^BOOL(Strings *patterns, NSString *path) {
    for (NSString *pattern in patterns)
      if (matchesPattern(pattern, path.lastPathComponent) ||
          ([pattern containsString:@"/"] &&
           matchesPattern([@"*" stringByAppendingString:pattern], path)))
        return YES;
    return NO;
  };
  for (NSString *source in [target.sources.array copy])
    if (matches(excluded, source) && !matches(included, source))
      [target.sources removeObject:source];
}

static Target *readTarget(ProjectObject *object, NSArray<ProjectObject *> *synchronizedFolders) {
  Target *target = [Target new];
  if (!(target.name = object[@"name"]))
    fail(@"%@: the target has no 'name'", object.place);
  target.origin = object.project.path;
  target.folder = object.project.folder;
  readSettings(target, object);
  target.kind = kindOf(object, target.settings);

  for (ProjectObject *phase in [object objects:@"buildPhases"]) {
    if ([phase.isa isEqual:@"PBXShellScriptBuildPhase"])
      [target.scriptPhases addObject:phase[@"name"] ?: @"Run Script"];
    for (ProjectObject *buildFile in [phase objects:@"files"])
      if (isForPlatform(buildFile, target))
        readBuildFile(target, phase, buildFile);
  }
  for (ProjectObject *rule in [object objects:@"buildRules"])
    if (rule[@"script"].length)
      [target.scriptPhases addObject:rule[@"name"] ?: @"Build Rule"];
  for (ProjectObject *folder in synchronizedFolders)
    readSynchronizedFolder(target, object, folder);
  removeExcludedSources(target);
  return target;
}

static void collectSynchronizedFolders(ProjectObject *group, NSMutableOrderedSet *visited,
                                       NSMutableArray *folders) {
  for (ProjectObject *child in [group objects:@"children"]) {
    if ([visited containsObject:child])
      continue;
    [visited addObject:child];
    if ([child.isa isEqual:@"PBXFileSystemSynchronizedRootGroup"] && child.path)
      [folders addObject:child];
    collectSynchronizedFolders(child, visited, folders);
  }
}

// A target of another project is named through a proxy. That project may not be checked out.
static Target *targetOfDependency(ProjectObject *dependency) {
  ProjectObject *proxy = [dependency object:@"targetProxy"];
  NSString *key = dependency[@"target"] ?: proxy[@"remoteGlobalIDString"];
  ProjectObject *portal = dependency[@"target"] ? nil : [proxy object:@"containerPortal"];
  Project *project = dependency.project;
  if ([portal.isa isEqual:@"PBXFileReference"])
    project = portal.path && exists(portal.path) ? [Project projectAtPath:portal.path] : nil;
  NSUInteger index =
      project && key ? [[project.root strings:@"targets"] indexOfObject:key] : NSNotFound;
  return index == NSNotFound ? nil : targetsOfProject(project)[index];
}

NSArray<Target *> *targetsOfProject(Project *project) {
  static NSMutableDictionary<NSString *, NSArray<Target *> *> *known;
  known = known ?: [NSMutableDictionary dictionary];
  if (known[project.path])
    return known[project.path];

  NSMutableArray<ProjectObject *> *folders = [NSMutableArray array];
  collectSynchronizedFolders([project.root object:@"mainGroup"], [NSMutableOrderedSet orderedSet],
                             folders);
  MutableStrings *files = [project.files mutableCopy], *headers = [NSMutableArray array];
  for (ProjectObject *folder in folders)
    [files addObjectsFromArray:filesOfFolder(folder, @[ folder.path ])];
  for (NSString *file in files)
    if (isHeader(file) && exists(located(project, file)))
      [headers addObject:located(project, file)];

  NSArray<ProjectObject *> *objects = [project.root objects:@"targets"];
  NSMutableArray<Target *> *targets = [NSMutableArray array];
  for (ProjectObject *object in objects) {
    [targets addObject:readTarget(object, folders)];
    targets.lastObject.projectHeaders = headers;
  }
  known[project.path] = targets;

  [objects
      enumerateObjectsUsingBlock:^(ProjectObject *object, NSUInteger index, BOOL *__unused stop) {
        for (ProjectObject *dependency in [object objects:@"dependencies"]) {
          Target *needed =
              isForPlatform(dependency, targets[index]) ? targetOfDependency(dependency) : nil;
          if (needed)
            [targets[index].namedTargets addObject:needed];
        }
      }];
  return targets;
}
