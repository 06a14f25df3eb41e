// A resource is looked for among those of no language first, then in the .lproj folder of the
// user's language, in Base.lproj, and in that of the language in which the bundle was developed.
#include "string/plural.h"
#include "support/raise.h"
#include "system/bundle.h"
#include <Foundation/NSData.h>
#include <Foundation/NSFileManager.h>
#include <Foundation/NSPropertyList.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSUserDefaults.h>

#include <string.h>
#include <unicode/uloc.h>

typedef struct language_t {
  char language[ULOC_LANG_CAPACITY], script[ULOC_SCRIPT_CAPACITY], region[ULOC_COUNTRY_CAPACITY];
} language_t;

// The script is inferred, so that zh-TW finds zh-Hant. Old bundles name their folders in English.
static language_t languageOf(NSString *name) {
  NSDictionary *oldNames = @{
    @"English" : @"en",
    @"French" : @"fr",
    @"German" : @"de",
    @"Spanish" : @"es",
    @"Italian" : @"it",
    @"Dutch" : @"nl",
    @"Japanese" : @"ja"
  };
  const char *identifier = [oldNames[name] ?: name UTF8String] ?: "und";
  language_t parts = {"", "", ""};
  char full[ULOC_FULLNAME_CAPACITY] = "";
  UErrorCode status = U_ZERO_ERROR;
  uloc_getLanguage(identifier, parts.language, sizeof parts.language - 1, &status);
  uloc_getCountry(identifier, parts.region, sizeof parts.region - 1, &status);
  uloc_addLikelySubtags(identifier, full, sizeof full - 1, &status);
  uloc_getScript(full, parts.script, sizeof parts.script - 1, &status);
  return parts;
}

// The localizations for a language: that of its region, then that of no region. Another region's
// serves only if there is neither.
static NSArray<NSString *> *matchesFor(NSString *preference, NSArray<NSString *> *localizations) {
  language_t wanted = languageOf(preference);
  NSMutableArray *matches = [NSMutableArray array];
  NSString *otherRegion = nil;
  for (NSString *name in localizations) {
    language_t offered = languageOf(name);
    if (strcmp(offered.language, wanted.language) != 0 ||
        strcmp(offered.script, wanted.script) != 0)
      continue;
    if (!strcmp(offered.region, wanted.region))
      [matches insertObject:name atIndex:0];
    else if (!*offered.region)
      [matches addObject:name];
    else
      otherRegion = otherRegion ?: name;
  }
  return matches.count || !otherRegion ? matches : @[ otherRegion ];
}

static NSArray<NSString *> *userLanguages(void) {
  return [NSUserDefaults.standardUserDefaults stringArrayForKey:@"AppleLanguages"] ?: @[];
}

static NSArray<NSString *> *namesIn(NSString *folder) {
  return [NSFileManager.defaultManager contentsOfDirectoryAtPath:folder error:NULL];
}

static NSArray<NSString *> *foldersToSearch(NSBundle *bundle, NSString *subpath,
                                            NSString *localization) {
  NSMutableArray *folders = [NSMutableArray
      arrayWithObject:[bundle.resourcePath stringByAppendingPathComponent:subpath ?: @""]];
  NSArray *available = bundle.localizations;
  if (!available.count)
    return folders;
  NSMutableArray *languages =
      [NSMutableArray arrayWithArray:localization ? matchesFor(localization, available)
                                                  : bundle.preferredLocalizations];
  [languages addObject:@"Base"];
  if (!localization && bundle.developmentLocalization)
    [languages addObjectsFromArray:matchesFor(bundle.developmentLocalization, available)];
  for (NSString *language in languages)
    [folders addObject:[[bundle.resourcePath stringByAppendingFormat:@"/%@.lproj", language]
                           stringByAppendingPathComponent:subpath ?: @""]];
  return folders;
}

static NSString *suffixFor(NSString *extension) {
  return !extension.length            ? @""
         : [extension hasPrefix:@"."] ? extension
                                      : [@"." stringByAppendingString:extension];
}

