#include "model/model.h"

#include <orchard/abi.h>
#include <string.h>

#define METADATA_NAME(enumerator, name) [enumerator] = (name),
const char *const metadata_kind_names[] = {METADATA_KINDS(METADATA_NAME)};

bool has_load(const member_lists *members) {
  EACH (method, members->methods[CLASS_SIDE])
    if (strcmp(method->selector, "load") == 0)
      return true;
  return false;
}

const char *image_kind_name(const image_info *image) {
  static const char *const names[] = {[IMAGE_OBJECT] = "object file",
                                      [IMAGE_LIBRARY] = "shared library",
                                      [IMAGE_PROGRAM] = "program"};
  return image->facts ? "source file" : names[image->kind];
}

const char *method_title(side s, const char *class_name, const char *category_name,
                         const char *selector) {
  if (category_name && *category_name)
    return arena_format("%c[%s(%s) %s]", sign_of(s), class_name, category_name, selector);
  return arena_format("%c[%s %s]", sign_of(s), class_name, selector);
}

string_list ro_flag_names(uint32_t flags) {
  string_list names = {0};
#define NAME_IF_SET(flag)                                                                          \
  if (flags & (flag))                                                                              \
  PUSH(names, #flag)
  NAME_IF_SET(RO_META);
  NAME_IF_SET(RO_ROOT);
  NAME_IF_SET(RO_HAS_CXX_STRUCTORS);
  NAME_IF_SET(RO_HIDDEN);
  NAME_IF_SET(RO_EXCEPTION);
  NAME_IF_SET(RO_IS_ARC);
  NAME_IF_SET(RO_HAS_CXX_DTOR_ONLY);
  NAME_IF_SET(RO_HAS_WEAK_WITHOUT_ARC);
  NAME_IF_SET(RO_FORBIDS_ASSOCIATED_OBJECTS);
  NAME_IF_SET(RO_LIBRARY);
  NAME_IF_SET(RO_RELATIVE);
  return names;
}

const char *declare_ivar(const ivar_info *ivar) {
  // The name of an array or a function pointer goes inside its type, which the encoding can do.
  const char *type = ivar->source_type;
  if (!type || ends_with(type, "]") || strstr(type, "(*") || strstr(type, "(^"))
    return declare_type(ivar->encoding, ivar->name);
  const char *declaration =
      arena_format("%s%s%s", type, ends_with(type, "*") ? "" : " ", ivar->name);
  return ivar->bit_width ? arena_format("%s : %u", declaration, ivar->bit_width) : declaration;
}

const char *laziness_reason(const class_info *cls) {
  return cls->eager_reason ? cls->eager_reason : "it has no +load, so it is realized at first use";
}

const char *category_laziness(const category_info *category) {
  if (has_load(&category->members))
    return "not lazy: it has a +load, so its class is realized at start-up";
  if (!category->is_merged)
    return "lazy: it has no +load, so it attaches when its class is realized";
  return category->cls->first_category->is_merged
             ? "merged: the linker put its lists into the class's class_ro_t"
             : "merged, but attached after all, because another category comes before it";
}

const char *load_title(const load_method *load) {
  return method_title(CLASS_SIDE, load->cls->name, load->category ? load->category->name : NULL,
                      "load");
}

footprint total_footprint(const image_info *image) {
  footprint total = {0};
  for (size_t kind = 0; kind < METADATA_KIND_COUNT; kind++) {
    total.clean += image->footprints[kind].clean;
    total.dirty += image->footprints[kind].dirty;
  }
  return total;
}
