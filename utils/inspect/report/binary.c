// A binary: its metadata as declarations, then the order of +load and the memory it all takes.
#include "report/report.h"
#include "report/terminal.h"

#include <inttypes.h>
#include <string.h>

enum { COMMENT_COLUMN = 56 };

static void print_protocol_names(string_list names) {
  EACH (name, names) {
    put(PLAIN, name == names.items ? " <" : ", ");
    put(PLAIN, *name);
  }
  put(PLAIN, names.count ? ">" : "");
}

static void print_keyword_line(const char *keyword) {
  put(KEYWORD, keyword);
  end_line();
}

static void print_methods(const method_list *list, side s) {
  text_buffer line = {0};
  EACH (method, *list) {
    line.count = 0;
    append_method_declaration(&line, sign_of(s), method->selector, method->types);
    append(&line, ";");
    put(PLAIN, text_of(&line));
    if (method->address) {
      pad_to(COMMENT_COLUMN);
      putf(DIM, "// %#" PRIx64, method->address);
    }
    if (method->hidden_by)
      putf(NOTICE, "  hidden by %s", category_title(method->hidden_by));
    end_line();
  }
}

enum { REQUIRED = 1, OPTIONAL = 2 };

// A protocol's optional properties share a list with its others, and have the attribute `?`.
static void print_declarations(const property_list *properties, const method_list *methods,
                               unsigned wanted) {
  EACH_SIDE (s)
    EACH (property, properties[s]) {
      if (!(wanted & (strstr(property->attributes, ",?") ? OPTIONAL : REQUIRED)))
        continue;
      put(PLAIN, declare_property(property->name, property->attributes, s == CLASS_SIDE));
      put(PLAIN, ";");
      pad_to(COMMENT_COLUMN);
      put(DIM, "// ");
      put(DIM, property->attributes);
      end_line();
    }
  print_methods(&methods[CLASS_SIDE], CLASS_SIDE);
  print_methods(&methods[INSTANCE_SIDE], INSTANCE_SIDE);
}

static void print_members(const member_lists *members) {
  print_declarations(members->properties, members->methods, REQUIRED | OPTIONAL);
}

static void print_ivars(const class_info *cls) {
  if (!cls->ivars.count)
    return;
  put(PLAIN, " {");
  end_line();
  EACH (ivar, cls->ivars) {
    pad_to(2);
    put(PLAIN, declare_ivar(ivar));
    put(PLAIN, ";");
    pad_to(COMMENT_COLUMN);
    putf(DIM, "// offset %u, size %u", ivar->offset, ivar->size);
    end_line();
  }
  put(PLAIN, "}");
}

static void print_class(const class_info *cls) {
  blank_line();
  putf(DIM,
       "// class %#" PRIx64 ", metaclass %#" PRIx64 ", class_ro_t %#" PRIx64
       "; instances take %u bytes",
       cls->sides[INSTANCE_SIDE].address, cls->sides[CLASS_SIDE].address,
       cls->sides[INSTANCE_SIDE].ro_address, allocated_size(cls));
  end_line();
  putf(cls->eager_reason ? NOTICE : DIM, "// %s: %s", cls->eager_reason ? "not lazy" : "lazy",
       laziness_reason(cls));
  end_line();
  put(KEYWORD, "@interface ");
  put(BOLD, cls->name);
  if (cls->superclass_name)
    putf(PLAIN, " : %s", cls->superclass_name);
  print_protocol_names(cls->members.protocols);
  print_ivars(cls);
  end_line();
  print_members(&cls->members);
  print_keyword_line("@end");
}

static void print_category(const category_info *category) {
  blank_line();
  putf(DIM, "// category %#" PRIx64 "%s", category->address,
       category->is_orchards ? "; Orchard's own, so it attaches first" : "");
  end_line();
  putf(category->is_merged ? GOOD : DIM, "// %s", category_laziness(category));
  end_line();
  put(KEYWORD, "@interface ");
  putf(BOLD, "%s (%s)", category->class_name, category->name);
  print_protocol_names(category->members.protocols);
  end_line();
  print_members(&category->members);
  print_keyword_line("@end");
}

static void print_protocol(const protocol_info *protocol) {
  blank_line();
  putf(DIM, "// protocol %#" PRIx64, protocol->address);
  end_line();
  put(KEYWORD, "@protocol ");
  put(BOLD, protocol->name);
  print_protocol_names(protocol->members.protocols);
  end_line();
  print_declarations(protocol->members.properties, protocol->members.methods, REQUIRED);
  const method_list *optional = protocol->optional_methods;
  if (optional[INSTANCE_SIDE].count || optional[CLASS_SIDE].count)
    print_keyword_line("@optional");
  print_declarations(protocol->members.properties, optional, OPTIONAL);
  print_keyword_line("@end");
}

static void print_loads(const image_info *image) {
  put_heading("+load order");
  size_t shown = 0;
  EACH (load, image->loads) {
    if (!load->cls->is_shown)
      continue;
    putf(DIM, "%4zu  ", (size_t)(load - image->loads.items) + 1);
    put(PLAIN, load_title(load));
    end_line();
    shown++;
  }
  if (!shown)
    put_wrapped(2, DIM, "no +load methods");
}

static void print_merged(const image_info *image) {
  size_t shown = 0;
  EACH (category, image->categories) {
    if (!category->is_merged || !category->cls->is_shown)
      continue;
    if (shown++ == 0)
      put_heading("Categories merged into their classes at link time");
    put_wrapped(2, PLAIN, category_title(category));
  }
}

static void print_footprint_row(style look, const char *name, footprint bytes) {
  putf(look, "  %-18s%12" PRIu64 "%12" PRIu64, name, bytes.clean, bytes.dirty);
  end_line();
}

static void print_footprint(const image_info *image) {
  blank_line();
  putf(BOLD, "%-20s%12s%12s", "Bytes of metadata", "clean", "dirty");
  end_line();
  for (size_t kind = 0; kind < METADATA_KIND_COUNT; kind++)
    if (image->footprints[kind].clean || image->footprints[kind].dirty)
      print_footprint_row(PLAIN, metadata_kind_names[kind], image->footprints[kind]);
  print_footprint_row(BOLD, "total", total_footprint(image));
  putf(DIM, "  Dirty bytes are relocated (%s) or written by the runtime.",
       counted(image->relocations, "pointer", "pointers"));
  end_line();
}

void print_binary(const catalog *all, const image_info *image) {
  blank_line();
  putf(BOLD, "// %s", image->path);
  putf(DIM, ": %s %s; %s, %s, %s", image->architecture, image_kind_name(image),
       counted(image->classes.count, "class", "classes"),
       counted(image->categories.count, "category", "categories"),
       counted(image->protocols.count, "protocol", "protocols"));
  end_line();
  EACH (protocol, image->protocols)
    if (is_protocol_shown(all, image, protocol->name))
      print_protocol(protocol);
  EACH (cls, image->classes)
    if (cls->is_shown)
      print_class(cls);
  EACH (category, image->categories)
    if (category->cls->is_shown)
      print_category(category);
  print_loads(image);
  print_merged(image);
  print_footprint(image);
}
