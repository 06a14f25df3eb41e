#include "link.h"
#include "frameworks.h"
#include "inputs.h"

#include <string.h>

// The folder with the variant of the libraries that suits this link.
static const char *library_folder(const command_t *command, const char *prefix) {
  const char *variant, *remedy = "utils/setup";
  if (is_cross(command)) {
    if (!after_prefix(command->target, "aarch64-") && !after_prefix(command->target, "arm64-"))
      fail("there is no runtime for the target '%s'", command->target);
    variant = "/orchard/aarch64";
    remedy = "utils/setup --aarch64";
  } else if (command->addressSanitizer) {
    variant = "/orchard/asan";
  } else if (command->threadSanitizer) {
    variant = "/orchard/tsan";
  } else {
    variant = "";
  }
  if (command->hardwareAddressSanitizer)
    fail("-fsanitize=hwaddress needs pointer bits that the runtime uses; use -fsanitize=address");
  if (command->memorySanitizer)
    fail("-fsanitize=memory would give false reports, as Orchard's libraries are not built for it; "
         "use valgrind");
  if (command->isStatic && (command->addressSanitizer || command->threadSanitizer))
    fail("a sanitizer cannot be used in a static link");
  const char *folder = format("%s/lib%s", prefix, variant);
  const char *runtime = format("%s/liborchard.%s", folder, command->isStatic ? "a" : "so");
  if (!exists(runtime))
    fail("this link needs %s, which `%s` builds", runtime, remedy);
  return folder;
}

static void append_linker_options(arguments_t *list, const command_t *command, const char *prefix) {
  if (!command->linker && command->lto)
    append(list, "-fuse-ld=lld");
  const char *linker = command->linker ? basename(command->linker) : command->lto ? "lld" : "bfd";
  bool isLLD = strstr(linker, "lld") != NULL;

  // Stock clang's class and category lists are reached only through __start_ and __stop_ symbols.
  if (isLLD)
    append(list, "-Wl,-z,nostart-stop-gc");
  if (isLLD && command->lto && !command->keepsCategories)
    append_for_linker(list, format("--load-pass-plugin=%s/lib/orchard/OrchardPasses.so", prefix));

  // What the build found out holds only for this machine's glibc.
  if (LIBC_READS_RELR && !is_cross(command) && !command->hasSysroot &&
      (isLLD || (BFD_WRITES_RELR && strstr(linker, "bfd"))))
    append(list, "-Wl,-z,pack-relative-relocs");
}

static void append_libraries(arguments_t *list, const command_t *command, const char *folder) {
  const char *extension = command->isStatic ? "a" : "so";
  append(list, "-Wl,--push-state,--no-whole-archive");
  if (!command->isStatic)
    append(list, "-Wl,-Bdynamic");

  if (!command->omitsFoundation)
    append_frameworks(list, command, folder);
  append(list, "-Wl,--as-needed");
  append_for_linker(list, format("%s/liborchard.%s", folder, extension));
  append(list, "-lm", "-Wl,--pop-state"); // on a Mac, libm is a part of libc
}

void append_link(arguments_t *list, const command_t *command, const char *prefix) {
  const char *folder = library_folder(command, prefix);
  // A build system may name the plain library and its folder. A sanitizer's must still be loaded.
  bool folderGoesFirst = command->addressSanitizer || command->threadSanitizer;
  const char *rpath = command->isStatic ? NULL : format("-rpath=%s", folder);

  append_linker_options(list, command, prefix);
  if (rpath && folderGoesFirst)
    append_for_linker(list, rpath);
  append_user_arguments(list, command);
  if (rpath && !folderGoesFirst)
    append_for_linker(list, rpath);
  append_for_linker(list, format("%s/orchard-image.o", folder));
  append_libraries(list, command, folder);
}
