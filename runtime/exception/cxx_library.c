#include "exception/cxx_library.h"

#include "exception/private_unwinder.h"
#include "support/memory.h"

#include <dlfcn.h>
#include <link.h>
#include <orchard/abi-cxx.h>

typedef struct cxx_user_t {
  const struct link_map *image;
  cxx_library_t *library; // or null
  const struct cxx_user_t *next;
} cxx_user_t;

static cxx_library_t *libraries;
static const cxx_user_t *users;

// Unlike dladdr, _dl_find_object takes no lock.
static const struct link_map *imageAt(const void *address) {
  struct dl_find_object found;
  return _dl_find_object((void *)address, &found) == 0 ? found.dlfo_link_map : NULL;
}

static const cxx_user_t *findUser(const struct link_map *image) {
  const cxx_user_t *user = load_acquire(&users);
  while (user && user->image != image)
    user = user->next;
  return user;
}

cxx_library_t *cxxLibrary_first(void) { return load_acquire(&libraries); }

cxx_library_t *cxxLibrary_ofCode(const void *address) {
  if (!cxxLibrary_first())
    return NULL;
  const cxx_user_t *user = findUser(imageAt(address));
  if (user)
    return user->library;
  // A +load can call into an image whose constructors have yet to run. That image was loaded along
  // with the newest one that is known, so it most likely has the same library.
  user = load_acquire(&users);
  return user && user->library ? user->library : cxxLibrary_first();
}

bool cxxLibrary_isThrowing(const cxx_library_t *library,
                           const struct _Unwind_Exception *exception) {
  return (exception->exception_class | KIND_DEPENDENT) == (library->kind | KIND_DEPENDENT) &&
         library->getGlobals()->uncaughtExceptions > 0;
}

struct _Unwind_Exception *cxxLibrary_caught(const cxx_library_t *library) {
  char *caught = library->getGlobals()->caughtExceptions;
  if (!caught)
    return NULL;
  if (library->kind == KIND_LIBSTDCXX)
    caught -= offsetof(cxa_exception_t, exceptionType);
  return &((cxa_exception_t *)caught)->unwindHeader;
}

// ---- Learning of them ----

static cxx_library_t *addLibrary(const cxx_record_t *record) {
#define RETURN_IF_MISSING(field, symbol)                                                           \
  if (!record->field)                                                                              \
    return NULL;
  ORCHARD_CXX_REQUIRED_SYMBOLS(RETURN_IF_MISSING)

  cxx_library_t **end = &libraries;
  for (; *end; end = &(*end)->next)
    if ((void *)(*end)->getGlobals == record->getGlobals)
      return *end;

  cxx_library_t *library = allocateZeroed(sizeof *library);
#define COPY_FIELD(field, symbol) library->field = (__typeof__(library->field))record->field;
  ORCHARD_CXX_REQUIRED_SYMBOLS(COPY_FIELD)
  // With both libraries loaded, an image may see libc++abi's own symbol and yet call libstdc++.
  bool isLibcxxabi =
      record->onlyInLibcxxabi && imageAt(record->onlyInLibcxxabi) == imageAt(record->getGlobals);
  library->kind = isLibcxxabi ? KIND_LIBCXXABI : KIND_LIBSTDCXX;
#ifndef ORCHARD_STATIC
  library->mayHideUnwinder = !*imageAt(record->getGlobals)->l_name; // it is in the program itself
#endif
  store_release(end, library);
  return library;
}

static void addUser(const struct link_map *image, const cxx_record_t *record) {
  unwinder_prepare((__typeof__(_Unwind_Backtrace) *)record->backtrace);
  cxx_user_t *user = allocateZeroed(sizeof *user);
  *user = (cxx_user_t){image, addLibrary(record), users};
  store_release(&users, user);
}

void orchard_cxx_init(const cxx_record_t *record) { addUser(imageAt(record), record); }

void cxxLibrary_findForImage(const void *address) {
#ifdef ORCHARD_STATIC
  (void)address; // the one image has the runtime's own record
#else
  const struct link_map *image = imageAt(address);
  if (findUser(image))
    return;
  // The loader looks among the program's libraries first, and then among the image's.
  void *scope = dlopen(NULL, RTLD_LAZY);
  if (*image->l_name && !dlsym(scope, "__cxa_get_globals"))
    scope = dlopen(image->l_name, RTLD_LAZY | RTLD_NOLOAD);
  cxx_record_t record;
#define LOOK_UP(field, symbol) record.field = dlsym(scope, symbol);
  ORCHARD_CXX_SYMBOLS(LOOK_UP)
  dlerror(); // the program must not see a failed look-up of ours
  addUser(image, &record);
#endif
}
