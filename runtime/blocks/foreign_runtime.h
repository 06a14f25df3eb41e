// Keeping blocks objects when a blocks runtime for plain C, such as Debian's libBlocksRuntime,
// comes before liborchard in the loader's search. That happens when a C program that uses it opens
// a library written in Objective-C.
//
// Such a runtime leaves a heap block the class of a stack block, retains no captured object, and
// frees a block without clearing the weak references to it. It cannot be displaced, since the rest
// of the process is counting with it. So it goes on copying and counting, and the calls that
// Objective-C images make to it are pointed at functions that add what is missing.
#ifndef ORCHARD_BLOCKS_FOREIGN_RUNTIME_H
#define ORCHARD_BLOCKS_FOREIGN_RUNTIME_H

#include "support/base.h"

// For each image as it is mapped, with runtimeLock. It does nothing if there is no such runtime.
void foreignBlocks_adaptImage(const image_record_t *record);

#endif
