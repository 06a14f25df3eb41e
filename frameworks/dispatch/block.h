// What a block from dispatch_block_create asks of the queue that it is submitted to.
#ifndef ORCHARD_DISPATCH_PRIVATE_BLOCK_H
#define ORCHARD_DISPATCH_PRIVATE_BLOCK_H

#include "work.h"

// Both accept any block.
bool block_isBarrier(dispatch_block_t block);
void block_configureWork(dispatch_block_t block, work_t *work);

#endif
