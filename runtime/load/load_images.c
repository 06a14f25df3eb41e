// Each category is attached to its class, or left to wait if the class is not realized yet. Then
// the image's +load methods are queued and called.
#include "load/load_images.h"

#include "class/category.h"
#include "class/registry.h"
#include "load/load_image_funcs.h"
#include "load/load_methods.h"
#include "support/report.h"

static void loadHalf(Class cls, const category_t *category, bool isMeta) {
  category_half_t half = category_half(category, isMeta);
  if (!half.methods && !half.properties && !half.protocols)
    return;
  if (class_rw(cls))
    attachCategories(cls, &category, 1, true);
  else
    unattachedCategories_add(cls, category);
}

static void loadCategory(const category_t *category) {
  Class cls = remapClass(category->cls);
  if (!cls) {
    if (options.printClassSetup)
      _objc_inform("CLASS: IGNORING category ??\?(%s) %p with missing weak-linked target class",
                   category->name, (const void *)category);
    return;
  }
  loadHalf(cls, category, false);
  loadHalf(cls->isa, category, true);
}

STAGE static void load_categories_nolock(image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  SECTION_FOR_EACH (category, image->record->categories)
    loadCategory(*category);
}

// Of every image that is mapped, so that a +load sees the categories of images whose turn is later.
STAGE static void loadAllCategories(void) {
  static size_t imagesDone;
  for (size_t i = imagesDone; i < images.count; i++)
    SECTION_FOR_EACH (category, ((image_t *)images.items[i])->record->libraryCategories)
      loadCategory(*category);
  while (imagesDone < images.count)
    load_categories_nolock(images.items[imagesDone++]);
}

STAGE void load_images(image_t *image) {
  spinlock_lock(&runtimeLock);
  loadAllCategories();
  prepare_load_methods(image);
  spinlock_unlock(&runtimeLock);
  callLoadImageFuncs();
  call_load_methods();
}
