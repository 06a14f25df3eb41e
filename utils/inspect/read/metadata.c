#include "read/metadata.h"

#include "read/lists.h"
#include "support/failure.h"

#include <stdlib.h>
#include <string.h>

// The name of each section, by its field in image_record_t.
#define SECTION_FIELD(field, section, type) const char *field;
#define SECTION_NAME(field, section, type) .field = #section,
static const struct {
  ORCHARD_IMAGE_SECTIONS(SECTION_FIELD)
} section_names = {ORCHARD_IMAGE_SECTIONS(SECTION_NAME)};

typedef VECTOR(uint64_t) address_list;

// The pointers in every section of that name; an object file may have several.
static address_list read_pointers(reader *in, const char *name, bool runtime_writes) {
  address_list pointers = {0};
  EACH (found, in->memory.sections) {
    if (strcmp(found->name, name) != 0)
      continue;
    in->memory.image->has_objective_c = true;
    count_bytes(in, found->address, found->size, METADATA_REFERENCES, runtime_writes);
    uint64_t pointer;
    for (uint64_t offset = 0; offset + sizeof pointer <= found->size; offset += sizeof pointer) {
      memcpy(&pointer, found->bytes + offset, sizeof pointer);
      if (pointer)
        PUSH(pointers, pointer);
    }
  }
  return pointers;
}

// A class_ro_t of either form, with addresses for its pointers.
typedef struct ro_fields {
  uint32_t flags, instance_start, instance_size;
  uint64_t name, methods, protocols, ivars, properties;
} ro_fields;

static ro_fields read_ro(reader *in, uint64_t address) {
  relative_class_ro_t small;
  PEEK(in, address, small, "a class_ro_t");
  if (small.flags & RO_RELATIVE) {
    count_bytes(in, address, sizeof small, METADATA_CLASS_ROS, false);
    return (ro_fields){small.flags,
                       small.instanceStart,
                       small.instanceSize,
                       RELATIVE_ADDRESS(address, small, name),
                       RELATIVE_ADDRESS(address, small, baseMethods),
                       RELATIVE_ADDRESS(address, small, baseProtocols),
                       RELATIVE_ADDRESS(address, small, ivars),
                       RELATIVE_ADDRESS(address, small, baseProperties)};
  }
  class_ro_t ro;
  PEEK(in, address, ro, "a class_ro_t");
  count_bytes(in, address, sizeof ro, METADATA_CLASS_ROS, false);
  return (ro_fields){ro.flags,          ro.instanceStart,          ro.instanceSize,
                     ADDRESS(ro.name),  ADDRESS(ro.baseMethods),   ADDRESS(ro.baseProtocols),
                     ADDRESS(ro.ivars), ADDRESS(ro.baseProperties)};
}

static const char *read_class_name(reader *in, uint64_t address) {
  if (!address)
    return "(missing)"; // weakly imported, and absent from a static link
  const char *imported = imported_name(in, address, "OBJC_CLASS_$_");
  if (imported)
    return imported;
  class_t cls;
  PEEK(in, address, cls, "a class");
  return read_string(in, read_ro(in, cls.bits.bits).name);
}

void measure_padding(class_info *cls) {
  uint64_t end = cls->instance_start, end_in_bits = 8 * end;
  EACH (ivar, cls->ivars) {
    ivar->padding = ivar->offset > end ? (uint32_t)(ivar->offset - end) : 0;
    uint64_t start = (8 * (uint64_t)ivar->offset) + ivar->bit_offset;
    // A bit-field's offset is that of its first byte, which it may share, and its size is its
    // type's.
    if (ivar->encoding[0] == 'b')
      end_in_bits =
          (start > end_in_bits ? start : end_in_bits) + strtoul(ivar->encoding + 1, NULL, 10);
    else
      end_in_bits = start + (8 * (uint64_t)ivar->size);
    end = (end_in_bits + 7) / 8;
  }
  uint64_t rounded = allocated_size(cls);
  cls->tail_padding = cls->ivars.count && rounded > end ? (uint32_t)(rounded - end) : 0;
}

