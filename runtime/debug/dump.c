// <orchard/debug.h>.
#include "class/cache.h"
#include "class/category.h"
#include "class/method_list.h"
#include "class/protocol.h"
#include "class/registry.h"

#include <orchard/debug.h>

static orchard_state stateOf(Class cls) {
  if (!cls)
    return ORCHARD_CLASS_ABSENT;
  if (!class_rw(cls))
    return ORCHARD_CLASS_UNREALIZED;
  return class_ext(cls) ? ORCHARD_CLASS_EXTENDED : ORCHARD_CLASS_REALIZED;
}

orchard_state orchard_class_state(const char *name) {
  WITH_LOCK(&runtimeLock);
  return stateOf(name ? registry_find(name) : Nil);
}

static void printMethods(Class cls, const void *list, FILE *out) {
  for (uint32_t i = 0; i < list_count(list); i++) {
    Method method = list_handle(list, i);
    fprintf(out, "      %c%s  %s  %p\n", class_sign(cls), method_name(method), method_types(method),
            (void *)method_imp(method));
  }
}

static void printProperties(Class cls, const void *list, FILE *out) {
  (void)cls;
  for (uint32_t i = 0; i < list_count(list); i++) {
    property_t property = property_read(list_handle(list, i));
    fprintf(out, "      %s  %s\n", property.name, property.attributes);
  }
}

static void printProtocols(Class cls, const void *list, FILE *out) {
  (void)cls;
  for (size_t i = 0; i < protocolList_count(list); i++)
    fprintf(out, "      <%s>\n", protocolList_at(list, i)->name);
}

static void printLists(Class cls, const char *title, list_array_t lists,
                       void (*print)(Class, const void *, FILE *), FILE *out) {
  for (uint32_t i = 0; i < lists.count; i++) {
    if (lists.count > 1)
      fprintf(out, "    %s, list %u of %u\n", title, i + 1, lists.count);
    else
      fprintf(out, "    %s\n", title);
    print(cls, listArray_at(&lists, i), out);
  }
}

static void printRo(Class cls, FILE *out) {
  class_ro_t ro = class_ro(cls);
  fprintf(out, "  class_ro_t %p: flags %#x, instanceStart %u, instanceSize %u\n",
          class_roAddress(cls), ro.flags, ro.instanceStart, ro.instanceSize);
  if (ro.ivars)
    fputs("    ivars\n", out);
  for (uint32_t i = 0; i < list_count(ro.ivars); i++) {
    ivar_t ivar = ivar_read(list_handle(ro.ivars, i));
    if (ivar.offset)
      fprintf(out, "      %s  %s  offset %d, size %u\n", ivar.name ? ivar.name : "(unnamed)",
              ivar.type, *ivar.offset, ivar.size);
  }
  printLists(cls, "baseMethods", listArray_of(ro.baseMethods), printMethods, out);
  printLists(cls, "baseProperties", listArray_of(ro.baseProperties), printProperties, out);
  printLists(cls, "baseProtocols", listArray_of(ro.baseProtocols), printProtocols, out);
}

static const char *nameOrNone(Class cls) { return cls ? class_name(cls) : "none"; }

static void printRw(Class cls, FILE *out) {
  const class_rw_t *rw = class_rw(cls);
  if (rw)
    fprintf(out, "  class_rw_t %p: %s, firstSubclass %s, nextSiblingClass %s\n", (const void *)rw,
            class_isInitialized(cls) ? "initialized" : "not initialized",
            nameOrNone(rw->firstSubclass), nameOrNone(rw->nextSiblingClass));
  else
    fputs("  class_rw_t: none (not realized)\n", out);
  for (const unattached_t *waiting = unattachedCategories_get(cls); waiting;
       waiting = waiting->older)
    fprintf(out, "    category %s is waiting\n", waiting->category->name);
}

static void printExt(Class cls, FILE *out) {
  const class_rw_ext_t *ext = class_ext(cls);
  if (!ext) {
    fputs("  class_rw_ext_t: none\n", out);
    return;
  }
  fprintf(out, "  class_rw_ext_t %p: version %d\n", (const void *)ext, ext->version);
  printLists(cls, "methods", ext->methods, printMethods, out);
  printLists(cls, "properties", ext->properties, printProperties, out);
  printLists(cls, "protocols", ext->protocols, printProtocols, out);
}

static void printCache(Class cls, FILE *out) {
  uint32_t capacity = cache_capacity(cls);
  if (capacity == 0) {
    fputs("  cache: empty\n", out);
    return;
  }
  fprintf(out, "  cache %p: %u buckets\n", (void *)cls->cache.buckets, capacity);
  for (uint32_t i = 0; i < capacity + CACHE_TAIL; i++) {
    bucket_t bucket = cls->cache.buckets[i];
    const char *name = (const char *)(bucket.key & ~KEY_STATE);
    if (bucket.key & (KEY_STALE | KEY_MISSING))
      fprintf(out, "    [%u] %s  (%s)\n", i, name,
              bucket.key & KEY_STALE ? "invalidated" : "no such method");
    else if (bucket.key)
      fprintf(out, "    [%u] %s  %p\n", i, name, (void *)bucket.imp);
  }
}

static void printClass(Class cls, FILE *out) {
  fprintf(out, "%s %s %p: superclass %s\n", class_isMeta(cls) ? "metaclass" : "class",
          class_name(cls), (void *)cls, nameOrNone(cls->superclass));
  printRo(cls, out);
  printRw(cls, out);
  printExt(cls, out);
  printCache(cls, out);
}

static void describe(const char *name, FILE *out) {
  WITH_LOCK(&runtimeLock);
  Class cls = name ? registry_find(name) : Nil;
  if (!cls) {
    fprintf(out, "no class is named %s\n", name ? name : "(null)");
    return;
  }
  printClass(cls, out);
  printClass(cls->isa, out);
}

// By way of memory: writing to the caller's stream may block or run its code, so not under the
// lock.
void orchard_class_dump(const char *name, FILE *out) {
  char *text = NULL;
  size_t length = 0;
  FILE *memory = open_memstream(&text, &length);
  if (!memory)
    return;
  describe(name, memory);
  fclose(memory);
  fwrite(text, 1, length, out);
  free(text);
}
