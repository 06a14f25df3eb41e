// The JSON report, which the page is also drawn from; docs/inspector.md has the schema. Each
// element of a top-level array is built, written on a line of its own and freed before the next,
// so that memory does not grow with the program.
#include "report/report.h"

#include "support/failure.h"
#include "support/json.h"

#include <string.h>
#include <sys/wait.h>

enum { SCHEMA_VERSION = 1 };

typedef struct writer {
  FILE *out;
  const catalog *all;
  const run_info *run;
  json_t *encodings; // of the methods so far, each explained once
  bool in_first_element;
  text_buffer line;
} writer;

static const char *const method_keys[SIDES] = {"instanceMethods", "classMethods"};
static const char *const side_keys[SIDES] = {"instanceSide", "classSide"};

static int buffer_bytes(const char *bytes, size_t size, void *line) {
  append_bytes(line, bytes, size);
  return 0;
}

static void write_value(writer *to, json_t *value) {
  to->line.count = 0;
  if (json_dump_callback(value, buffer_bytes, &to->line, JSON_COMPACT | JSON_ENCODE_ANY) != 0)
    fail("out of memory");
  fwrite(to->line.items, 1, to->line.count, to->out);
  json_decref(value);
}

static void write_member(writer *to, const char *key, json_t *value) {
  fprintf(to->out, ",\n\"%s\":", key);
  write_value(to, value);
}

static void begin_array(writer *to, const char *key) {
  fprintf(to->out, ",\n\"%s\":[", key);
  to->in_first_element = true;
}

static void write_element(writer *to, json_t *value) {
  fputs(to->in_first_element ? "\n" : ",\n", to->out);
  to->in_first_element = false;
  write_value(to, value);
}

static void end_array(writer *to) { fputs("]", to->out); }

static void set(json_t *object, const char *key, json_t *value) {
  json_object_set_new_nocheck(object, key, value);
}

// The model's text is valid UTF-8 already.
static json_t *text(const char *string) {
  return string ? json_string_nocheck(string) : json_null();
}

static json_t *number(uint64_t value) { return json_integer((json_int_t)value); }

static json_t *texts(string_list strings) {
  json_t *array = json_array();
  EACH (string, strings)
    json_array_append_new(array, text(printable(*string)));
  return array;
}

static json_t *methods_json(writer *to, const method_list *list) {
  json_t *array = json_array();
  EACH (method, *list) {
    json_t *object = json_object();
    set(object, "selector", text(method->selector));
    set(object, "encoding", text(method->encoding));
    if (method->address)
      set(object, "address", number(method->address));
    if (method->hidden_by)
      set(object, "hiddenBy", text(category_title(method->hidden_by)));
    json_array_append_new(array, object);
    if (!json_object_get(to->encodings, method->encoding))
      set(to->encodings, method->encoding,
          json_pack("{so so ss}", "result", text(method->types->result), "parameters",
                    texts(method->types->parameters), "words", method->types->words));
  }
  return array;
}

static json_t *properties_json(const member_lists *members) {
  json_t *array = json_array();
  EACH_SIDE (s)
    EACH (property, members->properties[s]) {
      json_t *object = json_object();
      set(object, "name", text(property->name));
      set(object, "declaration",
          text(declare_property(property->name, property->attributes, s == CLASS_SIDE)));
      set(object, "encoding", text(property->attributes));
      set(object, "classProperty", json_boolean(s == CLASS_SIDE));
      json_array_append_new(array, object);
    }
  return array;
}

static void add_members(writer *to, json_t *object, const member_lists *members, json_t *facts) {
  if (facts)
    json_object_set(object, "location", json_object_get(facts, "location"));
  set(object, "protocols", texts(members->protocols));
  set(object, "properties",
      facts ? json_incref(json_object_get(facts, "properties")) : properties_json(members));
  EACH_SIDE (s)
    set(object, method_keys[s], methods_json(to, &members->methods[s]));
}

