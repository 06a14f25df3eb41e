#include "read/source.h"

#include "read/binary.h"
#include "read/flags.h"
#include "read/metadata.h"
#include "support/failure.h"
#include "support/json.h"
#include "support/system.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool is_source(const char *path, const source_options *options) {
  EACH (flag, options->flags)
    if (starts_with(*flag, "-x") || starts_with(*flag, "-ObjC"))
      return true;
  return ends_with(path, ".m") || ends_with(path, ".mm") || ends_with(path, ".M");
}

typedef enum counting { AS_GIVEN, WITH_ARC, WITHOUT_ARC } counting;

// Returns the path of the output. `step` ends with a null.
static const char *compile(const char *path, const compilation *plan, counting mode,
                           const char *const *step) {
  command clang = {.directory = plan->directory, .output_to_stderr = true};
  PUSH(clang.arguments, sibling_program("orchard-clang"));
  EACH (flag, plan->flags)
    PUSH(clang.arguments, *flag);
  if (mode != AS_GIVEN)
    PUSH(clang.arguments, mode == WITH_ARC ? "-fobjc-arc" : "-fno-objc-arc");
  if (mode == WITHOUT_ARC)
    PUSH(clang.arguments, "-fobjc-weak"); // or a weak property would be an error
  for (; *step; step++)
    PUSH(clang.arguments, *step);
  const char *output = scratch_path("output");
  const char *source =
      strchr("-@", plan->source[0]) ? arena_format("./%s", plan->source) : plan->source;
  const char *common[] = {"-w", "-Qunused-arguments", "-fno-lto", "-g0", "-o", output, source};
  for (size_t i = 0; i < LENGTH(common); i++)
    PUSH(clang.arguments, common[i]);

  int status;
  int error = run_command(clang, &status);
  if (error)
    fail("cannot run %s%s: %s", clang.arguments.items[0],
         plan->directory ? arena_format(" in %s", plan->directory) : "", strerror(error));
  if (WIFSIGNALED(status))
    exit_like(status);
  if (WEXITSTATUS(status) != 0)
    fail("%s: does not compile%s", path,
         mode == WITH_ARC      ? " with ARC, so there is nothing to compare"
         : mode == WITHOUT_ARC ? " without ARC, so there is nothing to compare"
                               : "; pass the flags it needs after --, such as -- -fobjc-arc");
  return output;
}

// A name in LLVM's text, from after its opening quote: \XX is a byte.
static const char *unescape_symbol(const char *next) {
  text_buffer name = {0};
  while (*next && *next != '"') {
    bool escaped = next[0] == '\\' && next[1] && next[2];
    char byte = *next;
    if (escaped)
      byte = (char)strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
    if (byte != '\1') // which only says that the name gets no prefix
      append_bytes(&name, &byte, 1);
    next += escaped ? 3 : 1;
  }
  return text_of(&name);
}

// Maps the symbol of each method to its definition.
static json_t *index_functions(const char *module) {
  json_t *functions = new_json_map();
  for (const char *start = module; (start = strstr(start, "\ndefine ")); start++) {
    const char *name = strchr(start, '@'), *end = strstr(start, "\n}");
    if (name && end && name[1] == '"')
      json_object_set_new(functions, unescape_symbol(name + 2),
                          json_stringn(start + 1, (size_t)(end + 1 - start)));
  }
  return functions;
}

static const char *const container_kinds[] = {"classes", "categories"};

typedef VECTOR(json_t *) json_list;

static json_list properties_in(const json_t *facts) {
  json_list properties = {0};
  for (size_t kind = 0; kind < LENGTH(container_kinds); kind++)
    EACH_JSON (container, json_object_get(facts, container_kinds[kind]))
      EACH_JSON (property, json_object_get(container, "properties"))
        PUSH(properties, property);
  return properties;
}

static void add_ir(json_t *facts, const char *module_path) {
  json_t *functions = index_functions(read_file(module_path).bytes);
  json_list properties = properties_in(facts);
  EACH (property, properties) {
    json_t *accessors[] = {json_object_get(*property, "getter"),
                           json_object_get(*property, "setter")};
    for (size_t i = 0; i < LENGTH(accessors); i++) {
      json_t *ir = json_object_get(functions, string_at(accessors[i], "symbol"));
      json_object_set(accessors[i], "ir", ir ? ir : json_null());
    }
  }
}

