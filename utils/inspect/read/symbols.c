// Each image gets two sorted tables: its functions, and the address ranges of its compilation
// units. libdw would find a unit through .debug_aranges, but clang does not emit that.
#include "read/symbols.h"

#include "model/catalog.h"
#include "support/failure.h"
#include "support/json.h"
#include "support/system.h"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_SOURCE = 4 << 20 };

typedef struct span {
  uint64_t start, end;
  const char *name; // of a function
  Dwarf_Die unit;
} span;

typedef VECTOR(span) span_list;

typedef struct mapped_code {
  const char *path;
  uint64_t bias;
  bool is_orchards, is_open;
  span_list functions, units;
  // Where Orchard's sources were, if a static link has put the runtime into this image.
  const char *orchard_root;
  json_t *files; // the source files that were asked for: from the printable path to true
  string_list file_paths;
} mapped_code;

static int compare_starts(const void *a, const void *b) {
  return COMPARE(((const span *)a)->start, ((const span *)b)->start);
}

static int compare_with_span(const void *address, const void *item) {
  const span *range = item;
  return *(const uint64_t *)address < range->start ? -1 : *(const uint64_t *)address >= range->end;
}

static span *span_at(span_list spans, uint64_t address) {
  return spans.count ? bsearch(&address, spans.items, spans.count, sizeof(span), compare_with_span)
                     : NULL;
}

static void index_functions(mapped_code *code, Elf *elf) {
  for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
    GElf_Shdr header;
    if (!gelf_getshdr(section, &header) ||
        (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM))
      continue;
    Elf_Data *table = elf_getdata(section, NULL);
    GElf_Sym symbol;
    for (int i = 0; gelf_getsym(table, i, &symbol); i++) {
      const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
      // The plugin gives some accessors a second name, by which other files inline them.
      if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_size && symbol.st_shndx && name &&
          !starts_with(name, "_OBJC_ACCESSOR_"))
        PUSH(code->functions, (span){.start = symbol.st_value,
                                     .end = symbol.st_value + symbol.st_size,
                                     .name = name});
    }
  }
  SORT(code->functions, compare_starts);
}

static void index_units(mapped_code *code, Dwarf *debug) {
  static const char landmark[] = "runtime/support/trace.c";
  Dwarf_Die unit;
  for (Dwarf_CU *next = NULL; dwarf_get_units(debug, next, &next, NULL, NULL, &unit, NULL) == 0;) {
    const char *name = dwarf_diename(&unit);
    if (name && ends_with(name, landmark))
      code->orchard_root = arena_format("%.*s", (int)(strlen(name) - strlen(landmark)), name);
    Dwarf_Addr base, start, end;
    for (ptrdiff_t at = 0; (at = dwarf_ranges(&unit, at, &base, &start, &end)) > 0;)
      if (start > 1 && end > start) // a linker gives discarded code the address 0 or 1
        PUSH(code->units, (span){.start = start, .end = end, .unit = unit});
  }
  SORT(code->units, compare_starts);
}

static void close_elf(void *elf) { elf_end(elf); }
static void close_dwarf(void *debug) { dwarf_end(debug); }

