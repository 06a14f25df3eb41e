// Grand Central Dispatch: queues of blocks, and the threads that run them.
#ifndef ORCHARD_DISPATCH_DISPATCH_H
#define ORCHARD_DISPATCH_DISPATCH_H

#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <sys/types.h>
#include <unistd.h>

#include <dispatch/base.h>
#include <dispatch/block.h>
#include <dispatch/data.h>
#include <dispatch/group.h>
#include <dispatch/object.h>
#include <dispatch/once.h>
#include <dispatch/queue.h>
#include <dispatch/semaphore.h>
#include <dispatch/source.h>
#include <dispatch/time.h>

#endif
