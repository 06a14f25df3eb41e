// The size of a block of memory.
#ifndef ORCHARD_DARWIN_MALLOC_MALLOC_H
#define ORCHARD_DARWIN_MALLOC_MALLOC_H

#include <os/base.h>
#include <stddef.h>
#include <stdlib.h>

// A Mac rounds each request up to 16, and glibc to 8 more than that. So that malloc_size can give a
// Mac's answer, these lead to functions that round first. free takes their blocks as any other.
#pragma redefine_extname malloc orchard_malloc
#pragma redefine_extname calloc orchard_calloc
#pragma redefine_extname realloc orchard_realloc

__BEGIN_DECLS

// For an object, or a block from a file that includes this header, its size rounded up to 16, as on
// a Mac. For another block, how much of it may be used. For a tagged pointer, or anything else that
// malloc did not give, 0.
OS_EXPORT size_t malloc_size(const void *ptr);

// The size that a Mac would round a small request up to.
OS_EXPORT size_t malloc_good_size(size_t size);

__END_DECLS

#endif
