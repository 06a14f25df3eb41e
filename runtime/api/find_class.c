// Finding classes: by name, all of them, and by image.
#include "class/protocol.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/tree.h"
#include "support/report.h"

static BOOL findNothing(const char *name, Class *outClass) {
  (void)name;
  *outClass = Nil;
  return NO;
}

// The linker may have copied a library's class_t into the program, but never its name.
static image_t *imageOf(Class cls) {
  image_t *image = class_hasName(cls) ? image_containing(class_name(cls)) : NULL;
  return image ? image : image_containing(cls);
}

static BOOL findImageName(Class cls, const char **outImageName) {
  WITH_LOCK(&runtimeLock);
  image_t *image = class_isBuiltAtRunTime(cls) ? NULL : imageOf(cls);
  *outImageName = image ? image_path(image) : NULL;
  return image != NULL;
}

static objc_hook_getClass getClassHook = findNothing;
static objc_hook_getImageName getImageNameHook = findImageName;

// The old hook is stored first, since the new one may be called on another thread at once.
void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outOldHook) {
  WITH_LOCK(&runtimeLock);
  *outOldHook = getClassHook;
  store_release(&getClassHook, hook);
}

void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *outOldHook) {
  WITH_LOCK(&runtimeLock);
  *outOldHook = getImageNameHook;
  store_release(&getImageNameHook, hook);
}

// A hook may look up the name that it was asked for, and must not be asked again.
typedef struct asking_t {
  const char *name;
  const struct asking_t *outer;
} asking_t;

static _Thread_local const asking_t *innermostAsking;

static void stopAsking(const asking_t *asking) { innermostAsking = asking->outer; }

static Class askHook(const char *name) {
  for (const asking_t *outer = innermostAsking; outer; outer = outer->outer)
    if (!strcmp(outer->name, name))
      return Nil;
  asking_t asking AT_SCOPE_END(stopAsking) = {name, innermostAsking};
  innermostAsking = &asking;
  Class cls = Nil;
  return load_acquire(&getClassHook)(name, &cls) ? cls : Nil;
}

static Class findRegistered(const char *name) {
  WITH_LOCK(&runtimeLock);
  Class cls = registry_find(name);
  realizeIfNeeded_nolock(cls, "it was looked up by name");
  return cls && !class_hasFlag(cls, RW_CONSTRUCTING) ? cls : Nil;
}

Class objc_lookUpClass(const char *name) {
  if (!name)
    return Nil;
  Class cls = findRegistered(name);
  return cls ? cls : askHook(name);
}

Class objc_getClass(const char *name) { return objc_lookUpClass(name); }

Class objc_getMetaClass(const char *name) { return object_getClass((id)objc_getClass(name)); }

Class objc_getRequiredClass(const char *name) {
  Class cls = objc_getClass(name);
  if (!cls)
    _objc_fatal("link error: class '%s' not found.", name ? name : "(null)");
  return cls;
}

static void collectImageClasses(const image_t *image, vector_t *classes) {
  SECTION_FOR_EACH (cls, image->record->classes)
    if (remapClass(*cls))
      vector_append(classes, *cls);
}

static void collectRealizedClasses(vector_t *classes, bool onlyDynamic) {
  FOR_EACH_DESCENDANT (walk, Nil) {
    Class cls = walk.current;
    if (!class_hasFlag(cls, RW_META | RW_CONSTRUCTING) &&
        (!onlyDynamic || class_isBuiltAtRunTime(cls) || !imageOf(cls)))
      vector_append(classes, cls);
  }
}

Class *objc_copyClassList(unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  for (size_t i = 0; i < images.count; i++)
    SECTION_FOR_EACH (cls, ((image_t *)images.items[i])->record->classes)
      realizeIfNeeded_nolock(remapClass(*cls), "all classes were listed");
  vector_t classes = {0};
  collectRealizedClasses(&classes, false);
  return vector_finish(&classes, outCount);
}

Class *objc_copyRealizedClassList(unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  vector_t classes = {0};
  collectRealizedClasses(&classes, false);
  return vector_finish(&classes, outCount);
}

int objc_getClassList(Class *buffer, int capacity) {
  unsigned count;
  Class *classes = objc_copyClassList(&count);
  for (int i = 0; buffer && i < capacity && (unsigned)i < count; i++)
    buffer[i] = classes[i];
  free(classes);
  return (int)count;
}

static bool collectClassesOf(const void *wanted, const void *caller, vector_t *classes) {
  WITH_LOCK(&runtimeLock);
  if (wanted == OBJC_DYNAMIC_CLASSES) {
    collectRealizedClasses(classes, true);
    return true;
  }
  const image_t *image = image_containing(wanted ? wanted : caller);
  for (size_t i = 0; !image && i < images.count; i++)
    if (((image_t *)images.items[i])->handle == wanted)
      image = images.items[i];
  if (image)
    collectImageClasses(image, classes);
  return image;
}

// Only the classes that pass the filters are realized.
void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                           Class subclassing, void(OBJC_NOESCAPE ^ block)(Class cls, BOOL *stop)) {
  vector_t classes AT_SCOPE_END(vector_free) = {0};
  if (!collectClassesOf(image, __builtin_return_address(0), &classes))
    _objc_inform("objc_enumerateClasses: %p is not an image with Objective-C in it", image);
  BOOL stop = NO;
  for (size_t i = 0; i < classes.count && !stop; i++) {
    Class cls = classes.items[i];
    if ((namePrefix && strncmp(class_getName(cls), namePrefix, strlen(namePrefix)) != 0) ||
        (subclassing && !class_inheritsFrom(class_superclass(cls), subclassing)) ||
        (conformingTo && !class_inheritsConformance(cls, (protocol_t *)conformingTo)))
      continue;
    realizeIfNeeded(cls, __func__);
    block(cls, &stop);
  }
}

const char *class_getImageName(Class cls) {
  if (!cls)
    return NULL;
  checkIsKnownClass(cls);
  const char *name = NULL;
  return load_acquire(&getImageNameHook)(cls, &name) ? name : NULL;
}

const char **objc_copyImageNames(unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  vector_t names = {0};
  for (size_t i = 0; i < images.count; i++)
    vector_append(&names, image_path(images.items[i]));
  return vector_finish(&names, outCount);
}

static vector_t classesOfImageNamed(const char *path) {
  WITH_LOCK(&runtimeLock);
  vector_t classes = {0};
  for (size_t i = 0; path && i < images.count; i++)
    if (!strcmp(image_path(images.items[i]), path))
      collectImageClasses(images.items[i], &classes);
  return classes;
}

Class *objc_copyClassesForImage(const char *image, unsigned *outCount) {
  vector_t classes = classesOfImageNamed(image);
  return vector_finish(&classes, outCount);
}

const char **objc_copyClassNamesForImage(const char *image, unsigned *outCount) {
  vector_t names = classesOfImageNamed(image);
  for (size_t i = 0; i < names.count; i++)
    names.items[i] = (void *)class_getName(names.items[i]);
  return vector_finish(&names, outCount);
}
