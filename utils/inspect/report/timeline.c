// A run: the timeline, the histories of objects, then the totals.
#include "report/report.h"
#include "report/terminal.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

enum { SUBJECT_COLUMN = 25, DETAIL_COLUMN = 57, DEEPEST_INDENT = 12, TOTAL_COLUMN = 18 };
enum { NAMES_SHOWN = 50 };

static double milliseconds(uint64_t nanoseconds) { return (double)nanoseconds / 1e6; }

static style style_of(event_kind kind) {
  static const style styles[EVENT_KIND_COUNT] = {
      [EVENT_IMAGE] = BOLD,         [EVENT_REALIZE] = GOOD,  [EVENT_CREATE] = GOOD,
      [EVENT_ATTACH] = CODE,        [EVENT_MERGED] = CODE,   [EVENT_LISTS] = DIM,
      [EVENT_METHOD] = CODE,        [EVENT_EXTEND] = NOTICE, [EVENT_LOAD] = KEYWORD,
      [EVENT_INITIALIZE] = KEYWORD, [EVENT_CACHE] = DIM,     [EVENT_SUPERCLASS] = NOTICE,
      [EVENT_SWIZZLE] = NOTICE,     [EVENT_ISA] = NOTICE,    [EVENT_RESOLVE] = KEYWORD,
      [EVENT_FORWARD] = KEYWORD,    [EVENT_ALLOC] = GOOD,    [EVENT_DEALLOC] = NOTICE,
      [EVENT_LIMIT] = BAD};
  return styles[kind];
}

static void print_location(const char *gap, const code_location *place) {
  if (place && place->file)
    putf(CODE, "%s%s:%u", gap, basename(place->file), place->line);
  else if (place)
    putf(CODE, "%sin %s", gap, place->function);
}

static void print_event(const run_info *run, const event *happened) {
  putf(DIM, "%10.3f  ", milliseconds(happened->nanoseconds));
  put(style_of(happened->kind), event_kind_names[happened->kind]);
  unsigned depth = happened->depth < DEEPEST_INDENT ? happened->depth : DEEPEST_INDENT;
  pad_to(SUBJECT_COLUMN + (2 * (int)depth));
  put(is_call(happened) ? BOLD : PLAIN,
      has_selector_as_subject(happened)
          ? method_title(happened->side, happened->class_name, NULL, happened->subject)
          : happened->subject);
  // A function's name alone says little about the steps that set a class up.
  const code_location *place = happened->location;
  if (place && !place->file && happened->kind <= EVENT_CACHE)
    place = NULL;
  if (is_call(happened) || *happened->detail || place)
    pad_to(DETAIL_COLUMN);
  put(DIM, happened->detail);
  if (is_call(happened) && happened->has_returned)
    putf(PLAIN, "took %.3f ms", milliseconds(happened->duration));
  else if (is_call(happened))
    put(BAD, "never returned");
  print_location(is_call(happened) || *happened->detail ? "  " : "", place);
  if (happened->process != run->process)
    putf(NOTICE, "  [process %u]", happened->process);
  else if (happened->thread != happened->process)
    putf(NOTICE, "  [thread %u]", happened->thread);
  end_line();
}

static void print_histories(const run_info *run) {
  EACH (object, run->objects) {
    put_heading(arena_format("%s #%" PRIu64, object->class_name, object->number));
    EACH (index, object->events)
      print_event(run, &run->events.items[*index]);
  }
}

static void print_survivors(const run_info *run) {
  put_heading("Alive at exit");
  size_t listed = 0;
  EACH (object, run->objects) {
    if (!object->is_alive)
      continue;
    listed++;
    putf(PLAIN, "  %s #%" PRIu64 "  %#" PRIx64, object->class_name, object->number,
         object->address);
    print_location("  ", run->events.items[object->events.items[0]].location);
    end_line();
  }
  uint64_t made = run->has_object_counts ? run->objects_made : run->objects.count;
  uint64_t alive = run->has_object_counts ? run->objects_alive : listed;
  putf(alive ? NOTICE : GOOD, "  %" PRIu64 " of %s", alive, counted(made, "object", "objects"));
  if (made > run->objects.count)
    putf(DIM, "; only the first %zu that were made have a history", run->objects.count);
  end_line();
}

static void print_total(const char *label, const char *value) {
  pad_to(2);
  put(DIM, label);
  put_wrapped(TOTAL_COLUMN, PLAIN, value);
}

static const char *names_of(class_list classes) {
  text_buffer text = {0};
  for (size_t i = 0; i < classes.count && i < NAMES_SHOWN; i++)
    append_item(&text, ", ", classes.items[i]->name);
  if (classes.count > NAMES_SHOWN)
    append(&text, arena_format(" and %zu more (--json lists all)", classes.count - NAMES_SHOWN));
  return classes.count ? text_of(&text) : "none";
}

static void print_totals(const run_info *run, const run_totals *totals) {
  put_heading("Totals");
  size_t unused = totals->never_realized.count;
  print_total("classes",
              arena_format("%zu in the images: %zu realized, %zu never; %zu created",
                           totals->classes, totals->classes - unused, unused, totals->created));
  print_total("never realized", names_of(totals->never_realized));
  print_total("class_rw_t", counted(totals->rw_bytes, "byte", "bytes"));
  print_total("class_rw_ext_t", arena_format("%" PRIu64 " bytes, for %s", totals->rw_ext_bytes,
                                             counted(totals->extended, "class", "classes")));
  print_total("caches", counted(totals->cache_bytes, "byte", "bytes"));
  if (run->with_messages)
    print_total("messages",
                arena_format("%s and %s recorded", counted(totals->hits, "cache hit", "cache hits"),
                             counted(totals->misses, "miss", "misses")));
  if (totals->slowest_loads.count)
    put_heading("Slowest +load methods");
  EACH (load, totals->slowest_loads) {
    putf(PLAIN, "%10.3f ms  %s", milliseconds((*load)->duration), (*load)->subject);
    end_line();
  }
}

void print_run(const catalog *all, const run_info *run) {
  putf(BOLD, "%10s  Timeline of %s", "ms", printable(run->command.items[0]));
  end_line();
  EACH (happened, run->events)
    if (!is_life_event(happened) || happened->process != run->process)
      print_event(run, happened);
  print_histories(run);
  if (run->objects_of)
    print_survivors(run);
  run_totals totals = total_run(all, run);
  print_totals(run, &totals);
  blank_line();
  if (WIFSIGNALED(run->status))
    putf(BAD, "The program was killed by signal %d (%s).", WTERMSIG(run->status),
         strsignal(WTERMSIG(run->status)));
  else
    putf(DIM, "The program exited with status %d.", WEXITSTATUS(run->status));
  end_line();
}
