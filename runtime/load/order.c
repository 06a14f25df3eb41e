// A depth-first walk over the loader's list of images: for each one, first visit the libraries that
// its dynamic section names, and then take the image itself.
#include "load/order.h"

#include "support/dynamic_section.h"
#include "support/table.h"

#include <link.h>

// The loader's list, which is breadth first from the program, and holds images without
// Objective-C too: a dependency may lead through one.
typedef struct library_t {
  dynamic_section_t dynamic;
  const char *start; // of its first segment
  bool visited;
} library_t;

typedef struct ordering_t {
  vector_t libraries;
  table_t byName;   // by soname, path and file name: DT_NEEDED holds one of them
  table_t unsorted; // by start
  vector_t sorted;
} ordering_t;

static void addName(ordering_t *ordering, const char *name, library_t *library) {
  table_entry_t *entry = names_add(&ordering->byName, name);
  if (!entry->value)
    entry->value = library;
}

static int listLibrary(struct dl_phdr_info *info, size_t infoSize, void *context) {
  (void)infoSize;
  ordering_t *ordering = context;
  library_t *library = allocateZeroed(sizeof *library);
  vector_append(&ordering->libraries, library);
  for (size_t i = 0; i < info->dlpi_phnum && !library->start; i++)
    if (info->dlpi_phdr[i].p_type == PT_LOAD)
      library->start = (const char *)(info->dlpi_addr + info->dlpi_phdr[i].p_vaddr);
  library->dynamic = dynamic_ofSegments(info);
  DYNAMIC_FOR_EACH_NAME (name, library->dynamic, DT_SONAME)
    addName(ordering, name, library);
  addName(ordering, info->dlpi_name, library);
  addName(ordering, basename(info->dlpi_name), library);
  return 0;
}

static void visit(ordering_t *ordering, library_t *library) {
  if (!library || library->visited)
    return;
  library->visited = true;
  DYNAMIC_FOR_EACH_NAME (name, library->dynamic, DT_NEEDED)
    visit(ordering, names_get(&ordering->byName, name));
  image_t *image = table_get(&ordering->unsorted, library->start);
  if (image)
    vector_append(&ordering->sorted, image);
}

// The loader's list cannot change while this runs, since dl_iterate_phdr's lock is recursive.
static int sortWhileListIsFixed(struct dl_phdr_info *info, size_t infoSize, void *context) {
  (void)info;
  (void)infoSize;
  ordering_t *ordering = context;
  dl_iterate_phdr(listLibrary, ordering);
  for (size_t i = 0; i < ordering->libraries.count; i++)
    visit(ordering, ordering->libraries.items[i]);
  return 1;
}

void sortByDependency(vector_t *found) {
  if (found->count < 2)
    return;
  ordering_t ordering = {0};
  for (size_t i = 0; i < found->count; i++)
    table_add(&ordering.unsorted, ((image_t *)found->items[i])->start)->value = found->items[i];
  dl_iterate_phdr(sortWhileListIsFixed, &ordering);
  for (size_t i = 0; i < ordering.libraries.count; i++)
    free(ordering.libraries.items[i]);
  vector_free(&ordering.libraries);
  table_free(&ordering.byName);
  table_free(&ordering.unsorted);
  vector_free(found);
  *found = ordering.sorted;
}
