// What the AArch64 assembly files share.
// clang-format off

// For code that is only reached by a direct branch.
.macro LOCAL_ENTRY name, alignment=4
        .type \name, %function
        .p2align \alignment
\name:
        .cfi_startproc
.endm

// With branch target identification, an indirect call, or a jump through x16 or x17, may land only
// on `bti c`. Processors without it take that for a no-op.
.macro ENTRY name
        .globl \name
LOCAL_ENTRY \name, 6
        bti c
.endm

.macro END name
        .cfi_endproc
        .size \name, . - \name
.endm

// Tells the linker that this file has its landing pads and needs no executable stack. One file
// without these notes would take both protections from the whole program.
.macro NOTES
        .section .note.gnu.property, "a", %note
        .balign 8
        .long 4, 16, 5          // the sizes of the name and the rest; NT_GNU_PROPERTY_TYPE_0
        .asciz "GNU"
        .long 0xc0000000, 4     // GNU_PROPERTY_AARCH64_FEATURE_1_AND, and its size
        .long 7, 0              // BTI, pointer authentication and the guarded stack; padding
        .section .note.GNU-stack, "", %progbits
.endm
