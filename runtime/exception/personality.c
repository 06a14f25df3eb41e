// The unwinder walks the stack twice, and each time asks a frame's personality function what to do.
// The first walk only searches for a handler, so the stack is still whole if there is none. The
// second enters each frame's landing pad, to run its cleanups and at last the handler.
//
// Clang names one personality for Objective-C and for Objective-C++. A frame in an image with no
// C++ library is answered here. Any other may have C++ handlers, so its library answers for it.
#include "exception/handlers.h"
#include "exception/lsda.h"
#include "exception/terminate.h"
#include "exception/thrown.h"

// ---- Objective-C frames ----

// The selector of the first handler that takes the exception, or zero.
static int findHandler(call_site_t site, struct _Unwind_Exception *exception) {
  const objc_exception *thrown = thrown_find(exception);
  for (int selector; lsda_nextSelector(&site, &selector);) {
    if (selector <= 0)
      continue;
    const objc_typeinfo *type = lsda_type(&site, selector);
    if (!type || (thrown && thrown_matches(thrown, type)))
      return selector;
  }
  return 0;
}

static bool hasCleanup(call_site_t site) {
  if (!site.nextAction)
    return true;
  for (int selector; lsda_nextSelector(&site, &selector);)
    if (selector == 0)
      return true;
  return false;
}

// The program's matcher is asked only once, so the search leaves its choice in the exception.
// Another language's exception has no room for that, and no need.
static int *savedChoice(struct _Unwind_Exception *exception) {
  return thrown_find(exception) ? &cxa_exceptionOf(exception)->handlerSwitchValue : NULL;
}

static _Unwind_Reason_Code objcPersonality(_Unwind_Action actions,
                                           struct _Unwind_Exception *exception,
                                           struct _Unwind_Context *frame) {
  call_site_t site;
  if (!lsda_findCallSite(frame, &site))
    terminate_uncaught(exception);
  if (!site.landingPad)
    return _URC_CONTINUE_UNWIND;

  int *choice = savedChoice(exception);
  if (actions & _UA_SEARCH_PHASE) {
    int selector = findHandler(site, exception);
    if (choice)
      *choice = selector;
    return selector ? _URC_HANDLER_FOUND : _URC_CONTINUE_UNWIND;
  }

  // pthread_exit unwinds by force, with no search, and must still enter each @finally.
  int selector = 0;
  if (actions & (_UA_HANDLER_FRAME | _UA_FORCE_UNWIND))
    selector = choice ? *choice : findHandler(site, exception);
  if (!selector && !hasCleanup(site))
    return _URC_CONTINUE_UNWIND;
  _Unwind_SetGR(frame, __builtin_eh_return_data_regno(0), (uintptr_t)exception);
  _Unwind_SetGR(frame, __builtin_eh_return_data_regno(1), selector);
  _Unwind_SetIP(frame, site.landingPad);
  return _URC_INSTALL_CONTEXT;
}

// ---- Frames that may be Objective-C++ ----

static _Unwind_Reason_Code ask(const cxx_library_t *library, _Unwind_Action actions,
                               struct _Unwind_Exception *exception, struct _Unwind_Context *frame) {
  return library->personality(1, actions, exception->exception_class, exception, frame);
}

// A library matches only its own exceptions by type. So if the object was thrown for another
// library, or for none, this one is shown a new record of the same object.
static _Unwind_Reason_Code askAboutCopy(cxx_library_t *library, _Unwind_Action actions,
                                        struct _Unwind_Exception *original, id object,
                                        struct _Unwind_Context *frame) {
  terminate_watch(library);
  if (actions & _UA_SEARCH_PHASE) {
    objc_exception copy;
    thrown_init(&copy, object, library);
    return ask(library, actions, &copy.header.unwindHeader, frame);
  }
  // The handler gets the copy, and the original ends as if it had been caught.
  struct _Unwind_Exception *copy = &thrown_create(object, library)->header.unwindHeader;
  handlers_begin(original);
  handlers_end();
  ask(library, _UA_SEARCH_PHASE, copy, frame); // leaves its choice in the copy
  return ask(library, actions, copy, frame);
}

OBJC_VISIBLE _Unwind_Reason_Code __objc_personality_v0(int version, _Unwind_Action actions,
                                                       _Unwind_Exception_Class kind,
                                                       struct _Unwind_Exception *exception,
                                                       struct _Unwind_Context *frame) {
  (void)kind;
  if (version != 1)
    return _URC_FATAL_PHASE1_ERROR;
  cxx_library_t *library = cxxLibrary_ofCode((const void *)_Unwind_GetRegionStart(frame));
  if (!library)
    return objcPersonality(actions, exception, frame);

  const objc_exception *thrown = thrown_find(exception);
  bool typeMatters = actions & (_UA_SEARCH_PHASE | _UA_HANDLER_FRAME);
  if (thrown && typeMatters && !cxxLibrary_isThrowing(library, exception))
    return askAboutCopy(library, actions, exception, thrown->object, frame);
  return ask(library, actions, exception, frame);
}
