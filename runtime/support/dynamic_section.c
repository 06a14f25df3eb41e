#include "support/dynamic_section.h"

dynamic_section_t dynamic_ofSegments(const struct dl_phdr_info *info) {
  dynamic_section_t section = {.bias = info->dlpi_addr};
  for (size_t i = 0; i < info->dlpi_phnum; i++)
    if (info->dlpi_phdr[i].p_type == PT_DYNAMIC)
      section.entries = (const ElfW(Dyn) *)(info->dlpi_addr + info->dlpi_phdr[i].p_vaddr);
  return section;
}

dynamic_section_t dynamic_ofLinkMap(const struct link_map *image) {
  return (dynamic_section_t){image->l_ld, image->l_addr};
}

uintptr_t dynamic_value(dynamic_section_t section, ElfW(Sxword) tag) {
  for (const ElfW(Dyn) *entry = section.entries; entry && entry->d_tag != DT_NULL; entry++)
    if (entry->d_tag == tag)
      return entry->d_un.d_val;
  return 0;
}

static uintptr_t distance(uintptr_t one, uintptr_t other) {
  return one < other ? other - one : one - other;
}

// glibc adds the bias to some tags in place, and to none if the section is read-only. The table is
// in the same image as the section, so of the two readings the nearer one is right.
const void *dynamic_table(dynamic_section_t section, ElfW(Sxword) tag) {
  uintptr_t value = dynamic_value(section, tag), here = (uintptr_t)section.entries;
  if (value && distance(value + section.bias, here) < distance(value, here))
    value += section.bias;
  return (const void *)value;
}

const char *dynamic_nextName(dynamic_section_t section, ElfW(Sxword) tag, size_t *position) {
  while (section.entries && section.entries[*position].d_tag != DT_NULL) {
    const ElfW(Dyn) *entry = &section.entries[(*position)++];
    if (entry->d_tag == tag)
      return (const char *)dynamic_table(section, DT_STRTAB) + entry->d_un.d_val;
  }
  return NULL;
}
