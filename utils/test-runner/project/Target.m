#import "project/Target.h"
#import "options.h"

BOOL isHeader(NSString *path) {
  return [@[ @"h", @"hh", @"hpp", @"hxx", @"pch", @"inc", @"inl", @"def" ]
      containsObject:path.pathExtension];
}

BOOL isCompilable(NSString *path) {
  return [@[ @"m", @"mm", @"M", @"c", @"cc", @"cpp", @"cxx", @"s", @"S" ]
      containsObject:path.pathExtension];
}

BOOL isSwift(NSString *path) { return [path.pathExtension isEqual:@"swift"]; }

@implementation Target

- (instancetype)init {
  if ((self = [super init])) {
    _sources = [NSMutableOrderedSet orderedSet];
    _headers = [NSMutableOrderedSet orderedSet];
    _publicHeaders = [NSMutableOrderedSet orderedSet];
    _libraryNames = [NSMutableOrderedSet orderedSet];
    _flagsOfSources = [NSMutableDictionary dictionary];
    _resources = [NSMutableDictionary dictionary];
    _movedFiles = [NSMutableDictionary dictionary];
    _scriptPhases = [NSMutableArray array];
    _namedTargets = [NSMutableArray array];
  }
  return self;
}

- (NSString *)productName {
  return safeName(self.settings[@"PRODUCT_NAME"]);
}
- (NSString *)moduleName {
  return safeName(self.settings[@"PRODUCT_MODULE_NAME"]);
}
- (BOOL)isForMac {
  return [self.settings.sdk isEqual:@"macosx"];
}
- (NSString *)description {
  return oneLine(self.name);
}

- (BOOL)isLibrary {
  return _kind == TargetKindFramework || _kind == TargetKindStaticLibrary ||
         _kind == TargetKindDynamicLibrary;
}

- (void)addFile:(NSString *)path {
  NSString *folder = path.stringByDeletingLastPathComponent.lastPathComponent;
  if (isCompilable(path) || isSwift(path))
    [_sources addObject:path];
  else if (isHeader(path))
    [_headers addObject:path];
  else if ([folder.pathExtension isEqual:@"lproj"])
    _resources[[folder stringByAppendingPathComponent:path.lastPathComponent]] = path;
  else
    _resources[path.lastPathComponent] = path;
}

@end

Settings *defaultSettings(Target *target) {
  Settings *settings = [Settings new];
  NSString *products = [options.buildFolder stringByAppendingPathComponent:@"products"];
  NSDictionary<NSString *, NSString *> *facts = @{
    @"SRCROOT" : target.folder,
    @"SOURCE_ROOT" : target.folder,
    @"PROJECT_DIR" : target.folder,
    @"PROJECT_FILE_PATH" : target.origin,
    @"PROJECT_NAME" : target.origin.lastPathComponent.stringByDeletingPathExtension,
    @"TARGET_NAME" : target.name,
    @"BUILT_PRODUCTS_DIR" : products,
    @"CONFIGURATION_BUILD_DIR" : products,
    @"TARGET_BUILD_DIR" : products,
    @"BUILD_DIR" : products,
    @"CURRENT_ARCH" : @XCODE_ARCH,
  };
  for (NSString *name in facts)
    [settings assign:name literal:facts[name]];
  [settings addLevel:@{
    @"PROJECT" : @"$(PROJECT_NAME)",
    @"TARGETNAME" : @"$(TARGET_NAME)",
    @"PRODUCT_NAME" : @"$(TARGET_NAME)",
    @"EXECUTABLE_NAME" : @"$(PRODUCT_NAME)",
    @"PRODUCT_MODULE_NAME" : @"$(PRODUCT_NAME:c99extidentifier)",
    @"PRODUCT_BUNDLE_PACKAGE_TYPE" : @"BNDL",
    @"DEVELOPMENT_LANGUAGE" : @"en",
    @"GCC_OPTIMIZATION_LEVEL" : @"s",
    @"ENABLE_NS_ASSERTIONS" : @"YES",
    @"OTHER_CPLUSPLUSFLAGS" : @"$(OTHER_CFLAGS)",
  }
               place:@"Xcode's defaults"];
  return settings;
}

