// What the inspector knows. The readers fill it in, catalog.c joins it up, and every report is a
// view of it, so the text, the JSON and the page cannot disagree.
//
//   catalog -> image_info -> class_info    -> side_info (instances, the metaclass) -> layers
//                         -> category_info                                             |
//                                  ^---------------------------------------------------+
//
// Addresses are those in the file, before any load bias.
#ifndef INSPECT_MODEL_MODEL_H
#define INSPECT_MODEL_MODEL_H

#include "model/encoding.h"

#include <jansson.h>
#include <stdint.h>

typedef enum side { INSTANCE_SIDE, CLASS_SIDE, SIDES } side;

#define EACH_SIDE(s) for (side s = INSTANCE_SIDE; (s) < SIDES; (s)++)

static inline char sign_of(side s) { return s == CLASS_SIDE ? '+' : '-'; }

typedef struct image_info image_info;
typedef struct class_info class_info;
typedef struct category_info category_info;

typedef struct method_info {
  const char *selector;
  const char *encoding;
  const signature *types;
  uint64_t address;
  const category_info *hidden_by;
} method_info;

typedef struct method_list {
  method_info *items;
  size_t count;
  bool is_relative;
} method_list;

typedef struct property_info {
  const char *name;
  const char *attributes;
} property_info;

typedef struct property_list {
  property_info *items;
  size_t count;
} property_list;

// The lists that classes, categories and protocols have in common.
typedef struct member_lists {
  method_list methods[SIDES];
  property_list properties[SIDES];
  string_list protocols;
} member_lists;

typedef struct ivar_info {
  const char *name;
  const char *encoding;
  uint32_t offset, size;
  uint32_t padding; // unused bytes between the ivars before and this one
  // From the source, where there is one:
  const char *source_type;
  uint32_t bit_offset, bit_width;
} ivar_info;

typedef enum placement {
  PLACED_NOWHERE, // the category has nothing for this side
  PLACED_IN_RO,   // merged at link time
  PLACED_IN_RW_EXT,
  PLACED_WAITING, // until the class is realized, which in this run it never was
} placement;

// A method list that is searched before a class's own: a category's, or one added through the API.
typedef struct layer {
  category_info *category;
  const char *added_selector;
  size_t arrival;
  const category_info *hidden_by; // for an added method
} layer;

// A class or its metaclass.
typedef struct side_info {
  uint64_t address, ro_address;
  uint32_t flags;
  VECTOR(layer) layers; // in lookup order
  // From a run:
  VECTOR(layer) arrived;                 // the layers that it has had so far, oldest first
  const char *realized_by, *extended_by; // null if it never was
  uint64_t rw_bytes, rw_ext_bytes, cache_bytes, cache_capacity;
} side_info;

typedef enum class_origin {
  CLASS_IN_IMAGE,
  CLASS_EXTERNAL, // only named, by a category
  CLASS_CREATED,  // at run time
} class_origin;

struct class_info {
  const char *name;
  const char *superclass_name; // null for a root class
  class_info *superclass;      // null also if it is in none of the images; a run may change it
  const class_info *first_superclass; // from before a run changed it, or else null
  size_t id;                          // unique in the catalog
  bool is_orchards, is_changed_by_user;
  bool is_shown;
  bool is_context; // not shown, but a superclass of one that is
  class_origin origin;
  image_info *image;
  uint32_t instance_start, instance_size, tail_padding;
  VECTOR(ivar_info) ivars;
  member_lists members; // its own, without those of merged categories
  side_info sides[SIDES];
  const category_info *first_category;
  bool has_merged_categories;
  const char *eager_reason; // why it is realized at start-up; null for a lazy class
  uint64_t slide;           // of its ivars, in a run
  size_t visit;             // scratch, for walks up the hierarchy
  json_t *facts;            // the plugin's, for a source file
};

