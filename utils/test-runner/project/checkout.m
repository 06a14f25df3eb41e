#import "project/checkout.h"
#import "options.h"
#import "project/xcode_targets.h"

#include <expat.h>

enum { DEEPEST_PROJECT = 4 };

// A workspace's XML is a tree of Group and FileRef elements. Each has a location, such as
// "group:Shop.xcodeproj", that is relative to the enclosing group or to the workspace's folder.
@interface WorkspaceReader : NSObject
@property MutableStrings *folders, *projects;
@end

@implementation WorkspaceReader
@end

static void startElement(void *context, const char *__unused name, const char **attributes) {
  WorkspaceReader *reader = (__bridge WorkspaceReader *)context;
  NSString *location = @"group:";
  for (; *attributes; attributes += 2)
    if (!strcmp(attributes[0], "location"))
      location = @(attributes[1]);
  NSString *base = [location hasPrefix:@"group:"] ? reader.folders.lastObject : reader.folders[0];
  NSString *path = resolvePath(base, captures(@":(.*)", location).firstObject ?: @"");
  [reader.folders addObject:path];
  if ([path.pathExtension isEqual:@"xcodeproj"])
    [reader.projects addObject:path];
}

static void endElement(void *context, const char *__unused name) {
  [((__bridge WorkspaceReader *)context).folders removeLastObject];
}

static Strings *projectsOfWorkspace(NSString *workspace) {
  NSString *file = [workspace stringByAppendingPathComponent:@"contents.xcworkspacedata"];
  NSError *error;
  NSData *contents = [NSData dataWithContentsOfFile:file options:0 error:&error];
  if (!contents)
    fail(@"%@: %@", shortPath(file), error.localizedDescription);
  WorkspaceReader *reader = [WorkspaceReader new];
  reader.folders = [@[ workspace.stringByDeletingLastPathComponent ] mutableCopy];
  reader.projects = [NSMutableArray array];
  XML_Parser parser = XML_ParserCreate(NULL);
  XML_SetUserData(parser, (__bridge void *)reader);
  XML_SetElementHandler(parser, startElement, endElement);
  if (XML_Parse(parser, contents.bytes, (int)MIN(contents.length, (NSUInteger)INT_MAX), XML_TRUE) !=
      XML_STATUS_OK)
    fail(@"%@:%lu: %s", shortPath(file), XML_GetCurrentLineNumber(parser),
         XML_ErrorString(XML_GetErrorCode(parser)));
  XML_ParserFree(parser);
  // One that a package manager would have made may be absent.
  return [reader.projects
      filteredArrayUsingPredicate:[NSPredicate predicateWithBlock:^(NSString *project,
                                                                    id __unused bindings) {
        return isFolder(project);
      }]];
}

NSArray<Strings *> *findProjects(NSString *path) {
  NSMutableArray<Strings *> *groups = [NSMutableArray array];
  Strings *level = @[ path ];
  for (int depth = 0; depth <= DEEPEST_PROJECT + 1 && level.count; depth++) {
    NSMutableOrderedSet<NSString *> *projects = [NSMutableOrderedSet orderedSet];
    MutableStrings *below = [NSMutableArray array];
    for (NSString *place in level) {
      if ([place.pathExtension isEqual:@"xcodeproj"])
        [projects addObject:place];
      else if ([place.lastPathComponent isEqual:@"project.pbxproj"])
        [projects addObject:place.stringByDeletingLastPathComponent];
      else if ([place.pathExtension isEqual:@"xcworkspace"])
        [projects addObjectsFromArray:projectsOfWorkspace(place)];
      else if (isFolder(place) && ![place isEqual:options.buildFolder])
        [below addObjectsFromArray:pathsInFolder(place)];
    }
    if (projects.count)
      [groups addObject:projects.array];
    level = below;
  }
  return groups;
}

