#include "read/replay.h"

#include "model/catalog.h"
#include "support/failure.h"

#include <search.h>
#include <string.h>

static int compare_residents(const void *a, const void *b) {
  return COMPARE(((const resident *)a)->address, ((const resident *)b)->address);
}

static void settle(replayer *state, resident newcomer) {
  resident *stored = NEW(resident);
  *stored = newcomer;
  resident **slot = (resident **)tsearch(stored, &state->residents, compare_residents);
  if (!slot)
    fail("out of memory");
  **slot = newcomer;
}

resident resident_at(const replayer *state, uint64_t address) {
  resident **slot =
      (resident **)tfind(&(resident){.address = address}, &state->residents, compare_residents);
  return slot ? **slot : (resident){0};
}

static void map_image(replayer *state, image_info *image, uint64_t bias) {
  EACH (cls, image->classes)
    EACH_SIDE (s)
      settle(state, (resident){.address = bias + cls->sides[s].address, .cls = cls, .side = s});
  EACH (category, image->categories) {
    settle(state, (resident){.address = bias + category->address, .category = category});
    EACH_SIDE (s)
      if (category->placements[s] == PLACED_IN_RW_EXT)
        category->placements[s] = PLACED_WAITING;
  }
}

// A class that no image lists. The events of its two sides come one after the other.
static class_info *add_unlisted_class(replayer *state, const record *from) {
  const char *name = printable(from->subject);
  class_info *cls = state->last_unlisted;
  if (!cls || strcmp(cls->name, name) != 0 || cls->sides[side_of(from)].address) {
    cls = NEW(class_info);
    cls->name = name;
    cls->is_orchards = from->raw.isOrchards;
    cls->origin = from->raw.kind == TRACE_CLASS_CREATED ? CLASS_CREATED : CLASS_EXTERNAL;
    PUSH(state->all->other_classes, cls);
  }
  if (cls->origin == CLASS_CREATED && !from->raw.isMetaclass && *from->detail)
    cls->superclass_name = from->detail;
  cls->sides[side_of(from)].address = from->raw.address;
  state->last_unlisted = cls;
  return cls;
}

// The process knows best which of two classes with one name it is.
static void set_superclass(const replayer *state, class_info *cls, uint64_t address) {
  class_info *superclass = resident_at(state, address).cls;
  if (superclass)
    cls->superclass = superclass;
}

static void apply(replayer *state, const record *from, size_t number) {
  const uint64_t *values = from->raw.values;
  trace_kind kind = from->raw.kind;
  class_info *cls = resident_at(state, from->raw.address).cls;
  if (kind == TRACE_CLASS_REALIZED && !cls) // a copy relocation has moved it into the program
    cls = find_class(state->all, printable(from->subject), NULL);
  if (kind == TRACE_CLASS_CREATED || (kind == TRACE_CLASS_REALIZED && !cls))
    cls = add_unlisted_class(state, from);
  if (!cls)
    return;
  side_info *changed = &cls->sides[side_of(from)];
  if (kind == TRACE_CLASS_REALIZED || kind == TRACE_CLASS_CREATED) {
    changed->realized_by = kind == TRACE_CLASS_CREATED ? "created at run time" : from->detail;
    changed->rw_bytes = values[0];
    settle(state, (resident){.address = from->raw.address, .cls = cls, .side = side_of(from)});
    if (!from->raw.isMetaclass) {
      cls->slide = values[1];
      set_superclass(state, cls, values[2]);
    }
  } else if (kind == TRACE_SUPERCLASS_SET && !from->raw.isMetaclass) {
    if (!cls->first_superclass)
      cls->first_superclass = cls->superclass;
    set_superclass(state, cls, values[0]);
  } else if (kind == TRACE_CATEGORY_ATTACHED || kind == TRACE_CATEGORY_MERGED) {
    category_info *category = resident_at(state, values[0]).category;
    if (category && category->placements[side_of(from)] != PLACED_NOWHERE) {
      category->placements[side_of(from)] =
          kind == TRACE_CATEGORY_MERGED ? PLACED_IN_RO : PLACED_IN_RW_EXT;
      category->arrivals[side_of(from)] = number;
      PUSH(changed->arrived, (layer){.category = category});
    }
  } else if (kind == TRACE_METHOD_ADDED) {
    PUSH(changed->layers, (layer){.added_selector = from->detail, .arrival = number});
    PUSH(changed->arrived, (layer){.added_selector = from->detail});
  } else if (kind == TRACE_EXT_ALLOCATED) {
    changed->extended_by = from->detail;
    changed->rw_ext_bytes = values[0];
  } else if (kind == TRACE_CACHE_GROWN) {
    changed->cache_bytes += values[0];
    changed->cache_capacity = values[1];
  }
}

// The order that the run really attached them in replaces the one worked out from the files.
static void reorder_layers(class_info *cls) {
  EACH_SIDE (s)
    EACH (next, cls->sides[s].layers)
      if (next->category && next->category->arrivals[s])
        next->arrival = next->category->arrivals[s];
}

static void keep(void *resident_in_arena) { (void)resident_in_arena; }

void replay_record(replayer *state, const record *next) {
  size_t number = (SIZE_MAX / 2) + state->steps++; // above every category's id
  if (next->raw.kind != TRACE_IMAGE_MAPPED)
    apply(state, next, number);
  else if (next->image)
    map_image(state, next->image, next->raw.address);
}

void finish_replay(replayer *state) {
  tdestroy(state->residents, keep);
  state->residents = NULL;
  EACH (cls, state->all->classes_by_name)
    reorder_layers(*cls);
}
