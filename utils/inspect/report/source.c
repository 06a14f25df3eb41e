// A source file: for each class and category its properties, then the records it compiles to.
#include "report/report.h"
#include "report/terminal.h"
#include "support/json.h"

#include <string.h>

enum { FIELD_COLUMN = 4, VALUE_COLUMN = 24, ENTRY_COLUMN = 6, WIDEST_ALIGNED = 40 };

static void begin_field(const char *name) {
  pad_to(FIELD_COLUMN);
  put(DIM, name);
  pad_to(VALUE_COLUMN);
}

static void print_field(const char *name, const char *value) {
  begin_field(name);
  put(PLAIN, value);
  end_line();
}

static void print_record_heading(const char *type, const char *note) {
  blank_line();
  pad_to(2);
  put(BOLD, type);
  put(DIM, note);
  end_line();
}

static const char *joined(string_list items, const char *separator) {
  text_buffer text = {0};
  EACH (item, items)
    append_item(&text, separator, *item);
  return items.count ? text_of(&text) : "none";
}

// Widens a column for `text`, unless that is so long that it had better stick out.
static void fit(int *width, const char *text) {
  int needed = text_width(text);
  if (needed > *width && needed <= WIDEST_ALIGNED)
    *width = needed;
}

static void print_methods(const char *field, const method_list *list, side s) {
  if (!list->count) {
    print_field(field, "none");
    return;
  }
  print_field(field, arena_format("%s, as %s", counted(list->count, "method", "methods"),
                                  list->is_relative ? "relative offsets" : "pointers"));
  int selectors = 0, encodings = 0;
  EACH (method, *list) {
    fit(&selectors, method->selector);
    fit(&encodings, method->encoding);
  }
  EACH (method, *list) {
    pad_to(ENTRY_COLUMN);
    putf(PLAIN, "%c%s", sign_of(s), method->selector);
    pad_to(ENTRY_COLUMN + selectors + 3);
    put(CODE, method->encoding);
    pad_to(ENTRY_COLUMN + selectors + encodings + 5);
    put(PLAIN, method->types->words);
    if (method->hidden_by)
      putf(NOTICE, "  (hidden by %s)", category_title(method->hidden_by));
    end_line();
  }
}

static void print_property_list(const char *field, const property_list *list) {
  print_field(field, list->count ? counted(list->count, "property", "properties") : "none");
  int names = 0;
  EACH (property, *list)
    fit(&names, property->name);
  EACH (property, *list) {
    pad_to(ENTRY_COLUMN);
    put(PLAIN, property->name);
    pad_to(ENTRY_COLUMN + names + 2);
    put(CODE, property->attributes);
    end_line();
  }
}

static void print_gap(uint32_t offset, uint32_t size, style look, const char *what) {
  if (!size)
    return;
  pad_to(ENTRY_COLUMN);
  putf(look, "%6u  %4u  %s", offset, size, what);
  end_line();
}

static void print_ivars(const class_info *cls) {
  print_field("ivars", cls->ivars.count ? counted(cls->ivars.count, "ivar", "ivars") : "none");
  if (!cls->ivars.count)
    return;
  pad_to(ENTRY_COLUMN);
  put(DIM, "offset  size");
  end_line();
  print_gap(0, cls->instance_start, DIM, "(inherited)");
  int declarations = 0;
  EACH (ivar, cls->ivars)
    fit(&declarations, declare_ivar(ivar));
  EACH (ivar, cls->ivars) {
    print_gap(ivar->offset - ivar->padding, ivar->padding, NOTICE, "(padding)");
    pad_to(ENTRY_COLUMN);
    if (ivar->bit_width)
      putf(PLAIN, "%6u  bits  %s", ivar->offset, declare_ivar(ivar));
    else
      putf(PLAIN, "%6u  %4u  %s", ivar->offset, ivar->size, declare_ivar(ivar));
    pad_to(ENTRY_COLUMN + declarations + 16);
    put(CODE, ivar->encoding);
    if (ivar->bit_width)
      putf(DIM, "  from bit %u", ivar->bit_offset);
    end_line();
  }
  print_gap(allocated_size(cls) - cls->tail_padding, cls->tail_padding, NOTICE, "(padding)");
}