// Leaves the object file at `*object`, until the next compile.
static json_t *gather_facts(const char *path, const compilation *plan, counting mode, bool with_ir,
                            const char **object) {
  const char *module = scratch_path("module.ll");
  if (with_ir)
    rename(compile(path, plan, mode,
                   (const char *[]){"-S", "-emit-llvm", "-fno-discard-value-names", NULL}),
           module);
  const char *facts_path = scratch_path("facts.json");
  unlink(facts_path);
  *object = compile(
      path, plan, mode,
      (const char *[]){"-c", arena_format("-fplugin-arg-orchard-facts=%s", facts_path), NULL});
  if (access(facts_path, F_OK) != 0)
    fail("%s: was not compiled as Objective-C", path);
  json_t *facts = load_json(facts_path);
  if (with_ir)
    add_ir(facts, module);
  return facts;
}

static const char *container_key(const char *class_name, const char *name) {
  return arena_format("%s(%s)", class_name, name);
}

// Maps "(Class)" and "Class(Category)" to their facts.
static json_t *index_containers(const json_t *facts) {
  json_t *index = new_json_map();
  for (size_t kind = 0; kind < LENGTH(container_kinds); kind++)
    EACH_JSON (container, json_object_get(facts, container_kinds[kind]))
      json_object_set(index, container_key(text_at(container, "class"), text_at(container, "name")),
                      container);
  return index;
}

static json_t *index_by_name(const json_t *members) {
  json_t *index = new_json_map();
  EACH_JSON (member, members)
    json_object_set(
        index,
        arena_format("%s%s", flag_at(member, "classProperty") ? "+" : "", text_at(member, "name")),
        member);
  return index;
}

// By name, since `#if __has_feature(objc_arc)` can give the two compiles different members.
static void pair_with_manual_counting(json_t *facts, const json_t *manual_facts) {
  json_t *containers = index_containers(facts), *manual = index_containers(manual_facts);
  const char *key, *name;
  json_t *container, *property;
  json_object_foreach(containers, key, container) {
    json_t *own = index_by_name(json_object_get(container, "properties"));
    json_t *others = index_by_name(json_object_get(json_object_get(manual, key), "properties"));
    json_object_foreach(own, name, property) {
      json_t *other = json_object_get(others, name);
      json_object_set(property, "withoutARC", other ? other : json_null());
    }
  }
}

static void describe_ivars(class_info *cls) {
  json_t *index = index_by_name(json_object_get(cls->facts, "ivars"));
  EACH (ivar, cls->ivars) {
    const json_t *facts = json_object_get(index, ivar->name);
    if (!facts)
      continue;
    ivar->source_type = text_at(facts, "type");
    ivar->bit_offset = (uint32_t)integer_at(facts, "bitOffset");
    ivar->bit_width = (uint32_t)integer_at(facts, "bitWidth");
  }
  measure_padding(cls);
}

static void attach_facts(image_info *image, json_t *facts) {
  image->facts = facts;
  json_t *containers = index_containers(facts);
  EACH (cls, image->classes) {
    cls->facts = json_object_get(containers, container_key("", cls->name));
    describe_ivars(cls);
  }
  EACH (category, image->categories)
    category->facts =
        json_object_get(containers, container_key(category->class_name, category->name));
}

image_info *read_source(const char *path, const source_options *options) {
  size_t size;
  close(open_regular_file(path, &size));
  compilation plan = plan_compilation(path, options->database, options->flags);
  const char *object;
  json_t *facts = gather_facts(path, &plan, options->compare_arc ? WITH_ARC : AS_GIVEN,
                               options->with_ir, &object);
  file_contents contents = read_file(object);
  image_info *image = read_binary_in_memory(path, contents.bytes, contents.size).items[0];
  attach_facts(image, facts);
  if (options->with_listing)
    image->listing =
        load_json(compile(path, &plan, options->compare_arc ? WITH_ARC : AS_GIVEN,
                          (const char *[]){"-rewrite-objc", "-fplugin-arg-rewriter-json", NULL}));
  if (options->compare_arc)
    pair_with_manual_counting(facts,
                              gather_facts(path, &plan, WITHOUT_ARC, options->with_ir, &object));
  return image;
}
