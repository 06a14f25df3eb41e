// The ELF notes of a loaded image, of which each copy of its registration leaves one.
#ifndef ORCHARD_LOAD_NOTES_H
#define ORCHARD_LOAD_NOTES_H

#include "class/image.h"

#include <link.h>

typedef struct notes_t {
  size_t count;
  // Where a note of the type IMAGE_NOTE_RECORD leads, if there is one and it can be trusted.
  const image_record_t *record;
} notes_t;

// `image` has its bounds already.
notes_t readNotes(const struct dl_phdr_info *info, const image_t *image);

#endif
