// Which definition of a selector a message finds: the newest layer's, and the class's own last.
#include "model/catalog.h"

#include <stdlib.h>
#include <string.h>

typedef struct candidate {
  definition found;
  size_t rank; // in lookup order
} candidate;

typedef VECTOR(candidate) candidate_list;

static int newest_first(const void *a, const void *b) {
  return COMPARE(((const layer *)b)->arrival, ((const layer *)a)->arrival);
}

static int by_selector_then_rank(const void *a, const void *b) {
  const candidate *x = a, *y = b;
  int order = strcmp(x->found.method->selector, y->found.method->selector);
  return order ? order : COMPARE(x->rank, y->rank);
}

static void add_candidates(candidate_list *candidates, const category_info *category,
                           const method_list *list, side s) {
  EACH (method, *list) {
    // The runtime calls each +load directly, so none hides another.
    if (s == CLASS_SIDE && strcmp(method->selector, "load") == 0)
      continue;
    candidate next = {{category, method}, candidates->count};
    PUSH(*candidates, next);
  }
}

static void record_conflict(catalog *all, const class_info *cls, side s, const candidate *group,
                            size_t count) {
  conflict found = {.cls = cls, .side = s};
  size_t users_categories = 0;
  for (size_t i = 0; i < count; i++) {
    definition next = group[i].found;
    if (i > 0 && next.category == group[i - 1].found.category)
      continue; // a repeat within one list
    if (i > 0)
      next.method->hidden_by = group[0].found.category;
    users_categories += next.category && !next.category->is_orchards;
    found.types_differ |= strcmp(next.method->encoding, group[0].found.method->encoding) != 0;
    PUSH(found.definitions, next);
  }
  found.is_collision = users_categories > 1;
  if (found.definitions.count > 1)
    PUSH(all->conflicts, found);
}

static int compare_with_candidate(const void *selector, const void *item) {
  return strcmp(selector, ((const candidate *)item)->found.method->selector);
}

// A method can only be added where the class has none, so whatever shares its name came later.
static void hide_added_methods(side_info *changed, const candidate_list *sorted) {
  EACH (next, changed->layers) {
    const candidate *winner = next->category || !sorted->count
                                  ? NULL
                                  : bsearch(next->added_selector, sorted->items, sorted->count,
                                            sizeof(candidate), compare_with_candidate);
    while (winner && winner > sorted->items &&
           compare_with_candidate(next->added_selector, winner - 1) == 0)
      winner--;
    next->hidden_by = winner ? winner->found.category : NULL;
  }
}

static void resolve_side(catalog *all, class_info *cls, side s, candidate_list *candidates) {
  if (!cls->sides[s].layers.count)
    return;
  SORT(cls->sides[s].layers, newest_first);
  candidates->count = 0;
  EACH (next, cls->sides[s].layers)
    if (next->category)
      add_candidates(candidates, next->category, &next->category->members.methods[s], s);
  add_candidates(candidates, NULL, &cls->members.methods[s], s);
  SORT(*candidates, by_selector_then_rank);
  hide_added_methods(&cls->sides[s], candidates);

  const candidate *sorted = candidates->items;
  for (size_t first = 0, end = 0; first < candidates->count; first = end) {
    while (end < candidates->count &&
           strcmp(sorted[end].found.method->selector, sorted[first].found.method->selector) == 0)
      end++;
    if (end - first > 1)
      record_conflict(all, cls, s, sorted + first, end - first);
  }
}

void resolve_lookups(catalog *all) {
  candidate_list candidates = {0};
  EACH (cls, all->classes_by_name)
    EACH_SIDE (s)
      resolve_side(all, *cls, s, &candidates);
  EACH (cls, all->other_classes)
    EACH_SIDE (s)
      resolve_side(all, *cls, s, &candidates);
}
