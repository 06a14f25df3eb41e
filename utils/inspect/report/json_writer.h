// What json.c and json_run.c write with. Each element of a top-level array is built, written on a
// line of its own and freed before the next, so that memory does not grow with the program.
#ifndef INSPECT_REPORT_JSON_WRITER_H
#define INSPECT_REPORT_JSON_WRITER_H

#include "model/run.h"

#include <stdio.h>

typedef struct writer {
  FILE *out;
  const catalog *all;
  const run_info *run;
  json_t *encodings; // of the methods so far, each explained once
  bool in_first_element;
  text_buffer line;
} writer;

// Both take over `value`.
void write_member(writer *to, const char *key, json_t *value);
void write_element(writer *to, json_t *value);
void begin_array(writer *to, const char *key);
void end_array(writer *to);

// The members that only a run has.
void write_run(writer *to);

static inline void set(json_t *object, const char *key, json_t *value) {
  json_object_set_new_nocheck(object, key, value);
}

// The model's text is valid UTF-8 already.
static inline json_t *text(const char *string) {
  return string ? json_string_nocheck(string) : json_null();
}

static inline json_t *number(uint64_t value) { return json_integer((json_int_t)value); }

static inline json_t *class_id(const class_info *cls) {
  return cls ? number(cls->id) : json_null();
}

json_t *texts(string_list strings);

#endif