static NSArray<NSURL *> *urlsOf(NSArray<NSString *> *paths) {
  NSMutableArray *urls = [NSMutableArray array];
  for (NSString *path in paths)
    [urls addObject:[NSURL fileURLWithPath:path]];
  return urls;
}

static NSDictionary *readTable(NSString *path) {
  NSData *data = [NSData dataWithContentsOfFile:path];
  NSError *error = nil;
  id table = data.length ? [NSPropertyListSerialization propertyListWithData:data
                                                                     options:0
                                                                      format:NULL
                                                                       error:&error]
                         : nil;
  if (error)
    NSLog(@"Unable to load .strings file %@: %@", path, error.userInfo[NSDebugDescriptionErrorKey]);
  return [table isKindOfClass:NSDictionary.class] ? table : @{};
}

@implementation NSBundle (NSResources)

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)ext {
  return [self pathForResource:name ofType:ext inDirectory:nil forLocalization:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)ext
                  inDirectory:(NSString *)subpath {
  return [self pathForResource:name ofType:ext inDirectory:subpath forLocalization:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)ext
                  inDirectory:(NSString *)subpath
              forLocalization:(NSString *)localizationName {
  if (!name.length)
    return ext.length ? [self pathsForResourcesOfType:ext
                                          inDirectory:subpath
                                      forLocalization:localizationName]
                            .firstObject
                      : nil;
  NSString *file = [name stringByAppendingString:suffixFor(ext)];
  for (NSString *folder in foldersToSearch(self, subpath, localizationName)) {
    NSString *path = [folder stringByAppendingPathComponent:file];
    if ([NSFileManager.defaultManager fileExistsAtPath:path])
      return path;
    // A Mac writes "é" in a file's name as "e" and an accent, and finds it by either spelling.
    if (![file canBeConvertedToEncoding:NSASCIIStringEncoding])
      for (NSString *candidate in namesIn(folder))
        if ([candidate compare:file] == NSOrderedSame)
          return [folder stringByAppendingPathComponent:candidate];
  }
  return nil;
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)ext inDirectory:(NSString *)subpath {
  return [self pathsForResourcesOfType:ext inDirectory:subpath forLocalization:nil];
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)ext
                                     inDirectory:(NSString *)subpath
                                 forLocalization:(NSString *)localizationName {
  NSMutableArray *paths = [NSMutableArray array];
  NSMutableSet *seen = [NSMutableSet set];
  for (NSString *folder in foldersToSearch(self, subpath, localizationName)) {
    for (NSString *name in namesIn(folder)) {
      if ((!ext.length || [name hasSuffix:suffixFor(ext)]) && ![seen containsObject:name]) {
        [seen addObject:name];
        [paths addObject:[folder stringByAppendingPathComponent:name]];
      }
    }
  }
  return paths;
}

+ (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)ext
                  inDirectory:(NSString *)bundlePath {
  return [[self bundleWithPath:bundlePath] pathForResource:name ofType:ext];
}

+ (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)ext
                                     inDirectory:(NSString *)bundlePath {
  return [[self bundleWithPath:bundlePath] pathsForResourcesOfType:ext inDirectory:nil] ?: @[];
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)ext {
  return [self URLForResource:name withExtension:ext subdirectory:nil localization:nil];
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)ext
             subdirectory:(NSString *)subpath {
  return [self URLForResource:name withExtension:ext subdirectory:subpath localization:nil];
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)ext
             subdirectory:(NSString *)subpath
             localization:(NSString *)localizationName {
  NSString *path = [self pathForResource:name
                                  ofType:ext
                             inDirectory:subpath
                         forLocalization:localizationName];
  return path ? [NSURL fileURLWithPath:path] : nil;
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)ext
                                       subdirectory:(NSString *)subpath {
  return [self URLsForResourcesWithExtension:ext subdirectory:subpath localization:nil];
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)ext
                                       subdirectory:(NSString *)subpath
                                       localization:(NSString *)localizationName {
  return urlsOf([self pathsForResourcesOfType:ext
                                  inDirectory:subpath
                              forLocalization:localizationName]);
}

+ (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)ext
             subdirectory:(NSString *)subpath
          inBundleWithURL:(NSURL *)bundleURL {
  return [[self bundleWithURL:bundleURL] URLForResource:name
                                          withExtension:ext
                                           subdirectory:subpath];
}

+ (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)ext
                                       subdirectory:(NSString *)subpath
                                    inBundleWithURL:(NSURL *)bundleURL {
  return [[self bundleWithURL:bundleURL] URLsForResourcesWithExtension:ext subdirectory:subpath];
}

- (NSArray<NSString *> *)localizations {
  NSMutableArray *names = [NSMutableArray array];
  for (NSString *name in namesIn(self.resourcePath))
    if ([name hasSuffix:@".lproj"])
      [names addObject:name.stringByDeletingPathExtension];
  id declared = self.infoDictionary[@"CFBundleLocalizations"];
  for (NSString *name in [declared isKindOfClass:NSArray.class] ? declared : nil)
    if ([name isKindOfClass:NSString.class] && ![names containsObject:name])
      [names addObject:name];
  NSString *development = self.developmentLocalization;
  if (development && !matchesFor(development, names).count)
    [names addObject:development];
  return names;
}

- (NSString *)developmentLocalization {
  NSString *region = self.infoDictionary[@"CFBundleDevelopmentRegion"];
  return [region isKindOfClass:NSString.class] && region.length ? region : nil;
}

- (NSArray<NSString *> *)preferredLocalizations {
  NSArray *preferences =
      [userLanguages() arrayByAddingObject:self.developmentLocalization ?: @"en"];
  return [NSBundle preferredLocalizationsFromArray:self.localizations forPreferences:preferences];
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray {
  return [self preferredLocalizationsFromArray:localizationsArray forPreferences:nil];
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizationsArray
                                          forPreferences:(NSArray<NSString *> *)preferencesArray {
  for (NSString *preference in [preferencesArray ?: userLanguages() arrayByAddingObject:@"en"]) {
    NSArray *matches = matchesFor(preference, localizationsArray);
    if (matches.count)
      return matches;
  }
  return @[ localizationsArray.firstObject ?: @"en" ];
}

static NSDictionary *tableNamed(NSBundle *self, NSString *name, NSString *type) {
  NSString *file = [name stringByAppendingString:type];
  @synchronized(self->_stringTables) {
    if (!self->_stringTables[file])
      self->_stringTables[file] = readTable([self pathForResource:file ofType:nil]);
    return self->_stringTables[file];
  }
}

static NSString *languageOfPlurals(NSBundle *self, NSString *table) {
  NSString *folder = [self pathForResource:table ofType:@"stringsdict"]
                         .stringByDeletingLastPathComponent.lastPathComponent;
  NSString *name = [folder isEqual:@"Base.lproj"] ? self.developmentLocalization
                   : [folder hasSuffix:@".lproj"] ? folder.stringByDeletingPathExtension
                                                  : nil;
  language_t parts = languageOf(name ?: self.preferredLocalizations.firstObject);
  return [NSString stringWithFormat:@"%s_%s", parts.language, parts.region];
}

- (NSString *)localizedStringForKey:(NSString *)key
                              value:(NSString *)value
                              table:(NSString *)tableName {
  if (!key)
    return value ?: @"";
  NSString *table = tableName.length ? tableName : @"Localizable";
  id entry = tableNamed(self, table, @".stringsdict")[key];
  if (entry) {
    NSString *format = plural_string(entry, languageOfPlurals(self, table));
    if (!format)
      RAISE_INVALID(@"'%@' in %@.stringsdict has no NSStringLocalizedFormatKey", key, table);
    return format;
  }
  NSString *found = tableNamed(self, table, @".strings")[key];
  return [found isKindOfClass:NSString.class] ? found : value.length ? value : key;
}

- (NSDictionary<NSString *, id> *)localizedInfoDictionary {
  NSDictionary *table = tableNamed(self, @"InfoPlist", @".strings");
  return table.count ? table : nil;
}

- (id)objectForInfoDictionaryKey:(NSString *)key {
  return self.localizedInfoDictionary[key] ?: self.infoDictionary[key];
}

@end
