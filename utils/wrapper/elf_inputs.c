#include "elf_inputs.h"

#include <fcntl.h>
#include <gelf.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Null if it cannot be read. Opening a pipe here would take the linker's input away.
static Elf *open_elf(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return NULL;
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return NULL;
  elf_version(EV_CURRENT);
  Elf *elf = elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
  if (elf)
    elf_cntl(elf, ELF_C_FDREAD);
  close(descriptor);
  return elf;
}

static bool has_type(Elf *elf, int type) {
  GElf_Ehdr header;
  return gelf_getehdr(elf, &header) && header.e_type == type;
}

// A run path is a list of folders, in which $ORIGIN stands for the library's own.
static void append_run_path(arguments_t *folders, const char *runPath, const char *library) {
  char *rest = format("%s", runPath);
  for (const char *folder; (folder = strtok_r(rest, ":", &rest));) {
    const char *tail = after_prefix(folder, "$ORIGIN") ?: after_prefix(folder, "${ORIGIN}");
    append(folders, tail ? format("%s%s", folder_of(library), tail) : folder);
  }
}

static void read_dependencies(shared_library_t *library, const char *path, Elf *elf,
                              Elf_Data *dynamic, size_t strings) {
  GElf_Dyn entry;
  for (int i = 0; gelf_getdyn(dynamic, i, &entry) && entry.d_tag != DT_NULL; i++) {
    const char *text = elf_strptr(elf, strings, entry.d_un.d_val);
    if (text && entry.d_tag == DT_NEEDED)
      append(&library->needed, format("%s", text));
    if (text && (entry.d_tag == DT_RUNPATH || entry.d_tag == DT_RPATH))
      append_run_path(&library->folders, text, path);
  }
}

shared_library_t read_shared_library(const char *path) {
  Elf *elf = open_elf(path);
  shared_library_t library = {0};
  size_t names;
  if (has_type(elf, ET_DYN) && elf_getshdrstrndx(elf, &names) == 0)
    for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
      GElf_Shdr header;
      const char *name =
          gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
      if (!name)
        continue;
      library.hasObjC |= strcmp(name, "objc_classlist") == 0 || strcmp(name, "objc_catlist") == 0;
      if (header.sh_type == SHT_DYNAMIC)
        read_dependencies(&library, path, elf, elf_getdata(section, NULL), header.sh_link);
    }
  elf_end(elf);
  return library;
}

static bool is_localized_group(Elf *object, const GElf_Shdr *header) {
  GElf_Sym signature;
  return header->sh_type == SHT_GROUP &&
         gelf_getsym(elf_getdata(elf_getscn(object, header->sh_link), NULL), (int)header->sh_info,
                     &signature) &&
         GELF_ST_BIND(signature.st_info) == STB_LOCAL &&
         GELF_ST_VISIBILITY(signature.st_other) == STV_HIDDEN;
}

// `object` is `file` or one of its members. `*copy` is made when it is first needed.
static void keep_localized_groups(Elf *file, Elf *object, FILE **copy) {
  if (!has_type(object, ET_REL))
    return;
  for (Elf_Scn *section = NULL; (section = elf_nextscn(object, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) || !is_localized_group(object, &header))
      continue;
    if (!*copy) {
      size_t size;
      const char *bytes = elf_rawfile(file, &size);
      fwrite(bytes, 1, size, *copy = open_temporary_file());
    }
    // A group's first word holds its flags, of which GRP_COMDAT is the only one.
    fseeko(*copy, elf_getbase(object) + (off_t)header.sh_offset, SEEK_SET);
    fwrite(&(Elf32_Word){0}, sizeof(Elf32_Word), 1, *copy);
  }
}

const char *with_localized_groups_kept(const char *path) {
  Elf *file = open_elf(path);
  FILE *copy = NULL;
  keep_localized_groups(file, file, &copy);
  Elf_Cmd next = elf_kind(file) == ELF_K_AR ? ELF_C_READ_MMAP : ELF_C_NULL;
  for (Elf *member; (member = elf_begin(-1, next, file)); elf_end(member)) {
    keep_localized_groups(file, member, &copy);
    next = elf_next(member);
  }
  elf_end(file);
  return copy ? temporary_path(copy) : path;
}