static mapped_code *opened(mapped_code *code) {
  if (code->is_open)
    return code;
  code->is_open = true;
  int file = open(code->path, O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return code;
  Elf *elf = elf_begin(file, ELF_C_READ_MMAP, NULL);
  if (elf) {
    arena_defer(close_elf, elf);
    index_functions(code, elf);
    Dwarf *debug = code->is_orchards ? NULL : dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    if (debug) {
      arena_defer(close_dwarf, debug);
      index_units(code, debug);
    }
    elf_cntl(elf, ELF_C_FDREAD);
  }
  close(file);
  return code;
}

void add_mapping(symbolizer *symbols, const image_info *image, const char *path, uint64_t bias) {
  mapped_code *code = NEW(mapped_code);
  *code = (mapped_code){.path = path,
                        .bias = bias,
                        .is_orchards = is_orchards_library(image),
                        .files = new_json_map()};
  PUSH(*symbols, code);
}

// The one image that can hold the address: the nearest below it, and the latest after an exec.
static mapped_code *mapping_at(const symbolizer *symbols, uint64_t address) {
  mapped_code *nearest = NULL;
  EACH (code, *symbols)
    if ((*code)->bias <= address && (!nearest || (*code)->bias >= nearest->bias))
      nearest = *code;
  return nearest;
}

const char *function_at(const symbolizer *symbols, uint64_t address) {
  mapped_code *code = mapping_at(symbols, address);
  const span *function = code ? span_at(opened(code)->functions, address - code->bias) : NULL;
  return function && function->start == address - code->bias ? printable(function->name) : NULL;
}

static bool is_orchards_unit(const mapped_code *code, Dwarf_Die *unit) {
  const char *name = dwarf_diename(unit);
  if (!code->orchard_root || !name || !starts_with(name, code->orchard_root))
    return false;
  name += strlen(code->orchard_root);
  return starts_with(name, "runtime/") || starts_with(name, "frameworks/");
}

static const char *source_path(mapped_code *code, Dwarf_Die *unit, const char *name) {
  Dwarf_Attribute attribute;
  const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
  const char *path = name[0] == '/' || !folder ? name : arena_format("%s/%s", folder, name);
  const char *shown = printable(path);
  if (!json_object_get(code->files, shown)) {
    json_object_set(code->files, shown, json_true());
    PUSH(code->file_paths, path);
  }
  return shown;
}

static bool locate_in(mapped_code *code, uint64_t address, code_location *found) {
  const span *function = span_at(code->functions, address);
  span *unit = span_at(code->units, address);
  *found = (code_location){.function = function ? printable(function->name) : NULL};
  if (!unit) // then it may be the C library's, or what starts an image
    return function && !code->orchard_root && strcmp(function->name, "_start") != 0 &&
           !strstr(function->name, "orchard");
  if (is_orchards_unit(code, &unit->unit))
    return false;
  Dwarf_Line *row = dwarf_getsrc_die(&unit->unit, address);
  const char *name = row ? dwarf_linesrc(row, NULL, NULL) : NULL;
  int line = 0;
  if (name && dwarf_lineno(row, &line) == 0 && line > 0) {
    found->file = source_path(code, &unit->unit, name);
    found->line = (unsigned)line;
  }
  return found->file || found->function;
}

const code_location *locate(const symbolizer *symbols, const uint64_t *callers, size_t count) {
  for (size_t i = 0; i < count; i++) {
    uint64_t call = callers[i] - 1; // a return address may be on the next line already
    mapped_code *code = mapping_at(symbols, call);
    code_location found;
    if (code && !code->is_orchards && locate_in(opened(code), call - code->bias, &found))
      return memcpy(NEW(code_location), &found, sizeof found);
  }
  return NULL;
}

// ---- Source files ----

static void read_lines(void *source) {
  source_file *file = source;
  char *next = read_file(file->path).bytes;
  if (starts_with(next, "\xef\xbb\xbf"))
    next += 3;
  while (*next) {
    text_buffer line = {0};
    for (; *next && *next != '\n' && *next != '\r'; next++)
      *next == '\t' ? append(&line, "    ") : append_bytes(&line, next, 1);
    next += starts_with(next, "\r\n") ? 2 : *next != '\0';
    PUSH(file->lines, printable(text_of(&line)));
  }
}

static bool is_as_built(const char *source, const char *binary) {
  struct stat text, built;
  return stat(source, &text) == 0 && stat(binary, &built) == 0 && text.st_size <= LARGEST_SOURCE &&
         text.st_mtime <= built.st_mtime;
}

void read_sources(const symbolizer *symbols, run_info *run) {
  json_t *seen = new_json_map();
  EACH (code, *symbols)
    EACH (path, (*code)->file_paths) {
      source_file file = {.path = *path};
      if (json_object_get(seen, printable(*path)) || !is_as_built(*path, (*code)->path) ||
          attempt(read_lines, &file))
        continue;
      file.path = printable(*path);
      json_object_set(seen, file.path, json_true());
      PUSH(run->sources, file);
    }
}