static json_t *ivars_json(const class_info *cls) {
  json_t *array = json_array();
  EACH (ivar, cls->ivars) {
    json_t *object = json_object();
    set(object, "name", text(ivar->name));
    set(object, "declaration", text(declare_ivar(ivar)));
    set(object, "encoding", text(ivar->encoding));
    set(object, "offset", number(ivar->offset));
    set(object, "size", number(ivar->size));
    if (ivar->padding)
      set(object, "paddingBefore", number(ivar->padding));
    json_array_append_new(array, object);
  }
  return array;
}

static json_t *layer_json(const layer *from, side s) {
  static const char *const places[] = {
      [PLACED_IN_RO] = "ro", [PLACED_IN_RW_EXT] = "rw_ext", [PLACED_WAITING] = "waiting"};
  if (!from->category)
    return json_pack("{ss ss}", "added", from->added_selector, "place", "rw_ext");
  return json_pack("{so ss}", "category", number(from->category->id), "place",
                   places[from->category->placements[s]]);
}

static json_t *side_json(const writer *to, const class_info *cls, side s) {
  const side_info *from = &cls->sides[s];
  json_t *object = json_object(), *layers = json_array();
  if (cls->origin == CLASS_IN_IMAGE) {
    set(object, "address", number(from->address));
    set(object, "roAddress", number(from->ro_address));
    set(object, "flags", texts(ro_flag_names(from->flags)));
  }
  EACH (next, from->layers)
    json_array_append_new(layers, layer_json(next, s));
  set(object, "lookup", layers);
  if (to->run) {
    set(object, "realizedBy", text(from->realized_by));
    set(object, "extendedBy", text(from->extended_by));
    set(object, "rwBytes", number(from->rw_bytes));
    set(object, "rwExtBytes", number(from->rw_ext_bytes));
    set(object, "cacheBytes", number(from->cache_bytes));
    set(object, "cacheCapacity", number(from->cache_capacity));
  }
  return object;
}

static void write_class(writer *to, const class_info *cls) {
  if (!is_selected(to->all, cls->name))
    return;
  json_t *object = json_object();
  set(object, "name", text(cls->name));
  set(object, "superclass", text(cls->superclass_name));
  if (cls->origin == CLASS_IN_IMAGE) {
    set(object, "image", text(cls->image->path));
    set(object, "lazy", json_boolean(!cls->eager_reason));
    set(object, "lazyReason", text(laziness_reason(cls)));
    set(object, "instanceStart", number(cls->instance_start));
    set(object, "instanceSize", number(cls->instance_size));
    set(object, "ivars", ivars_json(cls));
    set(object, "tailPadding", number(cls->tail_padding));
    if (to->run)
      set(object, "ivarSlide", number(cls->slide));
    add_members(to, object, &cls->members, cls->facts);
  } else {
    set(object, "origin", text(cls->origin == CLASS_CREATED ? "created" : "external"));
  }
  EACH_SIDE (s)
    set(object, side_keys[s], side_json(to, cls, s));
  write_element(to, object);
}

static void write_category(writer *to, const category_info *category) {
  if (!is_selected(to->all, category->class_name))
    return;
  json_t *object =
      json_pack("{so ss ss ss so sb sb sb}", "id", number(category->id), "name", category->name,
                "class", category->class_name, "image", category->image->path, "address",
                number(category->address), "lazy", !has_load(&category->members), "merged",
                category->is_merged, "library", category->is_orchards);
  add_members(to, object, &category->members, category->facts);
  write_element(to, object);
}

static void write_protocol(writer *to, const image_info *image, const protocol_info *protocol) {
  if (!is_selected(to->all, protocol->name))
    return;
  json_t *object = json_pack("{ss ss so}", "name", protocol->name, "image", image->path, "address",
                             number(protocol->address));
  add_members(to, object, &protocol->members, NULL);
  set(object, "optionalInstanceMethods",
      methods_json(to, &protocol->optional_methods[INSTANCE_SIDE]));
  set(object, "optionalClassMethods", methods_json(to, &protocol->optional_methods[CLASS_SIDE]));
  write_element(to, object);
}

