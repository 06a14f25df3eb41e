// Blocks as IMPs. A trampoline is a few instructions that move the receiver over and jump into a
// block, which they find at a fixed distance from themselves:
//
//   [ code | code | code ... ]   written once, and only then made executable
//   [ block| block| block... ]   writable, never executable
#ifndef ORCHARD_BLOCKS_TRAMPOLINE_H
#define ORCHARD_BLOCKS_TRAMPOLINE_H

#define TRAMPOLINE_SIZE 32
#define TRAMPOLINE_DISTANCE 65536 // a multiple of every page size
#define BLOCK_INVOKE_OFFSET 16

#ifndef __ASSEMBLER__
#include "support/fork_locks.h"

void trampolines_atFork(fork_phase phase);
#endif

#endif
