#include "text/runs.h"

#include "support/memory.h"
#include <string.h>

void runs_destroy(runs_t *runs) {
  for (size_t i = 0; i < runs->count; i++)
    [runs->items[i].attributes release];
  free(runs->items);
}

// The first run that ends after `index`, or the count.
static size_t find(const runs_t *runs, size_t index) {
  size_t low = 0;
  for (size_t high = runs->count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (runs->items[middle].end > index)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

static size_t startOf(const runs_t *runs, size_t slot) {
  return slot ? runs->items[slot - 1].end : 0;
}

NSDictionary *runs_at(const runs_t *runs, size_t index, NSRange *range) {
  size_t slot = find(runs, index);
  if (range)
    *range = NSMakeRange(startOf(runs, slot), runs->items[slot].end - startOf(runs, slot));
  return [[runs->items[slot].attributes retain] autorelease];
}

static void insert(runs_t *runs, size_t slot, size_t end, NSDictionary *attributes) {
  if (runs->count == runs->capacity) {
    runs->items = reallocateArray(runs->items, 2 * runs->count + 2, sizeof(run_t));
    runs->capacity = 2 * runs->count + 2;
  }
  memmove(runs->items + slot + 1, runs->items + slot, (runs->count++ - slot) * sizeof(run_t));
  runs->items[slot] = (run_t){end, [attributes retain]};
}

static void removeSlots(runs_t *runs, size_t begin, size_t end) {
  if (begin == end)
    return;
  for (size_t slot = begin; slot < end; slot++)
    [runs->items[slot].attributes release];
  memmove(runs->items + begin, runs->items + end, (runs->count - end) * sizeof(run_t));
  runs->count -= end - begin;
}

// Makes a run begin at `index`, and returns its slot.
static size_t splitAt(runs_t *runs, size_t index) {
  size_t slot = find(runs, index);
  if (startOf(runs, slot) == index)
    return slot;
  insert(runs, slot, index, runs->items[slot].attributes);
  return slot + 1;
}

static void mergeWithPrevious(runs_t *runs, size_t slot) {
  if (slot > 0 && slot < runs->count &&
      [runs->items[slot - 1].attributes isEqual:runs->items[slot].attributes])
    removeSlots(runs, slot - 1, slot);
}

void runs_replace(runs_t *runs, NSRange range, size_t length, NSDictionary *attributes) {
  AUTO_RELEASE NSDictionary *kept = [attributes copy] ?: [NSDictionary new];
  size_t begin = splitAt(runs, range.location);
  size_t end = splitAt(runs, NSMaxRange(range));
  for (size_t slot = end; length != range.length && slot < runs->count; slot++)
    runs->items[slot].end += length - range.length;
  if (length && begin < end) { // using a slot again spares moving the rest
    [runs->items[begin].attributes release];
    runs->items[begin] = (run_t){range.location + length, [kept retain]};
    removeSlots(runs, begin + 1, end);
  } else if (length) {
    insert(runs, begin, range.location + length, kept);
  } else {
    removeSlots(runs, begin, end);
  }
  mergeWithPrevious(runs, begin + 1);
  mergeWithPrevious(runs, begin);
}
