#include "read/trace.h"

#include "model/catalog.h"
#include "read/binary.h"
#include "read/replay.h"
#include "support/failure.h"
#include "support/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The program could write to the file too, so nothing in it is taken on trust.
static record_list parse_records(file_contents file) {
  record_list records = {0};
  for (size_t offset = 0; offset < file.size;) {
    record next = {0};
    size_t left = file.size - offset;
    memcpy(&next.raw, file.bytes + offset, left < sizeof next.raw ? left : sizeof next.raw);
    size_t fixed = sizeof next.raw + (next.raw.callerCount * sizeof(uint64_t));
    if (next.raw.size < fixed + 2 || next.raw.size > left) {
      complain("the trace is cut off, so the report ends early");
      break;
    }
    char *strings = file.bytes + offset + fixed;
    size_t room = next.raw.size - fixed;
    strings[room - 1] = '\0';
    next.subject = strings;
    next.detail = printable(strings + strlen(strings) + (strlen(strings) + 1 < room));
    PUSH(records, next);
    offset += next.raw.size;
  }
  return records;
}

static const char *describe_lists(uint64_t count) {
  return count == 0 ? "none" : count == 1 ? "one" : arena_format("many (%" PRIu64 ")", count);
}

// Returns false for a record that is no line of the timeline.
static bool describe(const record *from, event *to) {
  const char *name = printable(from->subject), *detail = from->detail;
  const uint64_t *values = from->raw.values;
  const char *meta = from->raw.isMetaclass ? " (meta)" : "";
  *to = (event){.class_name = name,
                .side = side_of(from),
                .subject = *meta ? arena_format("%s%s", name, meta) : name,
                .detail = detail};
  switch ((trace_kind)from->raw.kind) {
  case TRACE_IMAGE_MAPPED:
    to->kind = EVENT_IMAGE;
    to->class_name = NULL;
    to->detail = arena_format("%s, %s", counted(values[0], "class", "classes"),
                              counted(values[1], "category", "categories"));
    return true;
  case TRACE_CLASS_REALIZED:
    to->kind = EVENT_REALIZE;
    if (values[1])
      to->detail = arena_format("%s; its ivars slid by %" PRIu64 " bytes", detail, values[1]);
    return true;
  case TRACE_CLASS_CREATED:
    to->kind = EVENT_CREATE;
    to->detail = *detail ? arena_format("a subclass of %s", detail) : "a root class";
    return true;
  case TRACE_CATEGORY_ATTACHED:
  case TRACE_CATEGORY_MERGED:
    to->kind = from->raw.kind == TRACE_CATEGORY_MERGED ? EVENT_MERGED : EVENT_ATTACH;
    to->subject = arena_format("%s(%s)%s", name, detail, meta);
    to->detail = to->kind == EVENT_MERGED ? "in class_ro_t since link time" : "";
    return true;
  case TRACE_LISTS_ATTACHED:
    to->kind = EVENT_LISTS;
    to->detail = arena_format("lists of %s: %s -> %s", detail, describe_lists(values[0]),
                              describe_lists(values[1]));
    return true;
  case TRACE_METHOD_ADDED:
    to->kind = EVENT_METHOD;
    to->subject = method_title(to->side, name, NULL, detail);
    to->detail = "";
    return true;
  case TRACE_EXT_ALLOCATED:
    to->kind = EVENT_EXTEND;
    return true;
  case TRACE_LOAD_BEGIN:
  case TRACE_INITIALIZE_BEGIN:
    to->kind = from->raw.kind == TRACE_LOAD_BEGIN ? EVENT_LOAD : EVENT_INITIALIZE;
    to->subject = method_title(CLASS_SIDE, name, to->kind == EVENT_LOAD ? detail : NULL,
                               event_kind_names[to->kind]);
    to->detail = "";
    return true;
  default:
    return false;
  }
}

// A +load or +initialize that has not returned.
typedef struct open_call {
  const record *begin;
  size_t event;
} open_call;

typedef VECTOR(open_call) open_calls;

static void close_call(run_info *run, open_calls *calls, const record *end) {
  for (size_t i = calls->count; i-- > 0;) {
    const record *begin = calls->items[i].begin;
    if (begin->raw.thread != end->raw.thread || strcmp(begin->subject, end->subject) != 0)
      continue;
    event *call = &run->events.items[calls->items[i].event];
    call->has_returned = true;
    call->duration = end->raw.nanoseconds - begin->raw.nanoseconds;
    calls->count--;
    memmove(calls->items + i, calls->items + i + 1, (calls->count - i) * sizeof(open_call));
    return;
  }
}

static void build_timeline(run_info *run, record_list records) {
  uint64_t start = UINT64_MAX;
  EACH (next, records)
    start = next->raw.nanoseconds < start ? next->raw.nanoseconds : start;
  open_calls calls = {0};
  EACH (next, records) {
    if (next->raw.kind == TRACE_LOAD_END || next->raw.kind == TRACE_INITIALIZE_END)
      close_call(run, &calls, next);
    event happened;
    if (!describe(next, &happened))
      continue;
    happened.process = next->raw.process;
    happened.thread = next->raw.thread;
    happened.nanoseconds = next->raw.nanoseconds - start;
    EACH (call, calls)
      happened.depth += call->begin->raw.thread == happened.thread;
    if (is_call(&happened))
      PUSH(calls, (open_call){next, run->events.count});
    PUSH(run->events, happened);
  }
}

static void read_mapped_image(void *mapping) {
  record *mapped = mapping;
  mapped->image = read_binary(mapped->subject).items[0];
}

static image_list read_mapped_images(record_list records, uint32_t process) {
  image_list images = {0};
  EACH (next, records) {
    if (next->raw.kind != TRACE_IMAGE_MAPPED || next->raw.process != process)
      continue;
    const char *path = printable(next->subject);
    EACH (image, images)
      if (strcmp((*image)->path, path) == 0)
        next->image = *image; // mapped again after an exec
    if (next->image)
      continue;
    const char *problem = attempt(read_mapped_image, next);
    if (problem)
      complain(arena_format("%s (the totals leave out its unused classes)", problem));
    else
      PUSH(images, next->image);
  }
  return images;
}

static file_contents run_traced(run_info *run, bool output_to_stderr) {
  const char *path = scratch_path("trace");
  int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0 || close(file) != 0 || setenv(TRACE_VARIABLE, path, 1) != 0)
    fail("%s: %s", path, strerror(errno));
  int error = run_command((command){run->command, NULL, output_to_stderr}, &run->status);
  if (error) {
    complain(arena_format("cannot run %s: %s", run->command.items[0], strerror(error)));
    exit(error == ENOENT ? 127 : 126);
  }
  return read_file(path);
}

catalog *trace_program(run_info *run, bool output_to_stderr) {
  record_list records = parse_records(run_traced(run, output_to_stderr));
  run->process = records.count ? records.items[0].raw.process : 0;
  build_timeline(run, records);
  catalog *all = link_images(read_mapped_images(records, run->process));
  replay(all, records, run->process);
  return all;
}
