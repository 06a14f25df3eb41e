#include "invocation/result_register.h"

#include <stddef.h>

#ifdef __aarch64__

// In both trampolines x18 is the static chain register, and "hint #34" is BTI's landing pad.
_Static_assert(offsetof(receiver_t, closure.tramp) == 0 &&
                   offsetof(receiver_t, resultRegister) == 24,
               "saveResultRegister has these offsets");

__attribute__((naked)) static void saveResultRegister(void) {
  __asm__("hint #34\n str x8, [x18, #24]\n ldr x16, [x18]\n br x16");
}

// The chain points to the function and to the value for x8.
__attribute__((naked)) static void loadResultRegister(void) {
  __asm__("hint #34\n ldp x16, x8, [x18]\n br x16");
}

IMP resultRegister_entry(const receiver_t *receiver) {
  (void)receiver;
  return saveResultRegister;
}

void resultRegister_call(ffi_cif *cif, void (*function)(void), void *result, void **arguments,
                         void *resultRegister) {
  void *chain[] = {(void *)function, resultRegister};
  ffi_call_go(cif, loadResultRegister, result, arguments, (void *)chain);
}

#else

IMP resultRegister_entry(const receiver_t *receiver) { return (IMP)receiver->closure.tramp; }

void resultRegister_call(ffi_cif *cif, void (*function)(void), void *result, void **arguments,
                         void *resultRegister) {
  (void)resultRegister;
  ffi_call(cif, function, result, arguments);
}

#endif
