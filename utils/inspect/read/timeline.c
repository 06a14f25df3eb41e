#include "read/timeline.h"

#include "model/catalog.h"
#include "support/json.h"

#include <inttypes.h>
#include <string.h>

static const char *describe_lists(uint64_t count) {
  return count == 0 ? "none" : count == 1 ? "one" : arena_format("many (%" PRIu64 ")", count);
}

static const char *limited_things(uint64_t kind) {
  static const char *const names[TRACE_KIND_COUNT] = {[TRACE_METHOD_SWIZZLED] = "swizzles",
                                                      [TRACE_ISA_CHANGED] = "isa changes",
                                                      [TRACE_SEND_HIT] = "cache hits",
                                                      [TRACE_SEND_MISS] = "cache misses",
                                                      [TRACE_RESOLVER_ASKED] = "resolvings",
                                                      [TRACE_FORWARDED] = "forwardings",
                                                      [TRACE_OBJECT_BEGIN] = "objects",
                                                      [TRACE_BUCKET_CHANGED] = "changes in caches",
                                                      [TRACE_OBJECT_MESSAGE] =
                                                          "retains and releases"};
  return kind < TRACE_KIND_COUNT && names[kind] ? names[kind] : "events";
}

// The events that belong to no class.
static bool describe_process(const record *from, event *to) {
  const uint64_t *values = from->raw.values;
  if (from->raw.kind == TRACE_IMAGE_MAPPED) {
    to->kind = EVENT_IMAGE;
    to->detail = arena_format("%s, %s", counted(values[0], "class", "classes"),
                              counted(values[1], "category", "categories"));
  } else if (from->raw.kind == TRACE_LIMIT_REACHED) {
    to->kind = EVENT_LIMIT;
    to->subject = limited_things(values[0]);
    to->detail = arena_format("only the first %" PRIu64 " are recorded; see --limit", values[1]);
  } else {
    return false;
  }
  to->class_name = NULL;
  to->cls = NULL;
  return true;
}

static bool describe_class(const narrator *story, const record *from, event *to) {
  const char *name = to->class_name, *detail = from->detail;
  const uint64_t *values = from->raw.values;
  switch ((trace_kind)from->raw.kind) {
  case TRACE_CLASS_REALIZED:
    to->kind = EVENT_REALIZE;
    if (values[1])
      to->detail = arena_format("%s; its ivars slid by %" PRIu64 " bytes", detail, values[1]);
    return true;
  case TRACE_CLASS_CREATED:
    to->kind = EVENT_CREATE;
    to->detail = *detail ? arena_format("a subclass of %s", detail) : "a root class";
    return true;
  case TRACE_CATEGORY_ATTACHED:
  case TRACE_CATEGORY_MERGED:
    to->kind = from->raw.kind == TRACE_CATEGORY_MERGED ? EVENT_MERGED : EVENT_ATTACH;
    to->subject = arena_format("%s(%s)%s", name, detail, from->raw.isMetaclass ? " (meta)" : "");
    to->detail = to->kind == EVENT_MERGED ? "in class_ro_t since link time" : "";
    to->category = to->cls ? resident_at(&story->classes, values[0]).category : NULL;
    return true;
  case TRACE_LISTS_ATTACHED:
    to->kind = EVENT_LISTS;
    to->detail = arena_format("lists of %s: %s -> %s", detail, describe_lists(values[0]),
                              describe_lists(values[1]));
    return true;
  case TRACE_METHOD_ADDED:
    to->kind = EVENT_METHOD;
    to->subject = method_title(to->side, name, NULL, detail);
    to->selector = detail;
    to->implementation = to->cls ? function_at(&story->symbols, values[0]) : NULL;
    to->detail = "";
    return true;
  case TRACE_EXT_ALLOCATED:
    to->kind = EVENT_EXTEND;
    return true;
  case TRACE_LOAD_BEGIN:
  case TRACE_INITIALIZE_BEGIN:
    to->kind = from->raw.kind == TRACE_LOAD_BEGIN ? EVENT_LOAD : EVENT_INITIALIZE;
    to->subject = method_title(CLASS_SIDE, name, to->kind == EVENT_LOAD ? detail : NULL,
                               event_kind_names[to->kind]);
    to->detail = "";
    return true;
  case TRACE_CACHE_GROWN:
    to->kind = EVENT_CACHE;
    to->capacity = values[1];
    to->detail = arena_format("a new table of %" PRIu64 " buckets", values[1]);
    return true;
  case TRACE_SUPERCLASS_SET:
    to->kind = EVENT_SUPERCLASS;
    to->target = to->cls ? resident_at(&story->classes, values[0]).cls : NULL;
    to->detail = arena_format("is now a subclass of %s", detail);
    return true;
  default:
    return false;
  }
}

static bool is_users_load(const catalog *all, const event *call) {
  EACH (image, all->images)
    EACH (load, (*image)->loads)
      if (load->cls == call->cls && load->category && !load->category->is_orchards &&
          strcmp(load_title(load), call->subject) == 0)
        return true;
  return false;
}

// Whether the user's code is behind an event, though its class may be Orchard's.
static bool is_users_doing(const narrator *story, const record *from, const event *happened) {
  switch (happened->kind) {
  case EVENT_ATTACH:
  case EVENT_MERGED:
    return happened->category && !happened->category->is_orchards;
  case EVENT_LOAD:
    return from->raw.isOrchards && is_users_load(story->classes.all, happened);
  case EVENT_SWIZZLE:
  case EVENT_SUPERCLASS:
  case EVENT_ISA:
    return true;
  case EVENT_METHOD: // the runtime itself gives a root class +initialize
    return happened->cls && happened->cls->origin != CLASS_CREATED &&
           strcmp(from->detail, "initialize") != 0;
  default:
    return false;
  }
}

