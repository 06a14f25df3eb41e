// objc_msgSend and its relatives for AArch64.
//
// A messenger finds the IMP and jumps to it with x0 to x8 and q0 to q7 untouched. A result in memory
// has its own register, x8, so there are no stret forms.
#include <orchard/abi.h>

// The frame of SAVE_CALL_JUMP, above the frame record.
#define SAVED_X0 16
#define SAVED_Q0 96
#define FRAME_SIZE 224

        .text

.macro ENTRY name
        .globl \name
        .type \name, %function
        .p2align 6
\name:
        .cfi_startproc
.endm

.macro END name
        .cfi_endproc
        .size \name, . - \name
.endm

// `pair` is stp or ldp, and `single` is str or ldr.
.macro MOVE_ARGUMENTS pair, single
        \pair x0, x1, [sp, #SAVED_X0]
        \pair x2, x3, [sp, #SAVED_X0 + 16]
        \pair x4, x5, [sp, #SAVED_X0 + 32]
        \pair x6, x7, [sp, #SAVED_X0 + 48]
        \single x8, [sp, #SAVED_X0 + 64]
        \pair q0, q1, [sp, #SAVED_Q0]
        \pair q2, q3, [sp, #SAVED_Q0 + 32]
        \pair q4, q5, [sp, #SAVED_Q0 + 64]
        \pair q6, q7, [sp, #SAVED_Q0 + 96]
.endm

// Calls function(message, false, x16) as messenger.h describes, and jumps where it says.
.macro SAVE_CALL_JUMP function
        stp x29, x30, [sp, #-FRAME_SIZE]!
        .cfi_def_cfa_offset FRAME_SIZE
        .cfi_offset x29, -FRAME_SIZE
        .cfi_offset x30, -FRAME_SIZE + 8
        mov x29, sp
        MOVE_ARGUMENTS stp, str

        add x0, sp, #SAVED_X0
        mov w1, #0
        mov x2, x16
        bl \function
        mov x17, x0
        mov x18, x1

        MOVE_ARGUMENTS ldp, ldr
        ldp x29, x30, [sp], #FRAME_SIZE
        .cfi_def_cfa_offset 0
        .cfi_restore x29
        .cfi_restore x30
        br x17
.endm

// With the class in x16: jumps to the cached IMP, or to the one that a lookup finds.
// A sanitizer does not see into assembly, so for one messenger_lookUp reads the cache.
.macro SEND
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
        ldur w9, [x1, #SELECTOR_HASH_OFFSET]
        add x10, x16, #CLASS_MASK_OFFSET
        ldar w10, [x10]
        ldr x11, [x16, #CLASS_BUCKETS_OFFSET] // what is read through it depends on it
        and w9, w9, w10
        add x11, x11, x9
1:      ldar x9, [x11]
        cmp x9, x1
        b.ne 2f
        ldr x17, [x11, #BUCKET_IMP_OFFSET]
        br x17
2:      add x11, x11, #BUCKET_SIZE
        cbnz x9, 1b
#endif
        SAVE_CALL_JUMP messenger_lookUp
.endm

ENTRY objc_msgSend
        cmp x0, #0
        b.le 8f
        ldr x16, [x0]
        and x16, x16, #ISA_MASK
4:      SEND
8:      b.eq 9f
        ubfx x9, x0, #60, #3
        ubfx x10, x0, #52, #8
        add x10, x10, #8
        cmp x9, #7
        csel x9, x10, x9, eq
        adrp x10, objc_tag_classes
        add x10, x10, :lo12:objc_tag_classes
        ldr x16, [x10, x9, lsl #3]
        cbnz x16, 4b
        b tagged_failUnregistered
9:      mov x1, #0
        .irp n, 0, 1, 2, 3
        movi v\n\().2d, #0
        .endr
        ret
END objc_msgSend

// x0 points at an objc_super.
ENTRY objc_msgSendSuper
        ldp x0, x16, [x0]
        SEND
END objc_msgSendSuper

ENTRY objc_msgSendSuper2
        ldp x0, x16, [x0]
        ldr x16, [x16, #CLASS_SUPERCLASS_OFFSET]
        SEND
END objc_msgSendSuper2

ENTRY _objc_msgForward
        adrp x17, forwardHandler
        ldr x17, [x17, :lo12:forwardHandler]
        cbz x17, 1f
        br x17
1:      SAVE_CALL_JUMP messenger_forward
END _objc_msgForward

ENTRY method_invoke
        SAVE_CALL_JUMP messenger_invoke
END method_invoke

// Every processor has the same argument registers, so there is nothing to find out.
        .hidden messenger_setUp
ENTRY messenger_setUp
        ret
END messenger_setUp

        .section .note.GNU-stack, "", %progbits
