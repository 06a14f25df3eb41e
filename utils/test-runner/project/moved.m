#import "project/moved.h"
#import "options.h"

static BOOL isInside(NSString *path, NSString *folder) {
  return [[path stringByAppendingString:@"/"] hasPrefix:[folder stringByAppendingString:@"/"]];
}

static NSString *checkoutOf(Project *project) {
  for (NSString *path in [options.paths arrayByAddingObjectsFromArray:options.dependencyPaths])
    if (isInside(project.folder, path))
      return path;
  for (NSString *folder = project.folder; folder.length > 1;
       folder = folder.stringByDeletingLastPathComponent)
    if (exists([folder stringByAppendingPathComponent:@".git"]))
      return folder;
  return project.folder;
}

static NSDictionary<NSString *, Strings *> *filesByName(NSString *folder) {
  static NSMutableDictionary<NSString *, NSDictionary *> *known;
  known = known ?: [NSMutableDictionary dictionary];
  if (known[folder])
    return known[folder];
  NSMutableDictionary<NSString *, MutableStrings *> *files = [NSMutableDictionary dictionary];
  NSDirectoryEnumerator<NSString *> *walk =
      [[NSFileManager defaultManager] enumeratorAtPath:folder];
  for (NSString *relative in walk) {
    NSString *path = [folder stringByAppendingPathComponent:relative],
             *name = relative.lastPathComponent;
    if ([@[ @".git", @".orchard-build" ] containsObject:name] ||
        [path isEqual:options.buildFolder]) {
      if (isFolder(path))
        [walk skipDescendants];
    } else {
      files[name] = files[name] ?: [NSMutableArray array];
      [files[name] addObject:path];
    }
  }
  return known[folder] = files;
}

NSString *findMovedFile(Project *project, NSString *path) {
  NSString *folder = path;
  while (!isFolder(folder))
    folder = folder.stringByDeletingLastPathComponent;
  Strings *found =
      isInside(folder, checkoutOf(project)) ? filesByName(folder)[path.lastPathComponent] : nil;
  return found.count == 1 && exists(found[0]) ? found[0] : nil;
}
