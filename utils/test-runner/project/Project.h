// An .xcodeproj. Its project.pbxproj is a property list of objects, which name each other by key.
// Whatever is wrong with one ends the program with the file, the object and the cause.
#ifndef ORCHARD_TEST_RUNNER_PROJECT_H
#define ORCHARD_TEST_RUNNER_PROJECT_H

#import "support/support.h"

@class Project;

@interface ProjectObject : NSObject
@property(readonly) NSString *key, *isa;
@property(readonly, weak) Project *project;
@property(readonly) NSString *place; // for messages

// Each gives nil, or an empty collection, for a field that is absent.
- (NSString *)objectForKeyedSubscript:(NSString *)field;
- (NSDictionary *)dictionary:(NSString *)field;
- (Strings *)strings:(NSString *)field;
- (ProjectObject *)object:(NSString *)field;
- (NSArray<ProjectObject *> *)objects:(NSString *)field;

// Of a file or a group. Nil for one that is not in the checkout: a product, or a part of an SDK.
@property(readonly) NSString *path;
@end

@interface Project : NSObject
// Each is read once.
+ (Project *)projectAtPath:(NSString *)path;
@property(readonly) NSString *path, *folder;
@property(readonly) ProjectObject *root;
- (ProjectObject *)objectForKey:(NSString *)key;
// The paths of all its file references.
@property(readonly) Strings *files;
@end

#endif
