#include "object/hooks.h"

#include "invocation/forward.h"
#include "support/raise.h"
#include <objc/objc-exception.h>
#include <objc/runtime.h>
#include <orchard/abi.h>

const char orchard_foundation = 0;

static void raiseMutation(id collection) {
  raiseFormat(NSGenericException, @"*** Collection <%s: %p> was mutated while being enumerated.",
              object_getClassName(collection), collection);
}

// All of the library's start-up. In a static link it must precede the program's +load methods, and
// so the registration of any class: it can send no message.
__attribute__((constructor(IMAGE_INIT_PRIORITY - 1))) static void installHooks(void) {
  orchard_set_forward_hook(forwardAsInvocation);
  objc_setExceptionPreprocessor(exception_noteThrow);
  objc_setUncaughtExceptionHandler(exception_reportUncaught);
  objc_setEnumerationMutationHandler(raiseMutation);
}