static void print_ro(const class_info *cls, side s) {
  print_record_heading("class_ro_t", s == CLASS_SIDE ? " of the metaclass" : " of the class");
  uint32_t flags = cls->sides[s].flags;
  print_field("flags", arena_format("%#x  %s", flags, joined(ro_flag_names(flags), " | ")));
  if (s == INSTANCE_SIDE) {
    print_field("instanceStart", arena_format("%u", cls->instance_start));
    print_field("instanceSize", arena_format("%u", cls->instance_size));
    print_ivars(cls);
  }
  print_methods("baseMethods", &cls->members.methods[s], s);
  print_property_list("baseProperties", &cls->members.properties[s]);
  if (s == INSTANCE_SIDE)
    print_field("baseProtocols", joined(cls->members.protocols, ", "));
}

static void print_title(const char *title, const json_t *facts) {
  const json_t *location = json_object_get(facts, "location");
  blank_line();
  put(KEYWORD, "@implementation ");
  put(BOLD, title);
  putf(DIM, "  %s:%lld", text_at(location, "file"), integer_at(location, "line"));
  end_line();
}

static void print_direct_methods(const json_t *facts) {
  string_list names = {0};
  EACH_SIDE (s)
    EACH_JSON (method, json_object_get(facts, s == CLASS_SIDE ? "classMethods" : "instanceMethods"))
      if (flag_at(method, "direct"))
        PUSH(names, arena_format("%c%s", sign_of(s), text_at(method, "selector")));
  if (!names.count)
    return;
  print_record_heading("direct methods", ", which are in no list");
  put_wrapped(FIELD_COLUMN, PLAIN, joined(names, ", "));
}

static void print_class(const class_info *cls) {
  print_title(cls->superclass_name ? arena_format("%s : %s", cls->name, cls->superclass_name)
                                   : cls->name,
              cls->facts);
  pad_to(2);
  putf(DIM, "%s: %s", cls->eager_reason ? "not lazy" : "lazy", laziness_reason(cls));
  end_line();
  print_properties(cls->facts);
  EACH_SIDE (s)
    print_ro(cls, s);
  print_direct_methods(cls->facts);
}

static void print_category(const category_info *category) {
  const member_lists *members = &category->members;
  print_title(arena_format("%s (%s)", category->class_name, category->name), category->facts);
  pad_to(2);
  put(DIM, category_laziness(category));
  end_line();
  print_properties(category->facts);
  print_record_heading("_category_t", "");
  print_field("name", category->name);
  print_field("cls", category->class_name);
  print_methods("instanceMethods", &members->methods[INSTANCE_SIDE], INSTANCE_SIDE);
  print_methods("classMethods", &members->methods[CLASS_SIDE], CLASS_SIDE);
  print_field("protocols", joined(members->protocols, ", "));
  print_property_list("instanceProperties", &members->properties[INSTANCE_SIDE]);
  print_property_list("classProperties", &members->properties[CLASS_SIDE]);
  print_direct_methods(category->facts);
}

void print_source(const catalog *all, const image_info *image) {
  blank_line();
  put(BOLD, image->path);
  putf(DIM, ": %s, %s; %s, %s", image->architecture,
       flag_at(image->facts, "arc") ? "ARC" : "manual counting (for ARC, add -- -fobjc-arc)",
       counted(image->classes.count, "class", "classes"),
       counted(image->categories.count, "category", "categories"));
  end_line();
  EACH (cls, image->classes)
    if (matches(&all->wanted, cls->name))
      print_class(cls);
  EACH (category, image->categories)
    if (matches(&all->wanted, category->class_name))
      print_category(category);
}