struct category_info {
  const char *name;
  const char *class_name;
  class_info *cls;
  image_info *image;
  size_t id; // unique in the catalog
  uint64_t address;
  uint32_t size;
  member_lists members;
  bool is_merged;
  bool is_orchards; // one of Orchard's own, which users' categories are meant to override
  placement placements[SIDES];
  size_t arrivals[SIDES]; // in a run, the number of the event that attached it
  json_t *facts;
};

typedef struct protocol_info {
  const char *name;
  uint64_t address;
  member_lists members;
  method_list optional_methods[SIDES];
} protocol_info;

// One +load method: the category's, or if that is null the class's own.
typedef struct load_method {
  const class_info *cls;
  const category_info *category;
} load_method;

// X(enumerator, name in reports)
#define METADATA_KINDS(X)                                                                          \
  X(METADATA_CLASSES, "class_t")                                                                   \
  X(METADATA_CLASS_ROS, "class_ro_t")                                                              \
  X(METADATA_METHODS, "method lists")                                                              \
  X(METADATA_IVARS, "ivar lists")                                                                  \
  X(METADATA_PROPERTIES, "property lists")                                                         \
  X(METADATA_CATEGORIES, "categories")                                                             \
  X(METADATA_PROTOCOLS, "protocols")                                                               \
  X(METADATA_REFERENCES, "references")                                                             \
  X(METADATA_STRINGS, "names and types")

#define METADATA_ENUMERATOR(enumerator, name) enumerator,
typedef enum metadata_kind {
  METADATA_KINDS(METADATA_ENUMERATOR) METADATA_KIND_COUNT
} metadata_kind;

extern const char *const metadata_kind_names[METADATA_KIND_COUNT];

// A record is dirty if the loader relocates a word of it or the runtime writes to it.
typedef struct footprint {
  uint64_t clean, dirty;
} footprint;

typedef enum image_kind { IMAGE_OBJECT, IMAGE_LIBRARY, IMAGE_PROGRAM } image_kind;

struct image_info {
  const char *path;
  image_kind kind;
  const char *architecture;
  bool has_objective_c;
  const char *soname; // or null
  string_list needed;
  VECTOR(class_info) classes;
  VECTOR(category_info) categories; // in order of attachment
  VECTOR(protocol_info) protocols;
  VECTOR(class_info *) nonlazy_classes;
  VECTOR(category_info *) nonlazy_categories;
  VECTOR(load_method) loads; // in the order of the calls
  footprint footprints[METADATA_KIND_COUNT];
  uint64_t relocations; // in the metadata
  json_t *facts;        // the plugin's, for a source file
  json_t *listing;      // the rewriter's, if it was asked for
};

// A selector that a class has more than once.
typedef struct definition {
  const category_info *category; // null for the class's own
  method_info *method;
} definition;

typedef struct conflict {
  const class_info *cls;
  side side;
  VECTOR(definition) definitions; // the winner first
  bool is_collision;              // two of them are users' categories
  bool types_differ;
} conflict;

typedef VECTOR(image_info *) image_list;
typedef VECTOR(class_info *) class_list;

// The classes that the reports are to show.
typedef struct selection {
  const char *pattern; // for the shell, or null
  bool all;            // Orchard's own too
} selection;

typedef struct catalog {
  image_list images;          // in load order
  class_list classes_by_name; // those in the images
  class_list other_classes;   // external or created
  VECTOR(conflict) conflicts;
  bool is_of_run;
  selection wanted;
} catalog;

// "program", "shared library" or "object file".
const char *image_kind_name(const image_info *image);

// "+[Shop(Sale) load]". The category may be null.
const char *method_title(side s, const char *class_name, const char *category_name,
                         const char *selector);

// The names of the RO_ flags that are set.
string_list ro_flag_names(uint32_t flags);

const char *declare_ivar(const ivar_info *ivar);
bool has_load(const member_lists *members);
const char *load_title(const load_method *load);
const char *laziness_reason(const class_info *cls);
const char *category_laziness(const category_info *category);

// An instance is a whole number of words.
static inline uint32_t allocated_size(const class_info *cls) {
  return (cls->instance_size + 7) & ~7U;
}

footprint total_footprint(const image_info *image);

#endif
