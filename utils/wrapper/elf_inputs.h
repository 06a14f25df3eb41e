// What the wrapper needs to know of a linker input's ELF contents. A file that cannot be read, or
// is not ELF, is left for the linker to report.
#ifndef ORCHARD_WRAPPER_ELF_INPUTS_H
#define ORCHARD_WRAPPER_ELF_INPUTS_H

#include <stdbool.h>

// Whether it is a shared library with a class or a category. Those can be used with no symbol: by
// name, or by a message.
bool is_objc_shared_library(const char *path);

// Selectors, protocols and block helpers are hidden symbols in COMDAT groups, of which the linker
// keeps one copy. GNU `objcopy --localize-hidden` makes the symbols local but leaves the groups, so
// the linker would throw away the only copy that the object can reach. For such an object or
// archive, this returns a temporary copy whose groups are all kept; otherwise it returns `path`.
const char *with_localized_groups_kept(const char *path);

#endif
