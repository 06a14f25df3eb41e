// The command line.
#ifndef INSPECT_OPTIONS_H
#define INSPECT_OPTIONS_H

#include "read/source.h"

typedef struct options {
  string_list files;
  string_list command; // for --run
  source_options source;
  const char *filter, *output, *html;
  const char *objects, *limit;
  bool check, json, brief, rewrite, messages, all;
} options;

// Exits after --help and --version, and fails on options that make no sense.
options parse_options(int count, char **arguments);

#endif
