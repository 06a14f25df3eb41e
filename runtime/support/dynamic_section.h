// Reading a loaded image's dynamic section: the list of tags and values that tells the loader which
// libraries the image needs, and where its symbols, relocations and constructors are.
#ifndef ORCHARD_SUPPORT_DYNAMIC_SECTION_H
#define ORCHARD_SUPPORT_DYNAMIC_SECTION_H

#include "support/base.h"

#include <link.h>

typedef struct dynamic_section_t {
  const ElfW(Dyn) * entries; // null in a static program
  uintptr_t bias;            // what the loader added to the file's addresses
} dynamic_section_t;

dynamic_section_t dynamic_ofSegments(const struct dl_phdr_info *info);
dynamic_section_t dynamic_ofLinkMap(const struct link_map *image);

// The value of a tag, and the table that a tag leads to. Zero or null if there is no such tag.
uintptr_t dynamic_value(dynamic_section_t section, ElfW(Sxword) tag);
const void *dynamic_table(dynamic_section_t section, ElfW(Sxword) tag);

// The next name with a tag such as DT_NEEDED or DT_SONAME, or null. `*position` starts at zero.
const char *dynamic_nextName(dynamic_section_t section, ElfW(Sxword) tag, size_t *position);
#define DYNAMIC_FOR_EACH_NAME(name, section, tag)                                                  \
  for (size_t position = 0, once = 1; once; once = 0)                                              \
    for (const char *name; (name = dynamic_nextName(section, tag, &position));)

#endif
