// Finding bundles, and loading their code. A bundle has one of three layouts:
//
//                Info.plist             resources              code
//   a Mac's      Contents/              Contents/Resources/    Contents/MacOS/
//   a framework  Resources/             Resources/             at the top
//   flat         at the top             at the top             at the top
//
// The main bundle of a plain program is the flat one that its folder makes.
#include "support/memory.h"
#include "system/bundle.h"
#include "system/paths.h"
#include "value/file.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSFileManager.h>
#include <Foundation/NSPropertyList.h>

#include <dispatch/dispatch.h>
#include <dlfcn.h>
#include <objc/runtime.h>

// Every bundle, by its real path. @synchronized on the class guards it.
static NSMutableDictionary<NSString *, NSBundle *> *bundles;

static bool isFolder(NSString *path) {
  BOOL folder = NO;
  return [NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&folder] && folder;
}

static NSString *existing(NSString *folder, id name) {
  NSString *path =
      [name isKindOfClass:NSString.class] ? [folder stringByAppendingPathComponent:name] : nil;
  return [NSFileManager.defaultManager fileExistsAtPath:path] ? path : nil;
}

static NSURL *urlOf(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

static NSString *programPath(void) { return paths_real(@"/proc/self/exe"); }

static NSString *bundlePathOfImage(NSString *image) {
  NSString *folder = image.stringByDeletingLastPathComponent;
  NSString *parent = folder.stringByDeletingLastPathComponent;
  NSString *top = parent.stringByDeletingLastPathComponent;
  bool versioned = [parent.lastPathComponent isEqual:@"Versions"] && [top hasSuffix:@".framework"];
  return versioned || [folder hasSuffix:@"/Contents/MacOS"] ? top : folder;
}

// The real path of each image with Objective-C in it, and the runtime's name for that image.
static NSDictionary<NSString *, NSString *> *loadedImages(void) {
  unsigned count;
  AUTO_FREE const char **names = objc_copyImageNames(&count);
  NSMutableDictionary *images = [NSMutableDictionary dictionary];
  for (unsigned i = 0; i < count; i++)
    images[paths_real(paths_string(names[i])) ?: @""] = paths_string(names[i]);
  return images;
}

// Includes the bundles that the program was linked with.
static NSArray<NSBundle *> *knownBundles(void) {
  [NSBundle mainBundle];
  for (NSString *image in loadedImages())
    if (bundlePathOfImage(image).pathExtension.length)
      [NSBundle bundleWithPath:bundlePathOfImage(image)];
  @synchronized(NSBundle.class) {
    return [bundles objectsForKeys:[bundles.allKeys sortedArrayUsingSelector:@selector(compare:)]
                    notFoundMarker:NSBundle.mainBundle];
  }
}

static NSArray<NSBundle *> *bundlesThatAreFrameworks(bool frameworks) {
  NSMutableArray *found = [NSMutableArray array];
  for (NSBundle *bundle in knownBundles())
    if ([bundle.bundlePath hasSuffix:@".framework"] == frameworks)
      [found addObject:bundle];
  return found;
}

static void *openImage(NSString *path, int flags, NSString **cause) {
  __typeof__(dlopen) *open = DYNAMIC_ONLY(dlopen);
  void *handle = open ? open(file_name(path), RTLD_LAZY | flags) : NULL;
  if (!handle)
    *cause = open ? paths_string(dlerror() ?: "") : @"A static program cannot load code.";
  return handle;
}

@implementation NSBundle {
  NSString *_contents, *_codeFolder;
}

+ (NSBundle *)mainBundle {
  static NSBundle *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    @autoreleasepool {
      // As on a Mac, the environment can name another program as the one whose bundle this is.
      const char *other = secure_getenv("CFProcessPath");
      NSString *program = other ? paths_real(paths_string(other)) : nil;
      shared = [[NSBundle alloc] initWithPath:bundlePathOfImage(program ?: programPath()) ?: @"."];
    }
  });
  return shared;
}

+ (NSArray<NSBundle *> *)allBundles {
  return bundlesThatAreFrameworks(false);
}

+ (NSArray<NSBundle *> *)allFrameworks {
  return bundlesThatAreFrameworks(true);
}

+ (instancetype)bundleWithPath:(NSString *)path {
  return [[[self alloc] initWithPath:path] autorelease];
}

+ (instancetype)bundleWithURL:(NSURL *)url {
  return [[[self alloc] initWithURL:url] autorelease];
}

+ (NSBundle *)bundleForClass:(Class)aClass {
  const char *image = class_getImageName(aClass);
  NSString *path = image ? paths_real(paths_string(image)) : nil;
  return [NSBundle bundleWithPath:bundlePathOfImage(path)] ?: self.mainBundle;
}

+ (NSBundle *)bundleWithIdentifier:(NSString *)identifier {
  for (NSBundle *bundle in knownBundles())
    if ([bundle.bundleIdentifier isEqual:identifier])
      return bundle;
  return nil;
}

