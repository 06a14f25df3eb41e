// What the x86-64 assembly files share.
// clang-format off

// With CET's branch tracking, an indirect call or jump may land only on endbr64. Processors without
// it take that for a no-op.
.macro ENTRY name, alignment=6
        .globl \name
        .type \name, @function
        .p2align \alignment
\name:
        .cfi_startproc
        endbr64
.endm

// For code that is only reached by a direct jump or call.
.macro LOCAL_ENTRY name
        .type \name, @function
        .p2align 4
\name:
        .cfi_startproc
.endm

.macro END name
        .cfi_endproc
        .size \name, . - \name
.endm

// Tells the linker that this file is fit for CET and needs no executable stack. One file without
// these notes would take both protections from the whole program.
.macro NOTES
        .section .note.gnu.property, "a", @note
        .balign 8
        .long 4, 16, 5          // the sizes of the name and the rest; NT_GNU_PROPERTY_TYPE_0
        .asciz "GNU"
        .long 0xc0000002, 4     // GNU_PROPERTY_X86_FEATURE_1_AND, and its size
        .long 3, 0              // branch tracking and the shadow stack; padding
        .section .note.GNU-stack, "", @progbits
.endm
