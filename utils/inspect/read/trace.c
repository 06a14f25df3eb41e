#include "read/trace.h"

#include "model/catalog.h"
#include "read/binary.h"
#include "read/timeline.h"
#include "support/failure.h"
#include "support/system.h"

#include <errno.h>
#include <fcntl.h>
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
    if (next.raw.size < fixed + 2 || next.raw.size > left || next.raw.size % 8 != 0) {
      complain("the trace is cut off, so the report ends early");
      break;
    }
    char *strings = file.bytes + offset + fixed;
    size_t room = next.raw.size - fixed;
    strings[room - 1] = '\0';
    next.callers = (const uint64_t *)(file.bytes + offset + sizeof next.raw);
    next.subject = strings;
    next.detail = printable(strings + strlen(strings) + (strlen(strings) + 1 < room));
    PUSH(records, next);
    offset += next.raw.size;
  }
  if (file.size >= TRACE_MOST_BYTES)
    complain(arena_format("the trace is full at %d MB, so the report ends early",
                          TRACE_MOST_BYTES >> 20));
  return records;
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

// A null value also takes away what an outer inspector has set.
static void tell_runtime(const char *variable, const char *value) {
  if ((value ? setenv(variable, value, 1) : unsetenv(variable)) != 0)
    fail("cannot set %s: %s", variable, strerror(errno));
}

static const char *classes_with_messages(const run_info *run) {
  if (!run->with_messages)
    return NULL;
  if (run->wanted.pattern)
    return run->wanted.pattern;
  return run->wanted.all ? "*" : "";
}

static file_contents run_traced(run_info *run, bool output_to_stderr) {
  const char *path = scratch_path("trace");
  int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (file < 0 || close(file) != 0)
    fail("%s: %s", path, strerror(errno));
  tell_runtime(TRACE_VARIABLE, path);
  tell_runtime(TRACE_MESSAGES_VARIABLE, classes_with_messages(run));
  tell_runtime(TRACE_OBJECTS_VARIABLE, run->objects_of);
  tell_runtime(TRACE_LIMIT_VARIABLE, run->limit);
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
  catalog *all = link_images(read_mapped_images(records, run->process));
  all->is_of_run = true;
  build_timeline(run, all, records);
  return all;
}
