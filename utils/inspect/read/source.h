// A source file is explained by compiling it. The object file gives the metadata, as for any
// binary, and the plugin's facts give what only the source knows: each property's strategy, the
// reason and the accessors. The inspector decides none of it.
#ifndef INSPECT_READ_SOURCE_H
#define INSPECT_READ_SOURCE_H

#include "model/model.h"

typedef struct source_options {
  const char *database; // or null
  string_list flags;
  bool with_ir;     // adds "ir" to the facts of each accessor
  bool compare_arc; // compiles with ARC, and adds "withoutARC" to the facts of each property
  bool with_listing;
} source_options;

bool is_source(const char *path, const source_options *options);
image_info *read_source(const char *path, const source_options *options);

#endif
