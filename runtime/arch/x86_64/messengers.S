// objc_msgSend and its relatives for x86-64.
//
// A messenger finds the IMP and jumps to it with the arguments untouched, so it may use only r10
// and r11. (al counts the vector arguments of a variadic call.) In the stret forms the first
// register holds the result's address, which moves the receiver and the selector up by one.
#include <orchard/abi.h>

// The frame of SAVE_CALL_JUMP, below rbp. The argument registers are in their order of use.
#define SAVED_RDI (-64)
#define SAVED_RSI (-56)
#define SAVED_RDX (-48)
#define SAVED_RCX (-40)
#define SAVED_R8 (-32)
#define SAVED_R9 (-24)
#define SAVED_RAX (-16)
#define SAVED_WIDE (-8) // whether the vectors were saved with xsave
// Below those, aligned to 64 bytes: xmm0 to xmm7, or an xsave area up to the end of zmm15.
#define XSAVE_HEADER 512
#define VECTOR_AREA 1664
// xsave components: the upper halves of ymm and of zmm, and with them xmm.
#define UPPER_HALVES 0x44
#define ALL_VECTORS 0x46

        .text

.macro ENTRY name
        .globl \name
        .type \name, @function
        .p2align 6
\name:
        .cfi_startproc
.endm

.macro END name
        .cfi_endproc
        .size \name, . - \name
.endm

// Calls function(message, stret, r10) as messenger.h describes, and jumps where it says.
.macro SAVE_CALL_JUMP function, stret
        push %rbp
        .cfi_adjust_cfa_offset 8
        .cfi_offset %rbp, -16
        mov %rsp, %rbp
        .cfi_def_cfa_register %rbp
        sub $(64 + VECTOR_AREA), %rsp
        and $-64, %rsp
        mov %rdi, SAVED_RDI(%rbp)
        mov %rsi, SAVED_RSI(%rbp)
        mov %rdx, SAVED_RDX(%rbp)
        mov %rcx, SAVED_RCX(%rbp)
        mov %r8, SAVED_R8(%rbp)
        mov %r9, SAVED_R9(%rbp)
        mov %rax, SAVED_RAX(%rbp)
        mov %rsp, %rdi
        call saveVectors
        mov %eax, SAVED_WIDE(%rbp)

        lea (SAVED_RDI + 8 * \stret)(%rbp), %rdi
        mov $\stret, %esi
        mov %r10, %rdx
        call \function
        mov %rax, %r11
        mov %rdx, %r10

        mov %rsp, %rdi
        mov SAVED_WIDE(%rbp), %eax
        call restoreVectors
        mov SAVED_RDI(%rbp), %rdi
        mov SAVED_RSI(%rbp), %rsi
        mov SAVED_RDX(%rbp), %rdx
        mov SAVED_RCX(%rbp), %rcx
        mov SAVED_R8(%rbp), %r8
        mov SAVED_R9(%rbp), %r9
        mov SAVED_RAX(%rbp), %rax
        leave
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbp
        jmp *%r11
.endm

// Saves the vector registers at rdi, and returns in eax whether it used xsave. That is slow, so it
// is used only while some upper half may hold an argument.
        .type saveVectors, @function
saveVectors:
        .cfi_startproc
        mov wideVectorCheck(%rip), %ecx
        cmp $1, %ecx
        jb 1f
        ja 2f
        xgetbv // with ecx = 1: the components that are in use
        test $UPPER_HALVES, %al
        jnz 2f
1:      .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        movaps %xmm\n, 16 * \n(%rdi)
        .endr
        xor %eax, %eax
        ret
2:      xor %edx, %edx
        .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        mov %rdx, (XSAVE_HEADER + 8 * \n)(%rdi) // xsave leaves most of it; xrstor wants zeros
        .endr
        mov $ALL_VECTORS, %eax
        xsave (%rdi)
        ret
END saveVectors

        .type restoreVectors, @function
