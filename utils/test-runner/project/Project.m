#import "project/Project.h"

enum { DEEPEST_GROUP = 500 };

@interface ProjectObject ()
@property(readwrite) NSString *key;
@property(readwrite, weak) Project *project;
@property NSDictionary *fields;
@property(weak) ProjectObject *group;
@end

@implementation ProjectObject {
  NSString *_path;
}

- (NSString *)place {
  return formatted(@"%@/project.pbxproj: object %@", shortPath(self.project.path), self.key);
}

- (id)check:(id)value field:(NSString *)field is:(Class)cls called:(NSString *)kind {
  if (value && ![value isKindOfClass:cls])
    fail(@"%@: '%@' must be %@", self.place, field, kind);
  return value;
}

- (NSString *)objectForKeyedSubscript:(NSString *)field {
  id value = self.fields[field];
  return [value isKindOfClass:[NSNumber class]]
             ? [value stringValue]
             : [self check:value field:field is:[NSString class] called:@"text"];
}

- (NSString *)isa {
  return self[@"isa"];
}

- (NSDictionary *)dictionary:(NSString *)field {
  return [self check:self.fields[field] field:field is:[NSDictionary class] called:@"a dictionary"]
             ?: @{};
}

- (Strings *)strings:(NSString *)field {
  NSArray *list = [self check:self.fields[field] field:field is:[NSArray class] called:@"a list"];
  for (id element in list)
    [self check:element field:field is:[NSString class] called:@"a list of texts"];
  return list ?: @[];
}

- (ProjectObject *)object:(NSString *)field {
  ProjectObject *object = self[field] ? [self.project objectForKey:self[field]] : nil;
  if (self[field] && !object)
    fail(@"%@: '%@' names the object %@, which does not exist", self.place, field, self[field]);
  return object;
}

// A merge often leaves the key of a deleted file in a list. Xcode passes over that, but a missing
// target, phase or configuration would change what is tested.
- (NSArray<ProjectObject *> *)objects:(NSString *)field {
  NSMutableArray<ProjectObject *> *objects = [NSMutableArray array];
  for (NSString *key in [self strings:field]) {
    ProjectObject *object = [self.project objectForKey:key];
    if (object)
      [objects addObject:object];
    else if (![@[ @"children", @"files" ] containsObject:field])
      fail(@"%@: '%@' names the object %@, which does not exist", self.place, field, key);
  }
  return objects;
}

- (NSString *)path {
  if (_path)
    return _path;
  NSString *tree = self[@"sourceTree"] ?: @"<group>";
  NSString *base = [tree isEqual:@"<group>"] && self.group ? self.group.path
                   : [@[ @"<group>", @"<absolute>", @"SOURCE_ROOT", @"SRCROOT", @"PROJECT_DIR" ]
                         containsObject:tree]
                       ? self.project.folder
                       : nil;
  return _path = base ? resolvePath(base, self[@"path"] ?: @"") : nil;
}

@end

static NSDictionary *readObjects(NSString *file) {
  NSError *error;
  NSData *data = [NSData dataWithContentsOfFile:file options:0 error:&error];
  id contents = data ? [NSPropertyListSerialization propertyListWithData:data
                                                                 options:0
                                                                  format:NULL
                                                                   error:&error]
                     : nil;
  if (!contents) {
    NSUInteger conflict = [[readText(file) componentsSeparatedByString:@"\n"]
        indexOfObjectPassingTest:^(NSString *line, NSUInteger __unused index, BOOL *__unused stop) {
          return [line hasPrefix:@"<<<<<<<"];
        }];
    if (data && conflict != NSNotFound)
      fail(@"%@:%lu: there is an unresolved merge conflict", shortPath(file), conflict + 1);
    NSError *cause = error.userInfo[@"kCFPropertyListOldStyleParsingError"] ?: error;
    fail(@"%@: %@", shortPath(file),
         cause.userInfo[NSDebugDescriptionErrorKey] ?: cause.localizedDescription);
  }
  if (![contents isKindOfClass:[NSDictionary class]] ||
      ![contents[@"objects"] isKindOfClass:[NSDictionary class]] ||
      ![contents[@"rootObject"] isKindOfClass:[NSString class]])
    fail(@"%@: at the top level: this is no Xcode project, as it lacks 'objects' or 'rootObject'",
         shortPath(file));
  return contents;
}

@implementation Project {
  NSMutableDictionary<NSString *, ProjectObject *> *_objects;
  MutableStrings *_files;
}

+ (Project *)projectAtPath:(NSString *)path {
  static NSMutableDictionary<NSString *, Project *> *known;
  known = known ?: [NSMutableDictionary dictionary];
  return known[path] ?: (known[path] = [[self alloc] initWithPath:path]);
}

- (instancetype)initWithPath:(NSString *)path {
  if (!(self = [super init]))
    return nil;
  _path = path;
  _objects = [NSMutableDictionary dictionary];
  _files = [NSMutableArray array];
  NSDictionary *contents = readObjects([path stringByAppendingPathComponent:@"project.pbxproj"]);
  for (NSString *key in contents[@"objects"]) {
    ProjectObject *object = _objects[key] = [ProjectObject new];
    object.key = key;
    object.project = self;
    object.fields = contents[@"objects"][key];
    if (![object.fields isKindOfClass:[NSDictionary class]])
      fail(@"%@: it must be a dictionary", object.place);
  }
  if (!(_root = _objects[contents[@"rootObject"]]))
    fail(@"%@/project.pbxproj: 'rootObject' names the object %@, which does not exist",
         shortPath(path), contents[@"rootObject"]);
  _folder = resolvePath(path.stringByDeletingLastPathComponent, _root[@"projectDirPath"] ?: @"");
  [self visitGroup:[_root object:@"mainGroup"] ancestors:[NSMutableSet set]];
  return self;
}

// A file's path is relative to its group's, but only the group knows its members.
- (void)visitGroup:(ProjectObject *)group ancestors:(NSMutableSet *)ancestors {
  if (!group)
    return;
  [ancestors addObject:group];
  if (ancestors.count > DEEPEST_GROUP)
    fail(@"%@: groups are nested more than %d deep", group.place, DEEPEST_GROUP);
  for (ProjectObject *child in [group objects:@"children"]) {
    if ([ancestors containsObject:child])
      fail(@"%@: the group contains itself", child.place);
    if (child.group)
      continue;
    child.group = group;
    if ([child.isa isEqual:@"PBXFileReference"] && child.path)
      [_files addObject:child.path];
    [self visitGroup:child ancestors:ancestors];
  }
  [ancestors removeObject:group];
}

- (Strings *)files {
  return _files;
}
- (ProjectObject *)objectForKey:(NSString *)key {
  return _objects[key];
}

@end