static class_info read_class(reader *in, uint64_t address) {
  class_info cls = {.image = in->memory.image};
  EACH_SIDE (s) {
    class_t raw;
    PEEK(in, address, raw, "a class");
    count_bytes(in, address, sizeof raw, METADATA_CLASSES, true);
    ro_fields ro = read_ro(in, raw.bits.bits);
    cls.sides[s] = (side_info){.address = address, .ro_address = raw.bits.bits, .flags = ro.flags};
    cls.members.methods[s] = read_methods(in, ro.methods);
    cls.members.properties[s] = read_properties(in, ro.properties);
    if (s == INSTANCE_SIDE) {
      cls.name = read_string(in, ro.name);
      if (!(ro.flags & RO_ROOT))
        cls.superclass_name = read_class_name(in, ADDRESS(raw.superclass));
      cls.is_orchards = ro.flags & RO_LIBRARY;
      cls.instance_start = ro.instance_start;
      cls.instance_size = ro.instance_size;
      cls.members.protocols = read_protocol_names(in, ro.protocols);
      read_ivars(in, ro.ivars, &cls);
      measure_padding(&cls);
    }
    address = ADDRESS(raw.isa);
  }
  return cls;
}

static member_lists read_category_lists(reader *in, const category_t *raw) {
  member_lists members;
  members.methods[INSTANCE_SIDE] = read_methods(in, ADDRESS(raw->instanceMethods));
  members.methods[CLASS_SIDE] = read_methods(in, ADDRESS(raw->classMethods));
  members.properties[INSTANCE_SIDE] = read_properties(in, ADDRESS(raw->instanceProperties));
  members.properties[CLASS_SIDE] = read_properties(in, ADDRESS(raw->classProperties));
  members.protocols = read_protocol_names(in, ADDRESS(raw->protocols));
  return members;
}

// Finds a class or a category from its address.
typedef struct located {
  uint64_t address;
  void *record;
} located;

typedef VECTOR(located) address_index;

static int compare_located(const void *a, const void *b) {
  return COMPARE(((const located *)a)->address, ((const located *)b)->address);
}

static void *find_record(reader *in, address_index index, uint64_t address) {
  const located *found = index.count ? bsearch(&(located){.address = address}, index.items,
                                               index.count, sizeof(located), compare_located)
                                     : NULL;
  if (!found)
    fail_corrupt(in->memory.image, "it refers to a class or category that it does not list");
  return found->record;
}

// Gives the class back the lists that were its own before the linker merged categories into them.
static void unmerge(reader *in, uint64_t category_address, class_info *cls) {
  merged_category_t merged;
  PEEK(in, category_address, merged, "a merged category");
  if (cls->has_merged_categories)
    return;
  cls->has_merged_categories = true;
  category_t original;
  PEEK(in, ADDRESS(merged.unmerged), original, "a class's unmerged lists");
  count_bytes(in, ADDRESS(merged.unmerged), sizeof original, METADATA_CATEGORIES, false);
  cls->members = read_category_lists(in, &original);
}

static category_info read_category(reader *in, uint64_t address, address_index classes) {
  category_t raw;
  PEEK(in, address, raw, "a category");
  category_info category = {.image = in->memory.image, .address = address};
  category.is_merged = raw.size == sizeof(merged_category_t);
  category.size = category.is_merged ? sizeof(merged_category_t) : sizeof raw;
  count_bytes(in, address, category.size, METADATA_CATEGORIES, false);
  category.name = read_string(in, ADDRESS(raw.name));
  category.class_name = read_class_name(in, ADDRESS(raw.cls));
  category.members = read_category_lists(in, &raw);
  if (category.is_merged)
    unmerge(in, address, find_record(in, classes, ADDRESS(raw.cls)));
  return category;
}

static protocol_info read_protocol(reader *in, uint64_t address) {
  protocol_t raw;
  PEEK(in, address, raw, "a protocol");
  count_bytes(in, address, sizeof raw, METADATA_PROTOCOLS, true);
  protocol_info protocol = {.name = read_string(in, ADDRESS(raw.name)), .address = address};
  EACH_SIDE (s) {
    protocol.members.methods[s] = read_methods(in, ADDRESS(raw.methods[s]));
    protocol.optional_methods[s] = read_methods(in, ADDRESS(raw.methods[SIDES + s]));
  }
  protocol.members.properties[INSTANCE_SIDE] = read_properties(in, ADDRESS(raw.instanceProperties));
  protocol.members.properties[CLASS_SIDE] = read_properties(in, ADDRESS(raw.classProperties));
  protocol.members.protocols = read_protocol_names(in, ADDRESS(raw.protocols));
  return protocol;
}