restoreVectors:
        .cfi_startproc
        test %eax, %eax
        jnz 1f
        .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        movaps 16 * \n(%rdi), %xmm\n
        .endr
        ret
1:      xor %edx, %edx
        xrstor (%rdi)
        ret
END restoreVectors

// With the class in r10: jumps to the cached IMP, or to the one that a lookup finds.
// A sanitizer does not see into assembly, so for one messenger_lookUp reads the cache.
.macro SEND sel, stret
#if !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer)
        mov SELECTOR_HASH_OFFSET(\sel), %r11d
        and CLASS_MASK_OFFSET(%r10), %r11d
        add CLASS_BUCKETS_OFFSET(%r10), %r11
        cmp (%r11), \sel
        jne 2f
1:      jmp *BUCKET_IMP_OFFSET(%r11)
2:      cmpq $0, (%r11)
        je 3f
        add $BUCKET_SIZE, %r11
        cmp (%r11), \sel
        je 1b
        jmp 2b
#endif
3:      SAVE_CALL_JUMP messenger_lookUp, \stret
.endm

// `x87` is the number of long doubles that a message to nil leaves on the x87 stack.
.macro MESSENGER name, self, sel, stret, x87=0
ENTRY \name
        test \self, \self
        jle 8f
        movabs $ISA_MASK, %r10
        and (\self), %r10
4:      SEND \sel, \stret
8:      jz 9f
        mov \self, %r11
        shr $60, %r11
        and $7, %r11d
        cmp $7, %r11d
        jne 5f
        mov \self, %r11
        shr $52, %r11
        movzbl %r11b, %r11d
        add $8, %r11d
5:      lea objc_tag_classes(%rip), %r10
        mov (%r10, %r11, 8), %r10
        test %r10, %r10
        jnz 4b
        mov \self, %rdi
        jmp tagged_failUnregistered
9:
.if \stret
        mov %rdi, %rax
.else
        .rept \x87
        fldz
        .endr
        xor %eax, %eax
        xor %edx, %edx
        xorps %xmm0, %xmm0
        xorps %xmm1, %xmm1
.endif
        ret
END \name
.endm

// The receiver's register points at an objc_super. `above` starts the search above its class.
.macro SUPER_MESSENGER name, self, sel, stret, above
ENTRY \name
        mov 8(\self), %r10
        mov (\self), \self
.if \above
        mov CLASS_SUPERCLASS_OFFSET(%r10), %r10
.endif
        SEND \sel, \stret
END \name
.endm

.macro FORWARDER name, handler, stret
ENTRY \name
        mov \handler(%rip), %r11
        test %r11, %r11
        jz 1f
        jmp *%r11
1:      SAVE_CALL_JUMP messenger_forward, \stret
END \name
.endm

.macro INVOKER name, stret
ENTRY \name
        SAVE_CALL_JUMP messenger_invoke, \stret
END \name
.endm

MESSENGER objc_msgSend, %rdi, %rsi, 0
MESSENGER objc_msgSend_fpret, %rdi, %rsi, 0, 1
MESSENGER objc_msgSend_fp2ret, %rdi, %rsi, 0, 2
MESSENGER objc_msgSend_stret, %rsi, %rdx, 1

SUPER_MESSENGER objc_msgSendSuper, %rdi, %rsi, 0, 0
SUPER_MESSENGER objc_msgSendSuper2, %rdi, %rsi, 0, 1
SUPER_MESSENGER objc_msgSendSuper_stret, %rsi, %rdx, 1, 0
SUPER_MESSENGER objc_msgSendSuper2_stret, %rsi, %rdx, 1, 1

FORWARDER _objc_msgForward, forwardHandler, 0
FORWARDER _objc_msgForward_stret, forwardStretHandler, 1

INVOKER method_invoke, 0
INVOKER method_invoke_stret, 1

        .section .note.GNU-stack, "", @progbits
