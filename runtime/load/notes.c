#include "load/notes.h"

static bool isReadable(const struct dl_phdr_info *info, const void *address, size_t size) {
  for (size_t i = 0; i < info->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &info->dlpi_phdr[i];
    uintptr_t offset = (uintptr_t)address - (info->dlpi_addr + segment->p_vaddr);
    if (segment->p_type == PT_LOAD && segment->p_flags & PF_R && offset < segment->p_memsz &&
        size <= segment->p_memsz - offset)
      return true;
  }
  return false;
}

// The note holds the distance from itself to the record, which is wrong once patchelf has moved the
// note. So what it leads to must look like a record: each section absent or inside the image.
static bool isRecord(const struct dl_phdr_info *info, const image_t *image,
                     const image_record_t *record) {
  if ((uintptr_t)record % _Alignof(image_record_t) || !isReadable(info, record, sizeof *record) ||
      record->version != 1)
    return false;
  bool hasSection = false;
#define CHECK_BOUNDS(field, section, type)                                                         \
  if (record->field.begin || record->field.end) {                                                  \
    const char *begin = (const char *)record->field.begin, *end = (const char *)record->field.end; \
    if (begin < image->start || begin > end || end > image->end)                                   \
      return false;                                                                                \
    hasSection = true;                                                                             \
  }
  ORCHARD_IMAGE_SECTIONS(CHECK_BOUNDS)
#undef CHECK_BOUNDS
  return hasSection;
}

static bool isOurs(const image_note_t *note) {
  return note->nameSize == sizeof note->name &&
         !memcmp(note->name, IMAGE_NOTE_NAME, sizeof note->name);
}

// This looks at every word instead of stepping from note to note. The step depends on a note's
// alignment, which the segment does not tell: mold puts notes of 4 and of 8 bytes in the same one.
notes_t readNotes(const struct dl_phdr_info *info, const image_t *image) {
  notes_t notes = {0};
  for (size_t i = 0; i < info->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &info->dlpi_phdr[i];
    const char *start = (const char *)(info->dlpi_addr + segment->p_vaddr);
    if (segment->p_type != PT_NOTE || !isReadable(info, start, segment->p_memsz))
      continue;
    for (size_t at = 0; at + sizeof(image_note_t) <= segment->p_memsz; at += sizeof(uint32_t)) {
      const image_note_t *note = (const image_note_t *)(start + at);
      if (!isOurs(note))
        continue;
      notes.count++;
      if (note->type == IMAGE_NOTE_RECORD && isRecord(info, image, relative_target(&note->record)))
        notes.record = relative_target(&note->record);
    }
  }
  return notes;
}
