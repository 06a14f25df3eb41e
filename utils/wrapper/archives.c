#include "archives.h"

#include <ar.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A thin archive, which Meson makes, has headers only: its members stay in the files they came
// from.
#define THIN_ARMAG "!<thin>\n"

static bool precedes(const char *text, bytes_t object, const char *position) {
  size_t length = strlen(text);
  return (size_t)(position - object.data) >= length && !memcmp(position - length, text, length);
}

// ELF and bitcode both spell out section names in a string table. Every Objective-C object also
// names the bounds of these sections, whether it adds to them or not.
static bool has_section(bytes_t object, const char *name) {
  const char *end = object.data + object.size;
  for (const char *at = object.data; at && (at = memmem(at, end - at, name, strlen(name))); at++)
    if (!precedes("__start_", object, at) && !precedes("__stop_", object, at))
      return true;
  return false;
}

static bool has_class_or_category(bytes_t object) {
  return has_section(object, "objc_classlist") || has_section(object, "objc_catlist");
}

// The file of a thin archive's member. Its header has "/N", where N is an offset into `names`.
static const char *thin_member_path(const char *archive, const struct ar_hdr *header,
                                    bytes_t names) {
  size_t offset = strtoul(format("%.15s", header->ar_name + 1), NULL, 10);
  const char *end =
      offset < names.size ? memmem(names.data + offset, names.size - offset, "/\n", 2) : NULL;
  if (!end)
    fail("the archive '%s' is damaged", archive);
  const char *name = names.data + offset;
  int folderLength = name[0] == '/' ? 0 : (int)(basename(archive) - archive);
  return format("%.*s%.*s", folderLength, archive, (int)(end - name), name);
}

static bool starts_with(bytes_t file, const char *magic) {
  return file.size > SARMAG && !memcmp(file.data, magic, SARMAG);
}

bool is_archive(const char *path) {
  bytes_t file = map_file(path);
  bool result = starts_with(file, ARMAG) || starts_with(file, THIN_ARMAG);
  unmap_file(file);
  return result;
}

// An ordinary archive's chosen members go into a new archive, which is linked whole.
void append_objc_members(arguments_t *list, const char *path) {
  bytes_t archive = map_file(path), names = {0};
  bool isThin = starts_with(archive, THIN_ARMAG);
  FILE *chosen = open_temporary_file();
  fputs(ARMAG, chosen);
  bool choseAny = false;
  for (size_t offset = SARMAG; offset + sizeof(struct ar_hdr) <= archive.size;) {
    const struct ar_hdr *header = (const struct ar_hdr *)(archive.data + offset);
    bool isNameTable = !memcmp(header->ar_name, "//", 2);
    bool isIndex = !memcmp(header->ar_name, "/ ", 2) || !memcmp(header->ar_name, "/SYM64/", 7);
    offset += sizeof *header;
    if (isThin && !isNameTable && !isIndex) {
      const char *member = thin_member_path(path, header, names);
      if (has_class_or_category(map_file(member)))
        append_for_linker(list, member);
      continue;
    }

    bytes_t member = {archive.data + offset, strtoul(format("%.10s", header->ar_size), NULL, 10)};
    if (member.size > archive.size - offset)
      fail("the archive '%s' is damaged", path);
    offset += member.size + (member.size % 2);
    if (isNameTable)
      names = member;
    else if (!isIndex && has_class_or_category(member))
      choseAny = true;
    else
      continue;
    fwrite(header, 1, sizeof *header + member.size, chosen);
    if (member.size % 2)
      fputc('\n', chosen);
  }

  if (choseAny)
    append(list, "-Wl,--push-state,--whole-archive", "-Xlinker", temporary_path(chosen),
           "-Wl,--pop-state");
  else
    fclose(chosen);
}
