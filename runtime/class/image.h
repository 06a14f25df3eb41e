// The programs and libraries with Objective-C in them. None is ever removed. Needs runtimeLock.
#ifndef ORCHARD_CLASS_IMAGE_H
#define ORCHARD_CLASS_IMAGE_H

#include "support/memory.h"

typedef struct image_t {
  const image_record_t *record;
  const char *path;        // empty for the program, until image_path asks for it
  const void *handle;      // as dlopen gives it
  uintptr_t bias;          // added to the file's addresses
  const char *start, *end; // of its memory
  // The image before it in link order, if the two were mapped together.
  struct image_t *previous;
  bool loadMethodsScheduled;
  // The linker left one selector record for each name. It cannot if COMDAT groups were broken up.
  bool hasUniqueSelectors;
} image_t;

// Of image_t, in the order of mapping.
extern vector_t images;

void image_add(image_t *image);
bool image_isMapped(const image_t *image);
image_t *image_containing(const void *address);
const char *image_path(image_t *image);

static inline bool image_contains(const image_t *image, const void *address) {
  return (const char *)address >= image->start && (const char *)address < image->end;
}

#define SECTION_COUNT(section) ((size_t)((section).end - (section).begin))
// Visits each entry's address. A sanitizer may have padded the section with null entries.
#define SECTION_FOR_EACH(entry, section)                                                           \
  for (__auto_type entry = (section).begin; (entry) != (section).end; (entry)++)                   \
    if (*(entry))

#endif
