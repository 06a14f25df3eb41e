// Attaching a category puts its three lists in front of the class's own. Nothing is replaced: a
// lookup stops at the first method of a name, so the category's hides the class's.
#include "class/category.h"

#include "class/cache.h"
#include "class/image.h"
#include "class/merged_category.h"
#include "class/methods.h"
#include "support/report.h"

static void logAttaching(Class cls, const category_t *const *categories, size_t count);

static void appendUnlessNull(vector_t *lists, void *list) {
  if (list)
    vector_append(lists, list);
}

STAGE void attachCategories(Class cls, const category_t *const *categories, size_t count,
                            bool existing) {
  ASSERT_LOCKED(&runtimeLock);
  size_t inPlace = reconcileMergedCategories(cls, categories, count);
  categories += inPlace;
  count -= inPlace;
  if (count == 0)
    return;
  if (options.printClassSetup)
    _objc_inform("CLASS: attaching %zu categories to%s class '%s'%s", count,
                 existing ? " existing" : "", class_name(cls), class_metaSuffix(cls));
  class_rw_ext_t *ext = extAllocIfNeeded(cls, "a category was attached");
  class_changeFlags(cls, RW_HAS_CATEGORIES, 0);
  logAttaching(cls, categories, count);

  // Backwards, so that the category that was loaded last comes first, and wins.
  vector_t methods = {0}, properties = {0}, protocols = {0};
  for (size_t i = count; i > 0; i--) {
    category_half_t half = category_half(categories[i - 1], class_isMeta(cls));
    appendUnlessNull(&methods, half.methods);
    appendUnlessNull(&properties, half.properties);
    appendUnlessNull(&protocols, half.protocols);
  }
  class_attachMethodLists(cls, (method_list_t **)methods.items, (uint32_t)methods.count);
  class_attachLists(cls, &ext->properties, "properties", properties.items,
                    (uint32_t)properties.count);
  class_attachLists(cls, &ext->protocols, "protocols", protocols.items, (uint32_t)protocols.count);
  vector_free(&methods);
  vector_free(&properties);
  vector_free(&protocols);

  // Nothing is cached in or below a class until it is initialized.
  if (existing && class_isInitialized(cls))
    flushCaches(cls);
}

// ---- Categories that wait for their class to be realized ----

static table_t unattachedCategories; // class or metaclass to unattached_t
static arena_t unattachedArena;

void unattachedCategories_add(Class cls, const category_t *category) {
  ASSERT_LOCKED(&runtimeLock);
  if (options.printClassSetup)
    _objc_inform("CLASS: found category %c%s(%s)", class_sign(cls), class_name(cls),
                 category->name);
  table_entry_t *entry = table_add(&unattachedCategories, cls);
  unattached_t *node = arena_allocate(&unattachedArena, sizeof *node);
  *node = (unattached_t){category, entry->value};
  entry->value = node;
}

const unattached_t *unattachedCategories_get(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  return table_get(&unattachedCategories, cls);
}

STAGE void attachToClass(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  unattached_t *node = table_remove(&unattachedCategories, cls);
  size_t count = 0;
  for (const unattached_t *counted = node; counted; counted = counted->older)
    count++;
  if (count == 0)
    return;
  const category_t **categories = allocateZeroed(count * sizeof(void *));
  for (size_t i = count; node; i--) {
    unattached_t *older = node->older;
    categories[i - 1] = node->category;
    arena_return(&unattachedArena, node);
    node = older;
  }
  attachCategories(cls, categories, count, false);
  free(categories);
}

// ---- The trace, and OBJC_PRINT_REPLACED_METHODS ----

static const char *imagePathOf(IMP imp) {
  image_t *image = image_containing((const void *)imp);
  return image ? image_path(image) : "??";
}

// `newest` holds the methods of the categories that are being attached before this one.
static void printReplacements(Class cls, const category_t *category, table_t *newest) {
  method_list_t *added = category_half(category, class_isMeta(cls)).methods;
  prepareMethodLists(&added, 1);
  for (uint32_t i = 0; i < list_count(added); i++) {
    Method method = list_handle(added, i);
    SEL sel = method_selector(method);
    table_entry_t *entry = table_add(newest, sel);
    Method hidden = entry->value ? entry->value : getMethodNoSuper_nolock(cls, sel);
    entry->value = method;
    if (hidden && sel != sels.load)
      _objc_inform("REPLACED: %c[%s %s]  by category %s  (IMP was %p (%s), now %p (%s))",
                   class_sign(cls), class_name(cls), sel_getName(sel), category->name,
                   (void *)method_imp(hidden), imagePathOf(method_imp(hidden)),
                   (void *)method_imp(method), imagePathOf(method_imp(method)));
  }
}

static void logAttaching(Class cls, const category_t *const *categories, size_t count) {
  table_t newest = {0};
  for (size_t i = 0; i < count; i++) {
    if (options.printReplacedMethods)
      printReplacements(cls, categories[i], &newest);
    traceClass(TRACE_CATEGORY_ATTACHED, cls, categories[i]->name, (uintptr_t)categories[i], 0);
  }
  table_free(&newest);
}