static BOOL isWanted(Target *target) {
  if (target.kind != TargetKindTests && target.kind != TargetKindUITests)
    return NO;
  for (NSString *pattern in options.exclusions)
    if (matchesPattern(pattern, target.name))
      return NO;
  // What a package manager has fetched is not the project's own.
  return options.targets.count ? [options.targets containsObject:target.name]
                               : !captures(@"/(Pods|Carthage)/",
                                           [@"/" stringByAppendingString:shortPath(target.origin)])
                                         .count ||
                                     [options.paths containsObject:target.origin];
}

static NSArray<Target *> *testTargetsOf(Strings *projects,
                                        NSMutableOrderedSet<NSString *> *allNames) {
  NSMutableArray<Target *> *found = [NSMutableArray array];
  for (NSString *project in projects)
    for (Target *target in targetsOfProject([Project projectAtPath:project])) {
      if (target.kind == TargetKindTests)
        [allNames addObject:target.name];
      if (isWanted(target))
        [found addObject:target];
    }
  return found;
}

// Projects often build one suite several times: for each system, and for each form of the library.
static NSArray<Target *> *preferred(NSArray<Target *> *candidates) {
  BOOL anyIsForMac = [[candidates valueForKey:@"isForMac"] containsObject:@YES];
  NSMutableArray<Target *> *chosen = [NSMutableArray array];
  NSMutableSet<NSString *> *covered = [NSMutableSet set];
  for (Target *target in candidates) {
    NSMutableSet<NSString *> *fresh = [target.sources.set mutableCopy];
    [fresh minusSet:covered];
    BOOL isOtherSystem = anyIsForMac && !target.isForMac;
    BOOL addsTests = !chosen.count;
    for (NSString *source in isOtherSystem ? nil : fresh)
      addsTests |=
          captures(@"(^\\s*-\\s*\\(\\s*void\\s*\\)\\s*test|func test|SpecBegin|SPEC_BEGIN)",
                   readText(source))
              .count > 0;
    if (isOtherSystem || (!addsTests && fresh.count < target.sources.count)) {
      say(@"Leaving out the target '%@', which %@.", target,
          isOtherSystem ? @"is not for macOS" : @"has the same tests as another");
    } else {
      [chosen addObject:target];
      [covered unionSet:target.sources.set];
    }
  }
  return chosen;
}

static void checkConfiguration(Target *target) {
  if (options.configuration && ![target.settings.configuration isEqual:options.configuration])
    fail(@"%@: the target '%@' has no configuration '%@'", shortPath(target.origin), target,
         options.configuration);
}

NSArray<Target *> *chooseTestTargets(void) {
  NSMutableOrderedSet<Target *> *chosen = [NSMutableOrderedSet orderedSet];
  NSMutableOrderedSet<NSString *> *allNames = [NSMutableOrderedSet orderedSet];
  MutableStrings *loose = [NSMutableArray array];
  for (NSString *path in options.paths) {
    NSArray<Strings *> *groups = findProjects(path);
    if (!groups.count && ![path.pathExtension isEqual:@"xcworkspace"])
      [loose addObject:path];
    for (Strings *projects in groups) {
      NSArray<Target *> *candidates = testTargetsOf(projects, allNames);
      [chosen addObjectsFromArray:options.targets.count ? candidates : preferred(candidates)];
      if (candidates.count || (allNames.count && !options.targets.count))
        break;
    }
  }
  for (NSString *name in options.targets)
    if (![[chosen.array valueForKey:@"name"] containsObject:name])
      fail(@"there is no test target '%@'%@", name,
           allNames.count
               ? formatted(@"; there are: %@", [allNames.array componentsJoinedByString:@", "])
               : @"");
  for (Target *target in chosen) {
    checkConfiguration(target);
    say(@"Testing the target '%@' of %@ (%@, %@).", target, shortPath(target.origin),
        target.isForMac ? @"macOS" : oneLine(target.settings.sdk),
        oneLine(target.settings.configuration));
  }

  Target *looseFiles = loose.count ? looseTarget(loose, TargetKindTests) : nil;
  if (looseFiles.sources.count)
    [chosen addObject:looseFiles];
  if (!chosen.count)
    fail(@"%@: there is %@", shortPath(options.paths[0]),
         loose.count ? @"no Xcode project and no source file" : @"no test target to run");
  return chosen.array;
}
