// Methods, and finding one in a list. Reading a method's name or types needs no lock, and the rest
// needs runtimeLock.
#ifndef ORCHARD_CLASS_METHOD_LIST_H
#define ORCHARD_CLASS_METHOD_LIST_H

#include "class/entry_list.h"

// The name as the list spells it. That is the SEL only in a plain list that has been fixed up.
static inline const char *method_name(Method method) {
  const relative_method_t *entry = handle_relativeEntry(method);
  return entry ? relative_target(&entry->name) : ((method_t *)method)->name;
}

static inline const char *method_types(Method method) {
  const relative_method_t *entry = handle_relativeEntry(method);
  return entry ? relative_target(&entry->types) : ((method_t *)method)->types;
}

SEL method_selector(Method method);
IMP method_imp(Method method);

// The entry to change: the method's own, or for a relative one, which is read-only, a plain
// stand-in that method_imp prefers from then on.
method_t *method_writable(Method method);

// Readies lists for searching. Null and relative lists, and those that are ready, are left alone.
void prepareMethodLists(method_list_t *const *lists, size_t count);

// Binary search of a prepared list, which may be null.
Method methodList_find(const method_list_t *list, SEL sel);

// A plain copy on the heap, with the IMPs that the methods have now.
method_list_t *methodList_copy(const method_list_t *list);

#endif
