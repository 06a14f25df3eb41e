#include "model/run.h"

#include <stdlib.h>

#define EVENT_NAME(enumerator, name) [enumerator] = (name),
const char *const event_kind_names[] = {EVENT_KINDS(EVENT_NAME)};

static void add_class(run_totals *totals, class_info *cls) {
  if (!cls->is_shown)
    return;
  totals->classes += cls->origin == CLASS_IN_IMAGE;
  totals->created += cls->origin == CLASS_CREATED;
  totals->extended += cls->sides[INSTANCE_SIDE].extended_by || cls->sides[CLASS_SIDE].extended_by;
  if (cls->origin == CLASS_IN_IMAGE && !cls->sides[INSTANCE_SIDE].realized_by)
    PUSH(totals->never_realized, cls);
  EACH_SIDE (s) {
    totals->rw_bytes += cls->sides[s].rw_bytes;
    totals->rw_ext_bytes += cls->sides[s].rw_ext_bytes;
    totals->cache_bytes += cls->sides[s].cache_bytes;
  }
}

static int slowest_first(const void *a, const void *b) {
  return COMPARE((*(const event *const *)b)->duration, (*(const event *const *)a)->duration);
}

run_totals total_run(const catalog *all, const run_info *run) {
  run_totals totals = {0};
  EACH (cls, all->classes_by_name)
    add_class(&totals, *cls);
  EACH (cls, all->other_classes)
    add_class(&totals, *cls);
  EACH (happened, run->events) {
    if (happened->process != run->process)
      continue;
    if (happened->kind == EVENT_LOAD && happened->has_returned)
      PUSH(totals.slowest_loads, happened);
    if (happened->send)
      ++*(happened->send->is_hit ? &totals.hits : &totals.misses);
  }
  SORT(totals.slowest_loads, slowest_first);
  if (totals.slowest_loads.count > SLOWEST_LOADS)
    totals.slowest_loads.count = SLOWEST_LOADS;
  return totals;
}
