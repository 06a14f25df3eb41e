// The code of a block's IMP. It is data here: trampoline.c copies it, and puts the block
// TRAMPOLINE_DISTANCE bytes after each copy.
#include "arch/aarch64/asm.h"
#include "blocks/trampoline.h"

        .section .rodata
        .globl trampolineCode
        .hidden trampolineCode
        .balign TRAMPOLINE_SIZE
// The block takes the receiver's place, and the receiver the selector's.
trampolineCode:
1:      bti c
        mov x1, x0
        ldr x0, 1b + TRAMPOLINE_DISTANCE
        ldr x17, [x0, #BLOCK_INVOKE_OFFSET]
        br x17
        .balign TRAMPOLINE_SIZE, 0

NOTES
