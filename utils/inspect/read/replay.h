// Follows a process's records, so that the catalog's classes are at each moment as the process had
// them, and in the end as it left them.
#ifndef INSPECT_READ_REPLAY_H
#define INSPECT_READ_REPLAY_H

#include "model/model.h"

#include <support/trace_format.h>

typedef struct record {
  trace_record_t raw;
  const uint64_t *callers;
  const char *subject; // as written, since it may be a path to open
  const char *detail;
  image_info *image; // that a TRACE_IMAGE_MAPPED names, if it could be read
} record;

typedef VECTOR(record) record_list;

static inline side side_of(const record *from) {
  return from->raw.isMetaclass ? CLASS_SIDE : INSTANCE_SIDE;
}

// What lives at an address of the process. Names will not do: two images may share one.
typedef struct resident {
  uint64_t address;
  class_info *cls;
  side side;
  category_info *category;
} resident;

typedef struct replayer {
  catalog *all;
  void *residents; // a tsearch tree
  class_info *last_unlisted;
  size_t steps;
} replayer;

void replay_record(replayer *state, const record *next);
void finish_replay(replayer *state);

// All zeros if nothing is known there.
resident resident_at(const replayer *state, uint64_t address);

#endif
