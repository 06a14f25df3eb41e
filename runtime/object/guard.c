// The readers whose -retain is the user's code, and the releases that writers leave to them.
#include "object/guard.h"

// On the stack of a thread that is sending -retain to `value`.
typedef struct guard_reader_t {
  guard_t *guard;
  id value;
  size_t releasesOwed;
  void *thread;
  struct guard_reader_t *next;
} guard_reader_t;

bool guard_passReleases(guard_t *guard, id value, size_t count) {
  ASSERT_LOCKED(&guard->lock);
  for (guard_reader_t *reader = guard->readers; reader; reader = reader->next)
    if (reader->value == value) {
      reader->releasesOwed += count;
      return true;
    }
  return false;
}

// Another reader may still be retaining the same value, and then the releases pass on to it.
static void finishReading(guard_reader_t *reader) {
  guard_t *guard = reader->guard;
  spinlock_lock(&guard->lock);
  guard_reader_t **link = &guard->readers;
  while (*link != reader)
    link = &(*link)->next;
  *link = reader->next;
  size_t owed =
      guard_passReleases(guard, reader->value, reader->releasesOwed) ? 0 : reader->releasesOwed;
  spinlock_unlock(&guard->lock);
  while (owed--)
    release(reader->value);
}

id guard_retainAndUnlock_slow(guard_t *guard, id value) {
  guard_reader_t reader AT_SCOPE_END(finishReading) = {guard, value, 0, currentThread(),
                                                       guard->readers};
  guard->readers = &reader;
  spinlock_unlock(&guard->lock);
  return SEND(id, value, sels.retain);
}

void guard_atFork(guard_t *guard, fork_phase phase) {
  for (guard_reader_t **link = &guard->readers; phase == FORK_CHILD && *link;)
    if ((*link)->thread == currentThread())
      link = &(*link)->next;
    else
      *link = (*link)->next;
  spinlock_atFork(&guard->lock, phase);
}
