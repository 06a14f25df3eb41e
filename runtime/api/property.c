// The properties of classes.
#include "api/attributes.h"
#include "class/methods.h"
#include "class/realize.h"

// A compiled property may be read-only, so its new attributes are kept here. Needs runtimeLock.
static table_t replacedAttributes;

const char *property_getName(objc_property_t property) { return property_read(property).name; }

const char *property_getAttributes(objc_property_t property) {
  WITH_LOCK(&runtimeLock);
  const char *replaced = table_get(&replacedAttributes, property);
  return replaced ? replaced : property_read(property).attributes;
}

// Changes `*cls` to the class that has it.
static objc_property_t findProperty(Class *cls, const char *name) {
  for (; *cls; *cls = (*cls)->superclass) {
    list_array_t lists = class_properties(*cls);
    for (uint32_t i = 0; i < lists.count; i++) {
      objc_property_t property = propertyList_find(listArray_at(&lists, i), name);
      if (property)
        return property;
    }
  }
  return NULL;
}

objc_property_t class_getProperty(Class cls, const char *name) {
  if (!cls || !name)
    return NULL;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  return findProperty(&cls, name);
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  return copyHandles(cls ? class_properties(cls) : listArray_of(NULL), outCount);
}

static void replaceAttributes(Class owner, objc_property_t property, char *attributes) {
  void **slot = class_isBuiltAtRunTime(owner) ? (void **)&((property_t *)property)->attributes
                                              : &table_add(&replacedAttributes, property)->value;
  free(*slot);
  *slot = attributes;
}

static bool addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                        unsigned count, bool replace) {
  if (!cls || !name)
    return false;
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, "a property was added");
  Class owner = cls;
  objc_property_t existing = findProperty(&owner, name);
  if (existing) {
    if (replace)
      replaceAttributes(owner, existing, joinAttributes(attributes, count));
    return false;
  }
  property_t property = {copyString(name), joinAttributes(attributes, count)};
  void *list = list_append(NULL, &property, sizeof property);
  class_attachLists(cls, &extAllocIfNeeded(cls, "a property was added")->properties, "properties",
                    &list, 1);
  return true;
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned count) {
  return addProperty(cls, name, attributes, count, false);
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned count) {
  addProperty(cls, name, attributes, count, true);
}
