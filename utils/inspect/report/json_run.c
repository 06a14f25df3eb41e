// The part of the JSON report that tells of a run.
#include "report/json_writer.h"

#include <inttypes.h>
#include <sys/wait.h>

// As text: a tagged pointer has more bits than a number in JavaScript.
static json_t *pointer(uint64_t address) { return json_sprintf("%#" PRIx64, address); }

static void add_send(json_t *object, const send_info *send) {
  json_t *searched = json_array();
  EACH (step, send->searched)
    json_array_append_new(searched, json_pack("{ss so sb so so}", "class", step->cls->name,
                                              "classId", class_id(step->cls), "metaclass",
                                              step->side == CLASS_SIDE, "lists", texts(step->lists),
                                              "listCount", number(step->list_count)));
  set(object, "cache", text(send->is_hit ? "hit" : "miss"));
  set(object, "super", json_boolean(send->is_super));
  set(object, "askedResolver", json_boolean(send->asked_resolver));
  set(object, "receiver", pointer(send->receiver));
  set(object, "searched", searched);
  set(object, "answeredBy", text(send->answered_by));
}

static json_t *location_json(const code_location *place) {
  if (!place)
    return json_null();
  return json_pack("{ss? so ss?}", "file", place->file, "line",
                   place->file ? number(place->line) : json_null(), "function", place->function);
}

static json_t *event_json(const event *happened) {
  json_t *object =
      json_pack("{ss so ss? sb ss ss so so so}", "kind", event_kind_names[happened->kind],
                "nanoseconds", number(happened->nanoseconds), "class", happened->class_name,
                "metaclass", happened->side == CLASS_SIDE, "subject", happened->subject, "detail",
                happened->detail, "depth", number(happened->depth), "process",
                number(happened->process), "thread", number(happened->thread));
  set(object, "classId", class_id(happened->cls));
  set(object, "location", location_json(happened->location));
  if (is_call(happened))
    set(object, "duration", happened->has_returned ? number(happened->duration) : json_null());
  if (happened->category)
    set(object, "category", number(happened->category->id));
  if (happened->selector)
    set(object, "selector", text(happened->selector));
  if (happened->implementation)
    set(object, "implementation", text(happened->implementation));
  if (happened->target)
    set(object, "targetId", class_id(happened->target));
  if (happened->capacity)
    set(object, "capacity", number(happened->capacity));
  if (happened->object)
    set(object, "object", number(happened->object));
  if (happened->send)
    add_send(object, happened->send);
  return object;
}

static json_t *totals_json(const catalog *all, const run_info *run) {
  run_totals totals = total_run(all, run);
  json_t *unused = json_array(), *loads = json_array();
  EACH (cls, totals.never_realized)
    json_array_append_new(unused, text((*cls)->name));
  EACH (load, totals.slowest_loads)
    json_array_append_new(loads, event_json(*load));
  bool killed = WIFSIGNALED(run->status);
  json_t *object = json_object();
  set(object, "command", texts(run->command));
  set(object, "process", number(run->process));
  set(object, "exitStatus", killed ? json_null() : json_integer(WEXITSTATUS(run->status)));
  set(object, "signal", killed ? json_integer(WTERMSIG(run->status)) : json_null());
  set(object, "neverRealized", unused);
  set(object, "rwBytes", number(totals.rw_bytes));
  set(object, "rwExtBytes", number(totals.rw_ext_bytes));
  set(object, "cacheBytes", number(totals.cache_bytes));
  set(object, "slowestLoads", loads);
  set(object, "messages", json_boolean(run->with_messages));
  if (run->objects_of) {
    set(object, "objectsMade", run->has_object_counts ? number(run->objects_made) : json_null());
    set(object, "objectsAlive", run->has_object_counts ? number(run->objects_alive) : json_null());
  }
  return object;
}

static json_t *object_json(const object_info *object) {
  json_t *events = json_array();
  EACH (index, object->events)
    json_array_append_new(events, number(*index));
  return json_pack("{so ss so sb so}", "number", number(object->number), "class",
                   object->class_name, "pointer", pointer(object->address), "alive",
                   object->is_alive, "events", events);
}

static json_t *cache_change_json(const cache_change *change) {
  return json_pack("{so so sb so ss ss}", "event", number(change->event), "classId",
                   class_id(change->cls), "metaclass", change->side == CLASS_SIDE, "bucket",
                   number(change->bucket), "selector", change->selector, "state", change->state);
}

void write_run(writer *to) {
  const run_info *run = to->run;
  write_member(to, "run", totals_json(to->all, run));
  begin_array(to, "events");
  EACH (happened, run->events)
    write_element(to, event_json(happened));
  end_array(to);
  begin_array(to, "cacheChanges");
  EACH (change, run->cache_changes)
    write_element(to, cache_change_json(change));
  end_array(to);
  begin_array(to, "objects");
  EACH (object, run->objects)
    write_element(to, object_json(object));
  end_array(to);
  begin_array(to, "sources");
  EACH (file, run->sources)
    write_element(to, json_pack("{ss so}", "path", file->path, "lines", texts(file->lines)));
  end_array(to);
}
