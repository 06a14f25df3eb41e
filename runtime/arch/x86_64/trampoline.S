// The code of a block's IMP. It is data here: trampoline.c copies it, and puts the block
// TRAMPOLINE_DISTANCE bytes after each copy.
#include "arch/x86_64/asm.h"
#include "blocks/trampoline.h"

// The block takes the receiver's place, and the receiver the selector's.
.macro TEMPLATE name, self, sel
        .globl \name
        .hidden \name
        .balign TRAMPOLINE_SIZE
\name:
1:      endbr64
        mov \self, \sel
        mov 1b + TRAMPOLINE_DISTANCE(%rip), \self
        jmp *BLOCK_INVOKE_OFFSET(\self)
        .balign TRAMPOLINE_SIZE, 0xcc
.endm

        .section .rodata
TEMPLATE trampolineCode, %rdi, %rsi
TEMPLATE trampolineCode_stret, %rsi, %rdx

NOTES
