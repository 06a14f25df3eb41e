#include "class/registry.h"

#include "support/report.h"

static table_t classesByName;
static size_t imagesListed;
static table_t dropped; // objc4's remapped classes

static void reportDuplicate(Class first, Class second, image_t *secondImage) {
  if (!options.debugDuplicateClasses)
    return;
  image_t *firstImage = image_containing(class_name(first));
  reportMisuse(options.debugDuplicateClasses,
               "Class %s is implemented in both %s (%p) and %s (%p). Lookups by name give the "
               "first; remove or rename one of them.",
               class_name(first), firstImage ? image_path(firstImage) : "the running program",
               (void *)first, image_path(secondImage), (void *)second);
}

void addNamedClass(Class cls, const char *name, image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  table_entry_t *entry = names_add(&classesByName, name);
  if (entry->value)
    reportDuplicate(entry->value, cls, image);
  else
    entry->value = cls;
}

// Catches up with the images that were read while the table was not in use.
static void listImagesUpTo(size_t end) {
  for (; imagesListed < end; imagesListed++) {
    image_t *image = images.items[imagesListed];
    SECTION_FOR_EACH (cls, image->record->classes)
      if (remapClass(*cls) && class_hasName(*cls))
        addNamedClass(*cls, class_name(*cls), image);
  }
}

static size_t classCount(const image_t *image) { return SECTION_COUNT(image->record->classes); }

// Libraries differ in their prefixes, so the first two letters rule most names out.
enum { PREFIXES = 4096 };
static size_t prefixOf(const char *name) { return (name[0] & 63) << 6 | (name[1] & 63); }

// Whether two images have a class of one name. The names of the image with the most classes, which
// is usually the program, are only looked up among the others' and never stored.
static bool imagesShareAName(void) {
  const image_t *largest = images.items[0];
  size_t withClasses = 0;
  for (size_t i = 0; i < images.count; i++) {
    const image_t *image = images.items[i];
    withClasses += classCount(image) != 0;
    largest = classCount(image) > classCount(largest) ? image : largest;
  }
  if (withClasses <= 2) // one is the runtime's own image, and one the program's
    return false;

  table_t others = {0};
  bool hasPrefix[PREFIXES] = {0}, shared = false;
  for (size_t i = 0; i < images.count; i++) {
    const image_t *image = images.items[i];
    if (image == largest)
      continue;
    SECTION_FOR_EACH (cls, image->record->classes) {
      if (!class_hasName(*cls))
        continue;
      table_entry_t *entry = names_add(&others, class_name(*cls));
      shared |= entry->value != NULL;
      entry->value = *cls;
      hasPrefix[prefixOf(class_name(*cls))] = true;
    }
  }
  SECTION_FOR_EACH (cls, largest->record->classes)
    shared |= hasPrefix[prefixOf(class_name(*cls))] && names_get(&others, class_name(*cls));
  table_free(&others);
  return shared;
}

bool registry_expectImages(size_t count) {
  ASSERT_LOCKED(&runtimeLock);
  // After start-up the table is cheaper: each dlopen would have to go through every name again.
  bool isStartUp = count == images.count;
  if (!imagesListed && (!options.debugDuplicateClasses || (isStartUp && !imagesShareAName())))
    return false;
  listImagesUpTo(images.count - count);
  imagesListed = images.count;
  return true;
}

Class registry_find(const char *name) {
  ASSERT_LOCKED(&runtimeLock);
  listImagesUpTo(images.count);
  return names_get(&classesByName, name);
}

void registry_add(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  names_add(&classesByName, class_name(cls))->value = cls;
}

void registry_remove(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  if (names_get(&classesByName, class_name(cls)) == cls)
    names_remove(&classesByName, class_name(cls));
}

void registry_drop(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  table_add(&dropped, cls)->value = cls;
  table_add(&dropped, cls->isa)->value = cls;
}

bool registry_hasDropped(void) {
  ASSERT_LOCKED(&runtimeLock);
  return dropped.count;
}

Class remapClass(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  return table_get(&dropped, cls) ? Nil : cls;
}

// The second class of a name is not in the table.
static Class searchImages(Class metaclass) {
  for (size_t i = 0; i < images.count; i++)
    SECTION_FOR_EACH (cls, ((image_t *)images.items[i])->record->classes)
      if ((*cls)->isa == metaclass)
        return *cls;
  _objc_fatal("no class has the metaclass %p, named %s", (void *)metaclass, class_name(metaclass));
}

Class getNonMetaClass(Class metaclass, id instance) {
  ASSERT_LOCKED(&runtimeLock);
  for (Class cls = (Class)instance; cls; cls = cls->superclass)
    if (cls->isa == metaclass && !class_isMeta(cls))
      return cls;
  if (metaclass == NSObjectClass.isa)
    return &NSObjectClass;
  if (class_isBuiltAtRunTime(metaclass))
    return class_ext(metaclass)->nonMetaclass;
  Class named = registry_find(class_name(metaclass));
  return named && named->isa == metaclass ? named : searchImages(metaclass);
}
