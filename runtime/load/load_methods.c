// Two queues, of classes and of categories. prepare_load_methods fills them under runtimeLock, and
// call_load_methods empties them without it.
#include "load/load_methods.h"

#include "class/method_list.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/selector.h"
#include "support/report.h"

typedef struct loadable_t {
  Class cls;
  const category_t *category; // or null
  IMP load;
} loadable_t;

typedef struct queue_t {
  vector_t loadables;
  size_t next;
} queue_t;

static _Thread_local queue_t loadable_classes, loadable_categories;
static _Thread_local bool isCalling;

static void schedule(Class cls, const category_t *category, const method_list_t *classMethods) {
  Method load = methodList_find(classMethods, sels.load);
  if (!load)
    return;
  if (options.printLoading && category)
    _objc_inform("LOAD: category '%s(%s)' scheduled for +load", class_name(cls), category->name);
  else if (options.printLoading)
    _objc_inform("LOAD: class '%s' scheduled for +load", class_name(cls));
  loadable_t loadable = {cls, category, method_imp(load)};
  vector_append(&(category ? &loadable_categories : &loadable_classes)->loadables,
                copyBytes(&loadable, sizeof loadable));
}

// The superclass is queued first, and no class twice.
static void schedule_class_load(Class cls) {
  if (!cls || class_hasFlag(cls, RW_LOADED))
    return;
  schedule_class_load(cls->superclass);
  class_changeFlags(cls, RW_LOADED, 0);
  schedule(cls, NULL, class_ro(cls->isa).baseMethods);
}

STAGE void prepare_load_methods(image_t *image) {
  ASSERT_LOCKED(&runtimeLock);
  if (image->loadMethodsScheduled)
    return;
  image->loadMethodsScheduled = true;
  SECTION_FOR_EACH (cls, image->record->nonlazyClasses)
    schedule_class_load(remapClass(*cls));
  SECTION_FOR_EACH (category, image->record->nonlazyCategories) {
    Class cls = remapClass((*category)->cls);
    if (!cls)
      continue;
    realizeClassWithoutSwift(cls, "a category on it has +load");
    prepareMethodLists(&(*category)->classMethods, 1);
    schedule_class_load(cls);
    schedule(cls, *category, (*category)->classMethods);
  }
}

static void callNext(queue_t *queue) {
  loadable_t loadable = *(loadable_t *)queue->loadables.items[queue->next];
  free(queue->loadables.items[queue->next++]);
  const char *category = loadable.category ? loadable.category->name : NULL;
  if (options.printLoading && category)
    _objc_inform("LOAD: +[%s(%s) load]", class_name(loadable.cls), category);
  else if (options.printLoading)
    _objc_inform("LOAD: +[%s load]", class_name(loadable.cls));
  traceClass(TRACE_LOAD_BEGIN, loadable.cls, category, 0, 0);
  ((void (*)(Class, SEL))loadable.load)(loadable.cls, sels.load);
  traceClass(TRACE_LOAD_END, loadable.cls, category, 0, 0);
}

static bool isWaiting(const queue_t *queue) { return queue->next < queue->loadables.count; }

// A +load that calls dlopen makes both queues longer. The classes that it adds are called here too.
STAGE static void call_class_loads(void) {
  while (isWaiting(&loadable_classes))
    callNext(&loadable_classes);
}

// The categories that a +load adds are left for the next round, so that their classes come first.
STAGE static void call_category_loads(void) {
  for (size_t end = loadable_categories.loadables.count; loadable_categories.next < end;)
    callNext(&loadable_categories);
}

static bool anyIsWaiting(void) {
  return isWaiting(&loadable_classes) || isWaiting(&loadable_categories);
}

static void stopCalling(const bool *unused) {
  (void)unused;
  isCalling = false;
}

STAGE void call_load_methods(void) {
  ASSERT_NO_LOCKS();
  if (isCalling || !anyIsWaiting())
    return;
  bool calling AT_SCOPE_END(stopCalling) = isCalling = true;
  void *pool = objc_autoreleasePoolPush();
  while (anyIsWaiting()) {
    call_class_loads();
    call_category_loads();
  }
  vector_free(&loadable_classes.loadables);
  vector_free(&loadable_categories.loadables);
  loadable_classes.next = loadable_categories.next = 0;
  isCalling = false;
  objc_autoreleasePoolPop(pool);
}
