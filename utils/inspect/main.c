// orchard-inspect. Whatever the input, the steps are the same:
//
//   read/    a source file, a binary or a run  ->  images
//   model/   images                            ->  a catalog, joined as the runtime would
//   report/  the catalog                       ->  text, JSON or a page
#include "model/catalog.h"
#include "options.h"
#include "read/binary.h"
#include "read/trace.h"
#include "report/report.h"
#include "report/terminal.h"
#include "support/failure.h"
#include "support/json.h"
#include "support/system.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static catalog *read_files(const options *given) {
  image_list images = {0};
  json_t *seen = new_json_map(); // `--check lib*.so*` names a library and its links too
  EACH (path, given->files) {
    const char *identity = file_identity(*path);
    if (identity && json_object_get(seen, identity))
      continue;
    json_object_set(seen, identity, json_true());
    if (is_source(*path, &given->source)) {
      PUSH(images, read_source(*path, &given->source));
      continue;
    }
    image_list found = read_binary(*path);
    EACH (image, found)
      PUSH(images, *image);
  }
  return link_images(in_load_order(images));
}

static bool names_a_class(const catalog *all, const char *pattern) {
  const selection wanted = {.pattern = pattern};
  bool found = false;
  EACH (cls, all->classes_by_name)
    found = found || matches(&wanted, (*cls)->name);
  EACH (cls, all->other_classes)
    found = found || matches(&wanted, (*cls)->name);
  return found;
}

static bool selects_anything(const catalog *all) {
  bool found = names_a_class(all, all->wanted.pattern);
  EACH (image, all->images)
    EACH (protocol, (*image)->protocols)
      found = found || matches(&all->wanted, protocol->name);
  return found;
}

static void print_listings(FILE *out, const catalog *all) {
  EACH (image, all->images)
    EACH_JSON (line, json_object_get((*image)->listing, "lines"))
      fprintf(out, "%s\n", string_at(line, "text"));
}

static void print_text(FILE *out, const options *given, const catalog *all, const run_info *run) {
  terminal_open(out);
  if (run) {
    print_run(all, run);
  } else if (given->check) {
    print_conflicts(all);
  } else if (given->rewrite) {
    print_listings(out, all);
  } else if (given->brief) {
    print_property_table(all);
  } else {
    EACH (image, all->images)
      ((*image)->facts ? print_source : print_binary)(all, *image);
  }
}

// Before the work starts, so that a long run is not lost to a mistyped path. A forgotten OUT, as in
// `--html A.m B.m`, must not cost the user a file either.
static void check_output(const options *given, const char *path) {
  if (!path)
    return;
  bool is_input = is_source(path, &(source_options){0}) || is_binary_file(path);
  EACH (file, given->files)
    is_input |= is_same_file(*file, path);
  if (is_input || (given->command.count && is_same_file(given->command.items[0], path)))
    fail("%s: will not write a report over a source file or a binary", path);
  if (access(path, W_OK) != 0 && (errno != ENOENT || access(folder_of(path), W_OK) != 0))
    fail("cannot write %s: %s", path, strerror(errno));
}

static FILE *open_output(const char *path) {
  FILE *out = fopen(path, "w");
  if (!out)
    fail("cannot write %s: %s", path, strerror(errno));
  return out;
}

static void close_output(FILE *out, const char *name) {
  if (fflush(out) != 0 || ferror(out) || (out != stderr && fclose(out) != 0))
    fail("cannot write %s: %s", name, strerror(errno));
}

static void write_reports(const options *given, const catalog *all, const run_info *run) {
  if (given->html) {
    FILE *page = open_output(given->html);
    write_html(page, all, run);
    close_output(page, given->html);
    if (!given->json && !given->output && !given->check)
      return;
  }
  // The text of a run goes to standard error, which leaves standard output to the program.
  FILE *out = given->output ? open_output(given->output) : run && !given->json ? stderr : stdout;
  static char buffer[1 << 16];
  setvbuf(out, buffer, _IOFBF, sizeof buffer);
  if (given->json)
    write_json(out, all, run);
  else
    print_text(out, given, all, run);
  close_output(out, given->output ? given->output : "the report");
}

int main(int count, char **arguments) {
  setlocale(LC_CTYPE, "C.UTF-8"); // names are UTF-8, whatever the user's locale
  options given = parse_options(count, arguments);
  check_output(&given, given.html);
  check_output(&given, given.output);

  run_info run = {.command = given.command,
                  .with_messages = given.messages,
                  .objects_of = given.objects,
                  .limit = given.limit,
                  .wanted = {given.filter, given.all}};
  bool is_run = run.command.count > 0;
  catalog *all = is_run ? trace_program(&run, given.json && !given.output) : read_files(&given);
  remove_scratch_files();
  if (is_run && !run.process) {
    complain(arena_format("%s: loaded no Objective-C on Orchard's runtime", run.command.items[0]));
    exit_like(run.status ? run.status : W_EXITCODE(EXIT_TROUBLE, 0));
  }

  resolve_lookups(all);
  select_classes(all, run.wanted);
  if (given.objects && !names_a_class(all, given.objects))
    complain(arena_format("no class matches '%s'", given.objects));
  if (given.filter && !selects_anything(all)) {
    complain(arena_format("no class matches '%s'", given.filter));
    if (!is_run)
      return EXIT_TROUBLE;
  }
  write_reports(&given, all, is_run ? &run : NULL);
  if (is_run)
    exit_like(run.status);
  return given.check && count_collisions(all) ? EXIT_COLLISION : EXIT_SUCCESS;
}
