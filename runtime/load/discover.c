// The loader lists every image in the process. One with Objective-C in it has a marker among its
// constructors, and the entry after the marker is a function that returns the image's record.
#include "load/discover.h"

#include "load/notes.h"
#include "support/dynamic_section.h"
#include "support/report.h"

#include <dlfcn.h>
#include <link.h>

typedef struct search_t {
  const image_record_t *constructing;
  vector_t *found;
} search_t;

void orchard_image_marker(void) {}

static const image_record_t *recordByLocator(const struct dl_phdr_info *info) {
  dynamic_section_t dynamic = dynamic_ofSegments(info);
  void (*const *constructors)(void) = dynamic_table(dynamic, DT_INIT_ARRAY);
  size_t count = dynamic_value(dynamic, DT_INIT_ARRAYSZ) / sizeof *constructors;
  for (size_t i = 0; constructors && i + 1 < count; i++)
    if (constructors[i] == orchard_image_marker)
      return ((const image_locator_t *)&constructors[i])->record();
  return NULL;
}

static void findBounds(const struct dl_phdr_info *info, image_t *image) {
  for (size_t i = 0; i < info->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &info->dlpi_phdr[i];
    if (segment->p_type != PT_LOAD)
      continue;
    // The ELF specification has these in ascending order.
    const char *start = (const char *)(info->dlpi_addr + segment->p_vaddr);
    image->start = image->start ? image->start : start;
    image->end = start + segment->p_memsz;
  }
}

static int examineImage(struct dl_phdr_info *info, size_t infoSize, void *context) {
  (void)infoSize;
  const search_t *search = context;
  image_t image = {.path = info->dlpi_name, .bias = info->dlpi_addr};
  findBounds(info, &image);
  bool isConstructing = image_contains(&image, search->constructing);

  // This fails for a library that another thread's dlopen has mapped but not yet relocated.
  struct dl_find_object object;
  if (_dl_find_object(isConstructing ? (void *)search->constructing : (void *)image.start, &object))
    return 0;
  image.handle = object.dlfo_link_map;

  notes_t notes = readNotes(info, &image);
  image.hasUniqueSelectors = notes.count == 1;
  image.record = isConstructing ? search->constructing : recordByLocator(info);
  if (!image.record)
    image.record = notes.record;
  if (image.record) {
    checkVersion(image.record);
    vector_append(search->found, copyBytes(&image, sizeof image));
  }
  return 0;
}

void discoverImages(const image_record_t *constructing, vector_t *found) {
  dl_iterate_phdr(examineImage, &(search_t){constructing, found});
}

void checkVersion(const image_record_t *record) {
  if (record->version != ORCHARD_ABI_VERSION)
    _objc_fatal("%s was compiled for version %u of Orchard's ABI, and this runtime knows only "
                "version %d. Recompile it, or use the runtime that it was built with.",
                nameOfImageAt(record), record->version, ORCHARD_ABI_VERSION);
}

const char *nameOfImageAt(const void *address) {
  struct dl_find_object object;
  bool isLibrary = _dl_find_object((void *)address, &object) == 0 && *object.dlfo_link_map->l_name;
  return isLibrary ? object.dlfo_link_map->l_name : "The program";
}

void pinImage(const image_t *image) {
#ifdef ORCHARD_STATIC
  (void)image;
#else
  const char *name = ((const struct link_map *)image->handle)->l_name;
  if (*name && !dlopen(name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE))
    _objc_fatal("cannot keep %s loaded: %s", name, dlerror());
#endif
}
