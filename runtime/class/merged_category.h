// Categories that the linker has merged into their class's own lists (see merged_category_t).
//
// They need no attaching, and the class needs no class_rw_ext_t. But if some other category is
// attached first, its lists go in front of the class's, and would hide the methods of merged
// categories that were loaded after it. Then the merge is undone, and they attach like any other.
#ifndef ORCHARD_CLASS_MERGED_CATEGORY_H
#define ORCHARD_CLASS_MERGED_CATEGORY_H

#include "class/class.h"

// Needs runtimeLock. For categories that are about to be attached, in order of loading. Returns how
// many at the start are in place already, and undoes the merge if any of the rest is a merged one.
size_t reconcileMergedCategories(Class cls, const category_t *const *categories, size_t count);

#endif
