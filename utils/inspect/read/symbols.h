// From the addresses of a run to names and source lines, through each image's symbol table and
// debug information.
#ifndef INSPECT_READ_SYMBOLS_H
#define INSPECT_READ_SYMBOLS_H

#include "model/run.h"

typedef VECTOR(struct mapped_code *) symbolizer;

// The file is not opened until an address is asked about.
void add_mapping(symbolizer *symbols, const image_info *image, const char *path, uint64_t bias);

// The function that starts at the address, or null.
const char *function_at(const symbolizer *symbols, uint64_t address);

// The innermost of these return addresses that is in the user's code, or null.
const code_location *locate(const symbolizer *symbols, const uint64_t *callers, size_t count);

// Adds to `run` the files that `locate` has named, but for those that have changed since the build.
void read_sources(const symbolizer *symbols, run_info *run);

#endif
