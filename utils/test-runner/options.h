// The command line.
#ifndef ORCHARD_TEST_RUNNER_OPTIONS_H
#define ORCHARD_TEST_RUNNER_OPTIONS_H

#import "support/support.h"

@interface Options : NSObject
@property MutableStrings *paths, *dependencyPaths;
@property MutableStrings *targets, *filters, *exclusions;
@property MutableStrings *compilerFlags;
@property NSMutableDictionary<NSString *, NSString *> *settings;
@property NSString *configuration, *sanitizer, *buildFolder, *junitFile;
@property NSString *coverageFile; // nil without --coverage
@property NSTimeInterval timeout;
@property BOOL onlyLists, isVerbose;
@end

extern Options *options;

void parseOptions(int argc, char **argv);

// Whether an --exclude names this file, or a folder that it is in.
BOOL isExcludedFile(NSString *path);

#endif
