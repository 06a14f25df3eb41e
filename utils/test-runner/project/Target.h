// One thing to build, from an Xcode project or from loose files. Every path is absolute.
#ifndef ORCHARD_TEST_RUNNER_TARGET_H
#define ORCHARD_TEST_RUNNER_TARGET_H

#import "project/Settings.h"

typedef NS_ENUM(NSInteger, TargetKind) {
  TargetKindOther, // scripts, extensions, tools: nothing that a test can load
  TargetKindTests,
  TargetKindUITests,
  TargetKindFramework,
  TargetKindStaticLibrary,
  TargetKindDynamicLibrary,
  TargetKindApplication, // hosts tests, and is built as a library for them
};

@interface Target : NSObject
@property NSString *name;
@property NSString *origin; // the project, or the folder of loose files
@property NSString *folder; // that relative paths in its settings start from
@property TargetKind kind;
@property Settings *settings;

@property(readonly) NSMutableOrderedSet<NSString *> *sources;
@property(readonly) NSMutableDictionary<NSString *, Strings *> *flagsOfSources;
@property(readonly) NSMutableOrderedSet<NSString *> *headers, *publicHeaders;
@property Strings *projectHeaders; // all in its project, which it can include by name alone
// From a path in the bundle's resources to the file or folder that goes there.
@property(readonly) NSMutableDictionary<NSString *, NSString *> *resources;
@property(readonly) MutableStrings *scriptPhases;
// From where the project says that a source is, to where it was found.
@property(readonly) NSMutableDictionary<NSString *, NSString *> *movedFiles;

// What it needs, as the project says it: targets, and the names of libraries and frameworks.
@property(readonly) NSMutableArray<Target *> *namedTargets;
@property(readonly) NSMutableOrderedSet<NSString *> *libraryNames;

// What that comes to. See dependencies.h.
@property NSOrderedSet<Target *> *dependencies; // also indirect ones, each before those it needs
@property Strings *systemLibraries;
@property BOOL usesModules;
@property(weak) Target *embedder; // of a framework off the Mac: the tests whose bundle it lies in

@property(readonly) NSString *productName, *moduleName;
@property(readonly) BOOL isForMac, isLibrary;

// Puts a file among the sources, headers or resources, by its extension.
- (void)addFile:(NSString *)path;
@end

BOOL isHeader(NSString *path);
// What clang compiles: C, C++, Objective-C and assembly.
BOOL isCompilable(NSString *path);
BOOL isSwift(NSString *path);

// The defaults, which are the lowest level of the target's settings.
Settings *defaultSettings(Target *target);
// The command line's, which are the highest.
void finishSettings(Target *target);

// Files and folders with no project. As a library, it leaves out tests and programs among them.
Target *looseTarget(Strings *paths, TargetKind kind);

#endif