static json_t *footprint_json(footprint bytes) {
  return json_pack("{so so}", "clean", number(bytes.clean), "dirty", number(bytes.dirty));
}

static void write_image(writer *to, const image_info *image) {
  json_t *loads = json_array(), *kinds = json_object();
  EACH (load, image->loads)
    if (is_selected(to->all, load->cls->name))
      json_array_append_new(loads, text(load_title(load)));
  for (size_t kind = 0; kind < METADATA_KIND_COUNT; kind++)
    set(kinds, metadata_kind_names[kind], footprint_json(image->footprints[kind]));
  json_t *bytes = footprint_json(total_footprint(image));
  set(bytes, "byKind", kinds);
  json_t *object =
      json_pack("{ss ss ss so so so}", "path", image->path, "kind", image_kind_name(image),
                "architecture", image->architecture, "loadOrder", loads, "bytes", bytes,
                "relocations", number(image->relocations));
  if (image->facts)
    set(object, "arc", json_boolean(flag_at(image->facts, "arc")));
  if (image->listing)
    json_object_set(object, "listing", image->listing);
  write_element(to, object);
}

static void write_conflict(writer *to, const conflict *found) {
  if (!is_selected(to->all, found->cls->name))
    return;
  json_t *definitions = json_array();
  EACH (one, found->definitions)
    json_array_append_new(
        definitions,
        json_pack("{ss? ss ss}", "category", one->category ? one->category->name : NULL, "image",
                  (one->category ? one->category->image : found->cls->image)->path, "encoding",
                  one->method->encoding));
  write_element(to, json_pack("{ss ss sb sb sb so}", "class", found->cls->name, "selector",
                              found->definitions.items[0].method->selector, "classMethod",
                              found->side == CLASS_SIDE, "collision", found->is_collision,
                              "typesDiffer", found->types_differ, "definitions", definitions));
}

static json_t *event_json(const event *happened) {
  json_t *object =
      json_pack("{ss so ss? sb ss ss so so so}", "kind", event_kind_names[happened->kind],
                "nanoseconds", number(happened->nanoseconds), "class", happened->class_name,
                "metaclass", happened->side == CLASS_SIDE, "subject", happened->subject, "detail",
                happened->detail, "depth", number(happened->depth), "process",
                number(happened->process), "thread", number(happened->thread));
  if (is_call(happened))
    set(object, "duration", happened->has_returned ? number(happened->duration) : json_null());
  return object;
}

static json_t *run_json(const catalog *all, const run_info *run) {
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
  return object;
}

static void write_declarations(writer *to) {
  begin_array(to, "classes");
  EACH (image, to->all->images)
    EACH (cls, (*image)->classes)
      write_class(to, cls);
  end_array(to);
  begin_array(to, "otherClasses");
  EACH (cls, to->all->other_classes)
    write_class(to, *cls);
  end_array(to);
  begin_array(to, "categories");
  EACH (image, to->all->images)
    EACH (category, (*image)->categories)
      write_category(to, category);
  end_array(to);
  begin_array(to, "protocols");
  EACH (image, to->all->images)
    EACH (protocol, (*image)->protocols)
      write_protocol(to, *image, protocol);
  end_array(to);
}

void write_json(FILE *out, const catalog *all, const run_info *run) {
  writer to = {.out = out, .all = all, .run = run, .encodings = json_object()};
  fprintf(out, "{\"schema\":%d", SCHEMA_VERSION);
  begin_array(&to, "images");
  EACH (image, all->images)
    write_image(&to, *image);
  end_array(&to);
  write_declarations(&to);
  write_member(&to, "encodings", to.encodings);
  begin_array(&to, "conflicts");
  EACH (found, all->conflicts)
    write_conflict(&to, found);
  end_array(&to);
  if (run) {
    write_member(&to, "run", run_json(all, run));
    begin_array(&to, "events");
    EACH (happened, run->events)
      if (is_event_selected(all, happened))
        write_element(&to, event_json(happened));
    end_array(&to);
  }
  fputs("}\n", out);
}
