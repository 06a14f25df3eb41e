#include "class/merged_category.h"

#include "class/category.h"
#include "class/method_list.h"

static bool isMerged(const category_t *category) {
  return category->size == sizeof(merged_category_t);
}

// Gives the class back the lists that it had before the linker merged categories into them.
static void unmerge(Class cls, const category_t *merged) {
  class_rw_ext_t *ext = extAllocIfNeeded(cls, "a category was attached");
  class_ro_t ro = class_ro(cls);
  category_half_t own =
      category_half(((const merged_category_t *)merged)->unmerged, class_isMeta(cls));
  prepareMethodLists(&own.methods, 1);
  listArray_replaceOldest(&ext->methods, ro.baseMethods, own.methods);
  listArray_replaceOldest(&ext->properties, ro.baseProperties, own.properties);
  listArray_replaceOldest(&ext->protocols, ro.baseProtocols, own.protocols);
  table_free(&ext->methodIndex);
  class_changeFlags(cls, RW_UNMERGED, 0);
}

size_t reconcileMergedCategories(Class cls, const category_t *const *categories, size_t count) {
  ASSERT_LOCKED(&runtimeLock);
  size_t inPlace = 0;
  if (!class_hasFlag(cls, RW_HAS_CATEGORIES))
    for (; inPlace < count && isMerged(categories[inPlace]); inPlace++)
      traceClass(TRACE_CATEGORY_MERGED, cls, categories[inPlace]->name,
                 (uintptr_t)categories[inPlace], 0);
  for (size_t i = inPlace; i < count; i++)
    if (isMerged(categories[i]) && !class_hasFlag(cls, RW_UNMERGED))
      unmerge(cls, categories[i]);
  return inPlace;
}
