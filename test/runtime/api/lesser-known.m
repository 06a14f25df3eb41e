// The functions of Apple's internal header that libraries use, and the older names of others.
// RUN: %objc -w %s -o %t && %run %t 2>&1 | FileCheck %s
#define _GNU_SOURCE
#include "../Inputs/expect.h"

#include <dlfcn.h>
#include <objc/objc-auto.h>
#include <objc/objc-class.h>

@interface Used : NSObject
@end
@implementation Used
- (int)answer {
  return 1;
}
@end
@interface Unused : NSObject
@end
@implementation Unused
@end

static int two(id self, SEL sel) { return 2; }

static bool listsClassNamed(Class *classes, const char *name) {
  bool found = false;
  for (Class *cls = classes; *cls; cls++)
    found |= !strcmp(class_getName(*cls), name);
  free(classes);
  return found;
}

static void checkMethods(Used *object) {
  EXPECT(!sel_lookUpByName("neverMentioned") && sel_lookUpByName("answer") == @selector(answer));
  EXPECT(!class_copyImpCache(Nil, NULL) && SEND(int, object, "answer") == 1);
  IMP answer = object_getMethodImplementation(object, @selector(answer));
  EXPECT(answer == class_lookupMethod([Used class], @selector(answer)));
  int cached, matches = 0;
  objc_imp_cache_entry *entries = class_copyImpCache([Used class], &cached);
  for (int i = 0; i < cached; i++)
    matches += entries[i].sel == @selector(answer) && entries[i].imp == answer;
  EXPECT(matches == 1);
  free(entries);

  SEL names[] = { @selector(answer), @selector(added) };
  IMP imps[] = {(IMP)two, (IMP)two};
  const char *types[] = {"i@:", "i@:"};
  uint32_t count;
  SEL *failed = class_addMethodsBulk([Used class], names, imps, types, 2, &count);
  EXPECT(count == 1 && failed[0] == names[0] && !failed[1]);
  free(failed);
  EXPECT(SEND(int, object, "answer") == 1 && class_respondsToMethod([Used class], names[1]));
  class_replaceMethodsBulk([Used class], names, imps, types, 2);
  EXPECT(SEND(int, object, "answer") == 2);
}

static int timesToldOfProgram;

static void noteImage(const struct mach_header *header) {
  Dl_info program;
  EXPECT(dladdr(two, &program) && objc_getClass("Used"));
  timesToldOfProgram += header == program.dli_fbase;
}

int main(void) {
  Used *object = class_createInstanceFromZone([Used class], 0, NULL);
  checkMethods(object);
  EXPECT(objc_isUniquelyReferenced(object) && !objc_isUniquelyReferenced([object retain]));
  [object release];
  [object finalize];
  EXPECT(!objc_collectingEnabled());

  EXPECT(
      listsClassNamed(objc_copyClassesForImage(class_getImageName([Used class]), NULL), "Unused"));
  EXPECT(listsClassNamed(objc_copyRealizedClassList(NULL), "Used"));
  EXPECT(!listsClassNamed(objc_copyRealizedClassList(NULL), "Unused"));
  objc_addLoadImageFunc(noteImage);
  EXPECT(timesToldOfProgram == 1);

  EXPECT(objc_sync_try_enter(object));
  joinThread(startThread(^{
    EXPECT(!objc_sync_try_enter(object));
  }));
  EXPECT(objc_sync_exit(object) == OBJC_SYNC_SUCCESS);

  static Class volatile namesake;
  namesake = objc_duplicateClass([Used class], "Used", 0);
  // CHECK: objc_duplicateClass: there is a class named Used already
  EXPECT(namesake && objc_getClass("Used") == [object class]);
  [object release];
}