static address_index read_classes(reader *in) {
  image_info *image = in->memory.image;
  address_list pointers = read_pointers(in, section_names.classes, false);
  EACH (address, pointers)
    PUSH(image->classes, read_class(in, *address));
  address_index index = {0};
  EACH (cls, image->classes)
    PUSH(index, (located){cls->sides[INSTANCE_SIDE].address, cls});
  SORT(index, compare_located);

  pointers = read_pointers(in, section_names.nonlazyClasses, false);
  EACH (address, pointers)
    PUSH(image->nonlazy_classes, find_record(in, index, *address));
  return index;
}

static void read_categories(reader *in, address_index classes) {
  image_info *image = in->memory.image;
  address_list pointers = read_pointers(in, section_names.libraryCategories, false);
  EACH (address, pointers)
    PUSH(image->categories, read_category(in, *address, classes));
  EACH (category, image->categories)
    category->is_orchards = true;
  pointers = read_pointers(in, section_names.categories, false);
  EACH (address, pointers)
    PUSH(image->categories, read_category(in, *address, classes));
  address_index index = {0};
  EACH (category, image->categories)
    PUSH(index, (located){category->address, category});
  SORT(index, compare_located);

  pointers = read_pointers(in, section_names.nonlazyCategories, false);
  EACH (address, pointers)
    PUSH(image->nonlazy_categories, find_record(in, index, *address));
}

static int compare_addresses(const void *a, const void *b) {
  return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

// Every object file that uses a protocol may list it.
static void read_protocols(reader *in) {
  address_list pointers = read_pointers(in, section_names.protocols, false);
  SORT(pointers, compare_addresses);
  EACH (address, pointers)
    if (address == pointers.items || *address != address[-1])
      PUSH(in->memory.image->protocols, read_protocol(in, *address));
}

// Sections that add to the footprint and say nothing more.
static void count_references(reader *in) {
  address_list selectors = read_pointers(in, section_names.selectorRefs, true);
  EACH (address, selectors)
    read_string(in, *address);
  read_pointers(in, section_names.classRefs, false);
  read_pointers(in, section_names.superRefs, false);
  read_pointers(in, section_names.protocolRefs, true);
  footprint *footprints = in->memory.image->footprints;
  EACH (found, in->memory.sections) {
    if (strcmp(found->name, section_names.selectorDeltas) == 0)
      footprints[METADATA_REFERENCES].clean += found->size;
    if (strcmp(found->name, section_names.selectors) == 0)
      for (uint64_t i = 0; i < found->size; i++)
        footprints[METADATA_STRINGS].clean += !(found->marks[i] & MARK_COUNTED);
  }
}

static void check_abi_versions(reader *in) {
  image_info *image = in->memory.image;
  EACH (found, in->memory.sections) {
    image->has_objective_c |= strcmp(found->name, "objc_imageinfo") == 0;
    if (strcmp(found->name, IMAGE_NOTE_SECTION) != 0)
      continue;
    image->has_objective_c = true;
    image_note_t note;
    for (uint64_t offset = 0; offset + sizeof note <= found->size; offset += sizeof note) {
      PEEK(in, found->address + offset, note, "the image's note");
      uint32_t version = note.type == IMAGE_NOTE_RECORD ? 1 : note.version;
      if (version != ORCHARD_ABI_VERSION)
        fail("%s: built for version %u of Orchard's ABI; this inspector reads version %d",
             image->path, version, ORCHARD_ABI_VERSION);
    }
  }
}

void read_metadata(Elf *elf, image_info *image) {
  size_t size;
  elf_rawfile(elf, &size);
  reader *in = NEW(reader);
  in->memory = load_elf(elf, image);
  in->budget = (UINT64_C(1) << 24) + (128 * (uint64_t)size);
  check_abi_versions(in);
  read_categories(in, read_classes(in));
  read_protocols(in);
  count_references(in);
}
