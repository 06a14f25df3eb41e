// libFuzzer target: any bytes as an ELF file, through the reader, the catalog and the reports.
#include "read/binary.h"
#include "model/catalog.h"
#include "report/report.h"
#include "report/terminal.h"
#include "support/failure.h"
#include "support/system.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static FILE *discard;

static void inspect(void *input) {
  const file_contents *file = input;
  image_list images = read_binary_in_memory("input", file->bytes, file->size);
  catalog *all = link_images(in_load_order(images));
  resolve_lookups(all);
  select_classes(all, (selection){.all = true});
  print_binary(all, images.items[0]);
  print_conflicts(all);

  // Whatever the names in the file, the report must be JSON.
  char *text;
  size_t size;
  FILE *out = open_memstream(&text, &size);
  write_json(out, all, NULL);
  fclose(out);
  json_t *parsed = json_loadb(text, size, 0, NULL);
  if (!parsed)
    abort();
  json_decref(parsed);
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!discard) {
    setlocale(LC_CTYPE, "C.UTF-8");
    discard = fopen("/dev/null", "w");
    terminal_open(discard);
  }
  file_contents file = {memcpy(NEW_ARRAY(char, size), data, size), size};
  attempt(inspect, &file);
  arena_release();
  return 0;
}
