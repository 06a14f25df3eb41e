// Turns the trace's records into the events of a run. They are replayed on the way, so that each is
// described from the classes as they were at that moment.
#ifndef INSPECT_READ_TIMELINE_H
#define INSPECT_READ_TIMELINE_H

#include "read/replay.h"
#include "read/symbols.h"

void build_timeline(run_info *run, catalog *all, record_list records);

// ---- Shared by timeline.c, messages.c and objects.c ----

typedef struct narrator {
  run_info *run;
  replayer classes;
  symbolizer symbols;
  json_t *objects; // from a number or an address to an index in run->objects
} narrator;

// Each takes an event that has its class and its place, and fills in the rest. They return false
// for a record of another kind.
bool describe_message(const narrator *story, const record *from, event *to);
bool describe_life(const record *from, event *to);

// Completes a send, from the record that says who answered.
void describe_answer(const narrator *story, const record *from, event *happened);

// Adds the run's last event to the history of the object that it is about, if that is followed.
void add_to_history(narrator *story, const record *from);

#endif
