// The JSON report, which the page is also drawn from; docs/inspector.md has the schema.
#include "report/report.h"

#include "report/json_writer.h"
#include "support/failure.h"
#include "support/json.h"

#include <string.h>

enum { SCHEMA_VERSION = 1 };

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

void write_member(writer *to, const char *key, json_t *value) {
  fprintf(to->out, ",\n\"%s\":", key);
  write_value(to, value);
}

void begin_array(writer *to, const char *key) {
  fprintf(to->out, ",\n\"%s\":[", key);
  to->in_first_element = true;
}

void write_element(writer *to, json_t *value) {
  fputs(to->in_first_element ? "\n" : ",\n", to->out);
  to->in_first_element = false;
  write_value(to, value);
}

void end_array(writer *to) { fputs("]", to->out); }

json_t *texts(string_list strings) {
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

static json_t *ivars_json(const writer *to, const class_info *cls) {
  json_t *array = json_array();
  EACH (ivar, cls->ivars) {
    json_t *object = json_object();
    set(object, "name", text(ivar->name));
    set(object, "declaration", text(declare_ivar(ivar)));
    set(object, "encoding", text(ivar->encoding));
    set(object, "offset", number(ivar->offset));
    if (to->run)
      set(object, "offsetInRun", number(ivar->offset + cls->slide));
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
    return json_pack("{ss ss ss*}", "added", from->added_selector, "place", "rw_ext", "hiddenBy",
                     from->hidden_by ? category_title(from->hidden_by) : NULL);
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
  json_t *object = json_object();
  set(object, "name", text(cls->name));
  set(object, "superclass", text(cls->superclass_name));
  set(object, "id", class_id(cls));
  set(object, "superclassId",
      class_id(cls->first_superclass ? cls->first_superclass : cls->superclass));
  set(object, "library", json_boolean(cls->is_orchards));
  if (cls->origin == CLASS_IN_IMAGE) {
    set(object, "image", text(cls->image->path));
    set(object, "lazy", json_boolean(!cls->eager_reason));
    set(object, "lazyReason", text(laziness_reason(cls)));
    set(object, "instanceStart", number(cls->instance_start));
    set(object, "instanceSize", number(cls->instance_size));
    set(object, "ivars", ivars_json(to, cls));
    set(object, "tailPadding", number(cls->tail_padding));
    if (to->run) {
      set(object, "ivarSlide", number(cls->slide));
      set(object, "instanceSizeInRun", number(cls->instance_size + cls->slide));
    }
    add_members(to, object, &cls->members, cls->facts);
  } else {
    set(object, "origin", text(cls->origin == CLASS_CREATED ? "created" : "external"));
  }
  EACH_SIDE (s)
    set(object, side_keys[s], side_json(to, cls, s));
  write_element(to, object);
}

static void write_category(writer *to, const category_info *category) {
  json_t *object =
      json_pack("{so ss ss ss so sb sb sb}", "id", number(category->id), "name", category->name,
                "class", category->class_name, "image", category->image->path, "address",
                number(category->address), "lazy", !has_load(&category->members), "merged",
                category->is_merged, "library", category->is_orchards);
  set(object, "classId", class_id(category->cls));
  add_members(to, object, &category->members, category->facts);
  write_element(to, object);
}

static void write_protocol(writer *to, const image_info *image, const protocol_info *protocol) {
  if (!is_protocol_shown(to->all, image, protocol->name))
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
    if (load->cls->is_shown)
      json_array_append_new(loads, text(load_title(load)));
  for (size_t kind = 0; kind < METADATA_KIND_COUNT; kind++)
    set(kinds, metadata_kind_names[kind], footprint_json(image->footprints[kind]));
  json_t *bytes = footprint_json(total_footprint(image));
  set(bytes, "byKind", kinds);
  json_t *object =
      json_pack("{ss ss ss so so so}", "path", image->path, "kind", image_kind_name(image),
                "architecture", image->architecture, "loadOrder", loads, "bytes", bytes,
                "relocations", number(image->relocations));
  set(object, "library", json_boolean(is_orchards_library(image)));
  if (image->facts)
    set(object, "arc", json_boolean(flag_at(image->facts, "arc")));
  if (image->listing)
    json_object_set(object, "listing", image->listing);
  write_element(to, object);
}

static void write_conflict(writer *to, const conflict *found) {
  if (!is_conflict_shown(to->all, found))
    return;
  json_t *definitions = json_array();
  EACH (one, found->definitions)
    json_array_append_new(
        definitions,
        json_pack("{ss? ss ss}", "category", one->category ? one->category->name : NULL, "image",
                  (one->category ? one->category->image : found->cls->image)->path, "encoding",
                  one->method->encoding));
  write_element(to, json_pack("{ss so ss sb sb sb so}", "class", found->cls->name, "classId",
                              class_id(found->cls), "selector",
                              found->definitions.items[0].method->selector, "classMethod",
                              found->side == CLASS_SIDE, "collision", found->is_collision,
                              "typesDiffer", found->types_differ, "definitions", definitions));
}

static void write_categories(writer *to, const char *key, bool of_context) {
  begin_array(to, key);
  EACH (image, to->all->images)
    EACH (category, (*image)->categories)
      if (of_context ? category->cls->is_context : category->cls->is_shown)
        write_category(to, category);
  end_array(to);
}

// What is needed to explain the classes that are shown.
static void write_context(writer *to) {
  begin_array(to, "contextClasses");
  EACH (cls, to->all->classes_by_name)
    if ((*cls)->is_context)
      write_class(to, *cls);
  EACH (cls, to->all->other_classes)
    if ((*cls)->is_context)
      write_class(to, *cls);
  end_array(to);
  write_categories(to, "contextCategories", true);
}

static void write_declarations(writer *to) {
  begin_array(to, "classes");
  EACH (image, to->all->images)
    EACH (cls, (*image)->classes)
      if (cls->is_shown)
        write_class(to, cls);
  end_array(to);
  begin_array(to, "otherClasses");
  EACH (cls, to->all->other_classes)
    if ((*cls)->is_shown)
      write_class(to, *cls);
  end_array(to);
  write_categories(to, "categories", false);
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
  write_context(&to);
  write_member(&to, "encodings", to.encodings);
  begin_array(&to, "conflicts");
  EACH (found, all->conflicts)
    write_conflict(&to, found);
  end_array(&to);
  if (run)
    write_run(&to);
  fputs("}\n", out);
}
