// Joins images as the runtime would on loading them: superclasses, which categories attach where,
// which classes cannot stay lazy, and the order of +load.
#ifndef INSPECT_MODEL_CATALOG_H
#define INSPECT_MODEL_CATALOG_H

#include "model/model.h"

// Each image comes after the libraries that it needs, taken in the order it was linked with them.
// Object files come after libraries. Otherwise the given order stands.
image_list in_load_order(image_list images);

catalog *link_images(image_list images);

// The class of that name in `preferred`, or else the first one loaded, or else null.
class_info *find_class(const catalog *all, const char *name, const image_info *preferred);

// Puts each side's layers in lookup order, marks hidden methods and lists the conflicts.
void resolve_lookups(catalog *all);

// ---- What the reports show ----

// Numbers the classes, and decides which are shown.
void select_classes(catalog *all, selection wanted);

bool matches(const selection *wanted, const char *name);
bool is_wanted(const selection *wanted, const char *class_name, bool is_orchards);
bool is_protocol_shown(const catalog *all, const image_info *image, const char *name);
bool is_conflict_shown(const catalog *all, const conflict *found);
bool is_orchards_library(const image_info *image);

#endif
