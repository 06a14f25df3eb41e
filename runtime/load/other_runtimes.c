#include "load/other_runtimes.h"

#include "load/discover.h"
#include "support/dynamic_section.h"
#include "support/report.h"

#include <dlfcn.h>
#include <link.h>

static bool needsLibrary(const struct link_map *image, const char *name) {
  DYNAMIC_FOR_EACH_NAME (needed, dynamic_ofLinkMap(image), DT_NEEDED)
    if (!strcmp(needed, name))
      return true;
  return false;
}

// The image to blame for a module. The other runtime's own library has classes too, and its
// constructor runs first. The user can do nothing about that one, so name the image that needs it.
static const char *culprit(const void *module) {
  const char *name = nameOfImageAt(module);
  struct dl_find_object object;
  bool isRuntime = !strncmp(basename(name), "libobjc.", strlen("libobjc."));
  if (isRuntime && _dl_find_object((void *)module, &object) == 0)
    for (const struct link_map *image = object.dlfo_link_map; image; image = image->l_prev)
      if (needsLibrary(image, basename(name)))
        return nameOfImageAt(image->l_ld);
  return name;
}

// The constructors of such code call these two, where Orchard's call orchard_image_init.
void __objc_exec_class(void *module) {
  _objc_fatal("%s was compiled for GCC's or ObjFW's Objective-C runtime, which cannot be used "
              "together with Orchard. Recompile it with orchard-clang.",
              culprit(module));
}

void __objc_load(void *module) {
  _objc_fatal("%s was compiled for GNUstep's Objective-C runtime, which cannot be used together "
              "with Orchard. Recompile it with orchard-clang.",
              culprit(module));
}

void refuseEarlierRuntime(void) {
#ifndef ORCHARD_STATIC
  const void *ours[] = {(const void *)__objc_exec_class, (const void *)__objc_load};
  const void *first[] = {dlsym(RTLD_DEFAULT, "__objc_exec_class"),
                         dlsym(RTLD_DEFAULT, "__objc_load")};
  for (size_t i = 0; i < COUNT_OF(ours); i++)
    if (first[i] && first[i] != ours[i])
      _objc_fatal("%s holds another Objective-C runtime, such as GCC's, which cannot be used "
                  "together with Orchard. Recompile what needs it with orchard-clang.",
                  nameOfImageAt(first[i]));
#endif
}