static void readLayout(NSBundle *self, NSString *path) {
  NSString *contents = [path stringByAppendingPathComponent:@"Contents"];
  bool mac = isFolder(contents);
  contents = mac ? contents : path;
  NSString *resources = [contents stringByAppendingPathComponent:@"Resources"];
  if (!mac && (!isFolder(resources) || existing(path, @"Info.plist")))
    resources = path;
  NSString *info = existing(contents, @"Info.plist") ?: existing(resources, @"Info.plist");

  self->_bundlePath = [path copy];
  self->_contents = [contents copy];
  self->_codeFolder = [mac ? [contents stringByAppendingPathComponent:@"MacOS"] : path copy];
  self->_resourcePath = [resources copy];
  self->_infoDictionary = [[NSDictionary dictionaryWithContentsOfFile:info] ?: @{} retain];
  self->_stringTables = [NSMutableDictionary new];
}

- (instancetype)initWithPath:(NSString *)path {
  [self autorelease];
  NSString *real = paths_real(path);
  if (!isFolder(real))
    return nil;
  @synchronized(NSBundle.class) {
    if (!bundles)
      bundles = [NSMutableDictionary new];
    if (!bundles[real]) {
      readLayout(self, [path hasPrefix:@"/"] ? [path stringByAppendingPathComponent:@""] : real);
      bundles[real] = self;
    }
    return [bundles[real] retain];
  }
}

- (instancetype)initWithURL:(NSURL *)url {
  return [self initWithPath:file_pathOfURL(url, FILE_READING, NULL)];
}

- (NSString *)description {
  return [NSString stringWithFormat:@"%@ <%@> (%s)", self.class, _bundlePath,
                                    self.loaded ? "loaded" : "not yet loaded"];
}

- (NSString *)executablePath {
  if (self == NSBundle.mainBundle)
    return programPath();
  return [self pathForAuxiliaryExecutable:_infoDictionary[@"CFBundleExecutable"]
                                              ?: _bundlePath.lastPathComponent
                                                     .stringByDeletingPathExtension];
}

- (NSString *)pathForAuxiliaryExecutable:(NSString *)executableName {
  return existing(_codeFolder, executableName);
}

- (NSURL *)URLForAuxiliaryExecutable:(NSString *)executableName {
  return urlOf([self pathForAuxiliaryExecutable:executableName]);
}

// clang-format off
#define FOLDER(name, component)                                                                    \
  - (NSString *)name##Path { return [_contents stringByAppendingPathComponent:component]; }        \
  - (NSURL *)name##URL { return [NSURL fileURLWithPath:self.name##Path isDirectory:YES]; }
FOLDER(privateFrameworks, @"Frameworks")
FOLDER(sharedFrameworks, @"SharedFrameworks")
FOLDER(sharedSupport, @"SharedSupport")
FOLDER(builtInPlugIns, @"PlugIns")

- (NSURL *)bundleURL { return urlOf(self.bundlePath); }
- (NSURL *)resourceURL { return urlOf(self.resourcePath); }
- (NSURL *)executableURL { return urlOf(self.executablePath); }
- (NSString *)bundleIdentifier { return self.infoDictionary[@"CFBundleIdentifier"]; }
- (BOOL)load { return [self loadAndReturnError:NULL]; }
// clang-format on

- (BOOL)isLoaded {
  if (self == NSBundle.mainBundle)
    return YES;
  NSString *code = self.executablePath;
  void *handle = code ? openImage(code, RTLD_NOLOAD, &(NSString *){nil}) : NULL;
  if (handle)
    dlclose(handle);
  return handle != NULL;
}

- (BOOL)loadAndReturnError:(NSError **)error {
  NSString *code = self.executablePath;
  NSString *cause = @"The bundle's executable couldn't be located.";
  if (self == NSBundle.mainBundle || (code && openImage(code, RTLD_GLOBAL, &cause)))
    return YES;
  if (error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:code ? NSExecutableLoadError : NSFileNoSuchFileError
                             userInfo:@{
                               NSFilePathErrorKey : code ?: _bundlePath,
                               @"NSBundlePath" : _bundlePath,
                               NSDebugDescriptionErrorKey : cause
                             }];
  return NO;
}

- (Class)classNamed:(NSString *)className {
  Class cls = [self load] ? NSClassFromString(className) : Nil;
  return cls && [NSBundle bundleForClass:cls] == self ? cls : Nil;
}

- (Class)principalClass {
  if (![self load])
    return Nil;
  Class named = NSClassFromString(self.infoDictionary[@"NSPrincipalClass"]);
  NSString *image = loadedImages()[paths_real(self.executablePath) ?: @"?"];
  if (named || !image)
    return named;
  unsigned count;
  AUTO_FREE const char **names = objc_copyClassNamesForImage(file_name(image), &count);
  return count ? objc_getClass(names[0]) : Nil;
}

@end
