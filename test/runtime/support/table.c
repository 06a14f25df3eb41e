// A table agrees with a plain array through a long run of random changes, and gives memory back.
// REQUIRES: O0 || asan
// RUN: %clang %support %s -o %t && %run %t
#include "support/table.h"

#include <stdio.h>

enum { KEYS = 3000 };
static char names[KEYS][8];
static bool present[KEYS];

static void setPresent(table_t *byAddress, table_t *byName, size_t key, bool wanted) {
  if (wanted) {
    table_entry_t *entry = table_add(byAddress, names[key]);
    assert((entry->value != NULL) == present[key]);
    entry->value = names_add(byName, names[key])->value = &present[key];
  } else {
    assert(table_remove(byAddress, names[key]) == (present[key] ? &present[key] : NULL));
    names_remove(byName, names[key]);
  }
  present[key] = wanted;
}

static void compare(const table_t *byAddress, const table_t *byName) {
  size_t count = 0, visited = 0;
  for (size_t key = 0; key < KEYS; key++) {
    char elsewhere[sizeof names[0]];
    void *wanted = present[key] ? &present[key] : NULL;
    assert(table_get(byAddress, names[key]) == wanted);
    assert(names_get(byName, memcpy(elsewhere, names[key], sizeof elsewhere)) == wanted);
    count += present[key];
  }
  TABLE_FOR_EACH (entry, byAddress)
    visited++;
  assert(byAddress->count == count && byName->count == count && visited == count);
}

int main(void) {
  for (size_t key = 0; key < KEYS; key++)
    snprintf(names[key], sizeof names[key], "k%zu", key);
  table_t byAddress = {0}, byName = {0};
  compare(&byAddress, &byName);
  unsigned seed = 1;
  for (int percentAdded = 100; percentAdded >= 0; percentAdded -= 10) {
    for (int step = 0; step < 10 * KEYS; step++) {
      size_t key = (size_t)rand_r(&seed) % KEYS;
      setPresent(&byAddress, &byName, key, rand_r(&seed) % 100 < percentAdded);
    }
    compare(&byAddress, &byName);
  }
  assert(byAddress.capacity <= 256 && byName.capacity <= 256);
  table_free(&byAddress);
  table_free(&byName);
}
