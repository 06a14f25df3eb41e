// Arenas hand out zeroed records and take them back; vectors keep their order.
// REQUIRES: O0 || asan
// RUN: %clang %support %s -o %t && %run %t
#include "support/memory.h"

static arena_t arena;

static void checkArena(void) {
  enum { RECORDS = 2000, SIZE = 20 }; // more than one chunk holds
  static char *records[RECORDS];
  static const char zeros[SIZE];
  for (int i = 0; i < RECORDS; i++) {
    records[i] = arena_allocate(&arena, SIZE);
    assert((uintptr_t)records[i] % 8 == 0 && !memcmp(records[i], zeros, SIZE));
    memset(records[i], i % 100 + 1, SIZE);
  }
  for (int i = 0; i < RECORDS; i++)
    assert(arena_mayHold(&arena, records[i]) && records[i][SIZE - 1] == i % 100 + 1);
  assert(!arena_mayHold(&arena, NULL));
  arena_return(&arena, records[7]);
  assert(arena_allocate(&arena, SIZE) == records[7] && !memcmp(records[7], zeros, SIZE));
}

static void checkVector(void) {
  static const char items[20];
  vector_t vector = {0};
  unsigned count = 1;
  assert(!vector_finish(&vector, &count) && count == 0);
  for (size_t i = 0; i < sizeof items; i++)
    vector_append(&vector, &items[i]);
  assert(vector_remove(&vector, &items[3]) && !vector_remove(&vector, &items[3]));
  const char **array = vector_finish(&vector, &count);
  assert(count == 19 && array[2] == &items[2] && array[3] == &items[4] && !array[19]);
  free(array);
}

int main(void) {
  checkArena();
  checkVector();
  static const int constant = 1;
  int variable = 1;
  assert(isWritable(&variable) && variable == 1 && !isWritable((void *)&constant));
}