// Returns false for a record that is no line of the timeline.
static bool describe(narrator *story, const record *from, event *to) {
  const char *name = printable(from->subject);
  // A forked child has its parent's addresses, and any other process's mean nothing here.
  class_info *cls = resident_at(&story->classes, from->raw.address).cls;
  if (cls && strcmp(cls->name, name) != 0)
    cls = NULL;
  *to = (event){.class_name = name,
                .cls = cls,
                .side = side_of(from),
                .subject = from->raw.isMetaclass ? arena_format("%s (meta)", name) : name,
                .detail = from->detail,
                .process = from->raw.process,
                .thread = from->raw.thread};
  if (describe_process(from, to) || describe_life(from, to))
    return true;
  if (!describe_class(story, from, to) && !describe_message(story, from, to))
    return false;
  bool is_users = is_users_doing(story, from, to);
  if (cls && is_users && to->kind != EVENT_ISA)
    cls->is_changed_by_user = true;
  return to->object || is_wanted(&story->run->wanted, name, from->raw.isOrchards && !is_users);
}

// ---- Nesting ----

// A +load, a +initialize or a lookup that has not returned.
typedef struct open_call {
  const record *begin;
  size_t event;
} open_call;

typedef VECTOR(open_call) open_calls;

// Each kind of record that ends something directly follows the kind that begins it.
static bool is_end(trace_kind kind) {
  return kind == TRACE_LOAD_END || kind == TRACE_INITIALIZE_END || kind == TRACE_SEND_ANSWERED;
}

static void place_within_calls(run_info *run, open_calls calls, event *happened) {
  EACH (call, calls) {
    const event *outer = &run->events.items[call->event];
    if (outer->thread != happened->thread)
      continue;
    happened->depth++;
    if (outer->send && happened->kind == EVENT_RESOLVE &&
        !strcmp(outer->subject, happened->subject))
      outer->send->asked_resolver = true;
  }
}

static void close_call(const narrator *story, open_calls *calls, const record *end) {
  for (size_t i = calls->count; i-- > 0;) {
    const record *begin = calls->items[i].begin;
    if (begin->raw.thread != end->raw.thread || begin->raw.kind + 1 != end->raw.kind ||
        strcmp(begin->subject, end->subject) != 0)
      continue;
    event *call = &story->run->events.items[calls->items[i].event];
    call->has_returned = true;
    call->duration = end->raw.nanoseconds - begin->raw.nanoseconds;
    if (call->send)
      describe_answer(story, end, call);
    calls->count--;
    memmove(calls->items + i, calls->items + i + 1, (calls->count - i) * sizeof(open_call));
    return;
  }
}

// ---- The first process's records that are not events ----

static void note_bucket(const narrator *story, const record *from) {
  static const char *const states[] = {[TRACE_BUCKET_FILLED] = "filled",
                                       [TRACE_BUCKET_MISSING] = "missing",
                                       [TRACE_BUCKET_STALE] = "stale"};
  run_info *run = story->run;
  const class_info *cls = resident_at(&story->classes, from->raw.address).cls;
  if (cls && run->events.count && from->raw.values[1] < LENGTH(states))
    PUSH(run->cache_changes,
         (cache_change){run->events.count - 1, cls, side_of(from), from->raw.values[0],
                        from->detail, states[from->raw.values[1]]});
}

static void follow_first_process(narrator *story, const record *next) {
  const uint64_t *values = next->raw.values;
  replay_record(&story->classes, next);
  if (next->image)
    add_mapping(&story->symbols, next->image, next->subject, next->raw.address);
  if (next->raw.kind == TRACE_BUCKET_CHANGED)
    note_bucket(story, next);
  if (next->raw.kind == TRACE_OBJECT_COUNTS) {
    story->run->has_object_counts = true;
    story->run->objects_made = values[0];
    story->run->objects_alive = values[0] > values[1] ? values[0] - values[1] : 0;
  }
}

void build_timeline(run_info *run, catalog *all, record_list records) {
  uint64_t start = UINT64_MAX;
  EACH (next, records)
    start = next->raw.nanoseconds < start ? next->raw.nanoseconds : start;
  narrator story = {.run = run, .classes = {.all = all}, .objects = new_json_map()};
  open_calls calls = {0};
  EACH (next, records) {
    if (next->raw.process == run->process)
      follow_first_process(&story, next);
    if (is_end(next->raw.kind))
      close_call(&story, &calls, next);
    event happened;
    if (!describe(&story, next, &happened))
      continue;
    happened.nanoseconds = next->raw.nanoseconds - start;
    if (happened.cls || happened.process == run->process)
      happened.location = locate(&story.symbols, next->callers, next->raw.callerCount);
    place_within_calls(run, calls, &happened);
    if (is_call(&happened) || next->raw.kind == TRACE_SEND_MISS)
      PUSH(calls, (open_call){next, run->events.count});
    PUSH(run->events, happened);
    if (happened.process == run->process)
      add_to_history(&story, next);
  }
  finish_replay(&story.classes);
  read_sources(&story.symbols, run);
}
