// Which classes the reports show. By default those are the user's, and those of Orchard's that the
// user's code extends. A pattern or --all overrides that, and so does naming one of Orchard's
// libraries on the command line.
#include "model/catalog.h"

#include <fnmatch.h>

bool matches(const selection *wanted, const char *name) {
  return !wanted->pattern || fnmatch(wanted->pattern, name, 0) == 0;
}

bool is_wanted(const selection *wanted, const char *class_name, bool is_orchards) {
  return matches(wanted, class_name) && (!is_orchards || wanted->pattern || wanted->all);
}

static bool was_named(const catalog *all, const image_info *image) {
  return !all->is_of_run && image && image->kind != IMAGE_PROGRAM;
}

static void select_class(const catalog *all, class_info *cls) {
  bool is_background = cls->is_orchards && !cls->is_changed_by_user && !was_named(all, cls->image);
  cls->is_shown = is_wanted(&all->wanted, cls->name, is_background);
}

static void keep_superclasses(class_info *cls) {
  for (class_info *above = cls->superclass; above && !above->is_shown && !above->is_context;
       above = above->superclass)
    above->is_context = true;
}

void select_classes(catalog *all, selection wanted) {
  all->wanted = wanted;
  EACH (image, all->images)
    EACH (category, (*image)->categories)
      category->cls->is_changed_by_user |= !category->is_orchards;
  class_list lists[] = {all->classes_by_name, all->other_classes};
  size_t id = 0;
  for (size_t i = 0; i < LENGTH(lists); i++)
    EACH (cls, lists[i]) {
      (*cls)->id = id++;
      select_class(all, *cls);
    }
  for (size_t i = 0; i < LENGTH(lists); i++)
    EACH (cls, lists[i])
      if ((*cls)->is_shown)
        keep_superclasses(*cls);
}

bool is_protocol_shown(const catalog *all, const image_info *image, const char *name) {
  return is_wanted(&all->wanted, name, is_orchards_library(image) && !was_named(all, image));
}

bool is_conflict_shown(const catalog *all, const conflict *found) {
  bool is_orchards = true;
  EACH (one, found->definitions)
    is_orchards &= one->category ? one->category->is_orchards : found->cls->is_orchards;
  return found->cls->is_shown && (!is_orchards || all->wanted.all);
}

bool is_orchards_library(const image_info *image) {
  if (image->kind == IMAGE_PROGRAM)
    return false;
  // A library of the user's may have Orchard's archives in it, so one class does not settle it.
  EACH (cls, image->classes)
    if (!cls->is_orchards)
      return false;
  EACH (category, image->categories)
    if (!category->is_orchards)
      return false;
  return image->classes.count || image->categories.count;
}
