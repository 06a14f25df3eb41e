#include "exception/thrown.h"

#include "class/registry.h"
#include "support/memory.h"
#include "support/report.h"

#include <objc/objc-exception.h>

// ---- Types ----

static bool catches(const objc_typeinfo *handler, const objc_typeinfo *type, void **caught);
static bool answerNo(void) { return false; }

// A C++ library knows nothing of classes. It asks a handler's type whether it takes an exception,
// through this table.
OBJC_VISIBLE const type_info_vtable_t objc_ehtype_vtable = {
    .functions = {{answerNo, answerNo}, answerNo, answerNo, catches, answerNo}};

OBJC_VISIBLE const objc_typeinfo OBJC_EHTYPE_id = {&objc_ehtype_vtable.functions, "id", Nil};

static bool isObjCType(const objc_typeinfo *type) {
  return type && type->vtable->doCatch == catches;
}

static int matchSubclasses(Class catchClass, id exception) {
  return class_inheritsFrom(object_getClass(exception), catchClass);
}

static objc_exception_matcher matcher = matchSubclasses;

objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher hook) {
  return __atomic_exchange_n(&matcher, hook ? hook : matchSubclasses, __ATOMIC_ACQ_REL);
}

static bool isMissing(Class cls) {
  if (!cls || class_rw(cls))
    return !cls;
  WITH_LOCK(&runtimeLock);
  return !remapClass(cls);
}

bool thrown_matches(const objc_exception *thrown, const objc_typeinfo *handler) {
  if (!isObjCType(handler))
    return false;
  bool matches = handler == &OBJC_EHTYPE_id ||
                 (!isMissing(handler->cls) && load_acquire(&matcher)(handler->cls, thrown->object));
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: %scatch(%s)", matches ? "" : "skipping ", handler->name);
  return matches;
}

static bool catches(const objc_typeinfo *handler, const objc_typeinfo *type, void **caught) {
  if (!isObjCType(type))
    return false;
  const objc_exception *thrown =
      (const objc_exception *)((const char *)type - offsetof(objc_exception, type));
  if (!thrown_matches(thrown, handler))
    return false;
  *caught = thrown->object;
  return true;
}

// ---- Records ----

static objc_exception *recordOfValue(void *value) {
  return (objc_exception *)((cxa_exception_t *)value - 1);
}

// A C++ library that drops the last reference calls this, and then frees the record itself.
static void releaseObject(void *value) {
  const objc_exception *thrown = recordOfValue(value);
  if (options.printExceptions)
    _objc_inform("EXCEPTIONS: releasing completed exception %p (object %p, a %s)",
                 (const void *)thrown, (void *)thrown->object, object_getClassName(thrown->object));
  objc_release(thrown->object);
}

// What _Unwind_DeleteException calls. A std::exception_ptr may hold another reference.
static void dropReference(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception) {
  (void)reason;
  cxa_exception_t *header = cxa_exceptionOf(exception);
  bool wasLast = exception->exception_class == KIND_LIBCXXABI
                     ? !__atomic_sub_fetch(&header->libcxxabiReferences, 1, __ATOMIC_ACQ_REL)
                     : !__atomic_sub_fetch(&header->libstdcxxReferences, 1, __ATOMIC_ACQ_REL);
  if (!wasLast)
    return;
  releaseObject(header + 1);
  free(header);
}

void thrown_init(objc_exception *thrown, id object, const cxx_library_t *library) {
  Class cls = object_getClass(object);
  *thrown = (objc_exception){
      .header = {.libstdcxxReferences = 1,
                 .libcxxabiReferences = 1,
                 .exceptionType = &thrown->type,
                 .exceptionDestructor = releaseObject,
                 .unwindHeader = {.exception_class = library ? library->kind : KIND_ORCHARD,
                                  .exception_cleanup = dropReference}},
      .object = object,
      .type = {&thrown->vtable.functions, cls ? class_name(cls) : "nil", cls},
      .vtable = objc_ehtype_vtable,
  };
  if (!library)
    return;
  // To match a C++ handler, a library asks what kind of type_info was thrown. The answer has to be
  // an object of that library's, which is why each record has its own vtable.
  thrown->vtable.dynamicType = library->typeidOfTypeInfo;
  thrown->header.unexpectedHandler = library->terminate;
  thrown->header.terminateHandler = library->getTerminate();
}

objc_exception *thrown_create(id object, const cxx_library_t *library) {
  objc_exception *thrown = allocate(sizeof *thrown);
  objc_retain(object);
  thrown_init(thrown, object, library);
  if (library)
    library->getGlobals()->uncaughtExceptions++;
  return thrown;
}

objc_exception *thrown_find(struct _Unwind_Exception *exception) {
  objc_exception *thrown;
  switch (exception->exception_class) {
  case KIND_ORCHARD:
  case KIND_LIBSTDCXX:
  case KIND_LIBCXXABI:
    thrown = (objc_exception *)cxa_exceptionOf(exception);
    break;
  case KIND_LIBSTDCXX | KIND_DEPENDENT:
    thrown = recordOfValue(cxa_exceptionOf(exception)->libstdcxxOriginal);
    break;
  case KIND_LIBCXXABI | KIND_DEPENDENT:
    thrown = recordOfValue(cxa_exceptionOf(exception)->libcxxabiOriginal);
    break;
  default:
    return NULL;
  }
  return thrown->header.exceptionDestructor == releaseObject ? thrown : NULL;
}
