// The attributes of a string, as an array of runs that each know where they end. No run is empty,
// and no two neighbours have equal attributes.
#ifndef ORCHARD_FOUNDATION_RUNS_H
#define ORCHARD_FOUNDATION_RUNS_H

#include <Foundation/NSDictionary.h>
#include <Foundation/NSRange.h>

typedef struct run_t {
  size_t end;
  NSDictionary *attributes;
} run_t;

// All zeros is the runs of an empty string.
typedef struct runs_t {
  run_t *items;
  size_t count;
  size_t capacity;
} runs_t;

void runs_destroy(runs_t *runs);
// `index` is within the string. `range` may be null.
NSDictionary *runs_at(const runs_t *runs, size_t index, NSRange *range);
// Puts `length` characters that have `attributes` in the place of those in `range`.
void runs_replace(runs_t *runs, NSRange range, size_t length, NSDictionary *attributes);

#endif
