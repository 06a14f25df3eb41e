// The events in the life of a followed object, and the history that they add up to.
#include "read/timeline.h"

#include <inttypes.h>
#include <string.h>

static const char *describe_count(uint64_t before, int change) {
  return before ? arena_format("count %" PRIu64 " -> %" PRIu64, before, before + (uint64_t)change)
                : "";
}

static void describe_life_message(const char *selector, uint64_t count, event *to) {
  to->detail = "";
  if (strcmp(selector, "retain") == 0) {
    to->kind = EVENT_RETAIN;
    to->detail = describe_count(count, 1);
  } else if (strcmp(selector, "release") == 0) {
    to->kind = EVENT_RELEASE;
    to->detail = describe_count(count, -1);
  } else if (strcmp(selector, "autorelease") == 0) {
    to->kind = EVENT_AUTORELEASE;
    to->detail = "the pool will release it";
  } else if (strcmp(selector, "dealloc") == 0) {
    to->kind = EVENT_DEALLOC;
  } else if (strcmp(selector, "allowsWeakReference") == 0) {
    to->kind = EVENT_WEAK;
    to->detail = "stored in a weak variable";
  } else {
    to->kind = EVENT_WEAK;
    to->detail =
        arena_format("read from a weak variable%s%s", count ? "; " : "", describe_count(count, 1));
  }
}

bool describe_life(const record *from, event *to) {
  const uint64_t *values = from->raw.values;
  if (from->raw.kind == TRACE_OBJECT_BEGIN) {
    to->kind = EVENT_ALLOC;
    to->detail = *from->detail ? from->detail : arena_format("at %#" PRIx64 "; count 1", values[1]);
  } else if (from->raw.kind == TRACE_OBJECT_MESSAGE) {
    describe_life_message(from->detail, values[1], to);
  } else if (from->raw.kind == TRACE_OBJECT_END) {
    to->kind = EVENT_FREE;
  } else {
    return false;
  }
  to->object = values[0];
  to->subject = arena_format("%s #%" PRIu64, to->class_name, to->object);
  return true;
}

static const char *number_key(uint64_t number) { return arena_format("#%" PRIu64, number); }
static const char *address_key(uint64_t address) { return arena_format("%" PRIx64, address); }

void add_to_history(narrator *story, const record *from) {
  run_info *run = story->run;
  event *last = &run->events.items[run->events.count - 1];
  if (last->kind == EVENT_ALLOC) {
    object_info made = {.number = last->object,
                        .address = from->raw.values[1],
                        .class_name = last->class_name,
                        .is_alive = true};
    json_t *index = json_integer((json_int_t)run->objects.count);
    json_object_set(story->objects, number_key(made.number), index);
    json_object_set_new(story->objects, address_key(made.address), index);
    PUSH(run->objects, made);
  }
  if (!run->objects.count || (!last->object && !last->send))
    return;
  const json_t *index = json_object_get(
      story->objects, last->send ? address_key(last->send->receiver) : number_key(last->object));
  object_info *object = index ? &run->objects.items[json_integer_value(index)] : NULL;
  if (!object || !object->is_alive)
    return;
  last->object = object->number;
  object->is_alive = last->kind != EVENT_FREE;
  PUSH(object->events, run->events.count - 1);
}
