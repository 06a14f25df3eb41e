// A method list is searched by bisection, so it must be sorted. The plugin sorts a relative list
// when it compiles it. A plain list is sorted here, when its class is realized.
#include "class/method_list.h"

#include "class/class.h"
#include "class/selector.h"
#include "support/table.h"

// From a relative Method to its plain stand-in.
static table_t standIns;

SEL method_selector(Method method) {
  const char *name = method_name(method);
  return handle_relativeEntry(method) ? sel_fromRecord(name) : (SEL)name;
}

IMP method_imp(Method method) {
  ASSERT_LOCKED(&runtimeLock);
  const relative_method_t *entry = handle_relativeEntry(method);
  const method_t *plain = entry ? table_get(&standIns, method) : (const method_t *)method;
  return plain ? plain->imp : (IMP)relative_target(&entry->imp);
}

static method_t method_read(Method method) {
  return (method_t){(const char *)method_selector(method), method_types(method),
                    method_imp(method)};
}

method_t *method_writable(Method method) {
  ASSERT_LOCKED(&runtimeLock);
  if (!handle_relativeEntry(method))
    return (method_t *)method;
  method_t *standIn = table_get(&standIns, method);
  if (!standIn) {
    method_t current = method_read(method);
    standIn = table_add(&standIns, method)->value = copyBytes(&current, sizeof current);
  }
  return standIn;
}

typedef struct ranked_method_t {
  method_t method;
  uint32_t position;
} ranked_method_t;

// qsort is not stable, so ties go to the earlier position.
static int compareMethods(const void *leftItem, const void *rightItem) {
  const ranked_method_t *left = leftItem;
  const ranked_method_t *right = rightItem;
  if (left->method.name != right->method.name)
    return (uintptr_t)left->method.name < (uintptr_t)right->method.name ? -1 : 1;
  return left->position < right->position ? -1 : 1;
}

static void sortBySelector(method_list_t *list) {
  ranked_method_t *ranked = allocateZeroed(list->count * sizeof *ranked);
  for (uint32_t i = 0; i < list->count; i++)
    ranked[i] = (ranked_method_t){*(method_t *)list_entry(list, i), i};
  qsort(ranked, list->count, sizeof *ranked, compareMethods);
  for (uint32_t i = 0; i < list->count; i++)
    *(method_t *)list_entry(list, i) = ranked[i].method;
  free(ranked);
}

STAGE static void fixupMethodList(method_list_t *list) {
  for (uint32_t i = 0; i < list->count; i++) {
    method_t *method = list_entry(list, i);
    method->name = (const char *)sel_registerName(method->name);
  }
  if (list->count > 1)
    sortBySelector(list);
  list->entsizeAndFlags |= LIST_UNIQUED | LIST_SORTED;
}

STAGE void prepareMethodLists(method_list_t *const *lists, size_t count) {
  ASSERT_LOCKED(&runtimeLock);
  for (size_t i = 0; i < count; i++)
    if (lists[i] && !(lists[i]->entsizeAndFlags & (LIST_RELATIVE | LIST_SORTED)))
      fixupMethodList(lists[i]);
}

// What a list is sorted by: the hash in a relative list, and the SEL in a plain one.
FAST_PATH uintptr_t sortKey(const char *name, bool relative) {
  return relative ? sel_hash(name) : (uintptr_t)name;
}

FAST_PATH Method search(const method_list_t *list, const char *name, bool relative) {
  uintptr_t key = sortKey(name, relative);
  uint32_t first = 0;
  for (uint32_t end = list->count; first < end;) {
    uint32_t middle = first + (end - first) / 2;
    if (sortKey(method_name(list_handle(list, middle)), relative) < key)
      first = middle + 1;
    else
      end = middle;
  }
  // A relative list's names are its own image's records, which need not be the SELs.
  for (; first < list->count; first++) {
    const char *candidate = method_name(list_handle(list, first));
    if (sortKey(candidate, relative) != key)
      break;
    if (candidate == name || !strcmp(candidate, name))
      return list_handle(list, first);
  }
  return NULL;
}

Method methodList_find(const method_list_t *list, SEL sel) {
  ASSERT_LOCKED(&runtimeLock);
  if (!list)
    return NULL;
  const char *name = (const char *)sel;
  return list_isRelative(list) ? search(list, name, true) : search(list, name, false);
}

method_list_t *methodList_copy(const method_list_t *list) {
  ASSERT_LOCKED(&runtimeLock);
  method_list_t *copy = allocateZeroed(sizeof *copy + list->count * sizeof(method_t));
  *copy = (method_list_t){sizeof(method_t), list->count};
  for (uint32_t i = 0; i < list->count; i++)
    *(method_t *)list_entry(copy, i) = method_read(list_handle(list, i));
  fixupMethodList(copy);
  return copy;
}