void finishSettings(Target *target) {
  Settings *settings = target.settings;
  [settings addLevel:options.settings place:@"the command line"];
  NSString *sdk = settings[@"SDKROOT"].lastPathComponent.lowercaseString;
  BOOL isForMac = !sdk.length || [sdk hasPrefix:@"macosx"] ||
                  [[settings words:@"SUPPORTED_PLATFORMS"] containsObject:@"macosx"];
  // Tests for a device run in its simulator, whose SDK has "simulator" in place of "os".
  settings.sdk = isForMac ? @"macosx"
                          : [captures(@"\\A([a-z]*?)(?:os|simulator|[^a-z]|\\z)", sdk).firstObject
                                stringByAppendingString:@"simulator"];
  [settings assign:@"PLATFORM_NAME" literal:settings.sdk];
  [settings assign:@"CONFIGURATION" literal:settings.configuration];
  // So that $(SDKROOT)/usr/include/libxml2 is this system's.
  [settings assign:@"SDKROOT" literal:@""];
}

static void addLoose(Target *target, NSString *path) {
  NSString *name = path.lastPathComponent;
  if (!isFolder(path) || [name.pathExtension isEqual:@"bundle"]) {
    BOOL isNoPartOfLibrary =
        [name isEqual:@"main.m"] ||
        (isCompilable(path) && captures(@"(XCTest|SenTestingKit)[/;]", readText(path)).count);
    if (target.kind == TargetKindTests ? ![name isEqual:@"main.m"]
                                       : !isNoPartOfLibrary && !isSwift(path))
      [target addFile:path];
    return;
  }
  for (NSString *inner in pathsInFolder(path)) {
    BOOL isLink = [[NSFileManager defaultManager] destinationOfSymbolicLinkAtPath:inner
                                                                            error:NULL] != nil;
    BOOL isForOthers = target.isLibrary && captures(@"(Tests?|Examples?|Demos?)\\z", inner).count;
    if (!(isFolder(inner) && (isLink || isForOthers)) && ![inner isEqual:options.buildFolder] &&
        !isExcludedFile(inner))
      addLoose(target, inner);
  }
}

Target *looseTarget(Strings *paths, TargetKind kind) {
  Target *target = [Target new];
  target.kind = kind;
  target.origin = target.folder =
      isFolder(paths[0]) ? paths[0] : paths[0].stringByDeletingLastPathComponent;
  target.name =
      kind == TargetKindTests ? @"Tests" : paths[0].lastPathComponent.stringByDeletingPathExtension;
  target.settings = defaultSettings(target);
  target.settings.configuration = options.configuration ?: @"Debug";
  [target.settings addLevel:@{
    @"GCC_OPTIMIZATION_LEVEL" : @"0",
    @"GCC_OPTIMIZATION_LEVEL[config=Release]" : @"s",
    @"GCC_PREPROCESSOR_DEFINITIONS[config=Debug]" : @"DEBUG=1",
    @"CLANG_ENABLE_OBJC_ARC" : @"AUTOMATIC",
    @"CLANG_ENABLE_OBJC_WEAK" : @"YES",
    @"ALWAYS_SEARCH_USER_PATHS" : @"YES",
  }
                      place:@"the settings for loose files"];
  finishSettings(target);

  for (NSString *path in paths) {
    if (isCompilable(path) && !isFolder(path))
      [target addFile:path];
    else
      addLoose(target, path);
  }
  // A source that was named by itself still finds the headers beside the others.
  for (NSString *folder in
       [NSOrderedSet orderedSetWithArray:[target.sources.array
                                             valueForKey:@"stringByDeletingLastPathComponent"]])
    for (NSString *neighbour in pathsInFolder(folder))
      if (isHeader(neighbour))
        [target.headers addObject:neighbour];
  [target.publicHeaders unionOrderedSet:target.headers];
  target.projectHeaders = target.headers.array;
  return target;
}
