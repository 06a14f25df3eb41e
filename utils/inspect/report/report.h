// The views of a catalog. Those in text write through terminal.h.
#ifndef INSPECT_REPORT_REPORT_H
#define INSPECT_REPORT_REPORT_H

#include "model/catalog.h"
#include "model/run.h"

#include <stdio.h>

// The properties of a class or category of a source file, from its facts.
void print_properties(const json_t *container);
void print_property_table(const catalog *all);

void print_source(const catalog *all, const image_info *image);
void print_binary(const catalog *all, const image_info *image);
void print_conflicts(const catalog *all);
void print_run(const catalog *all, const run_info *run);

// `run` may be null.
void write_json(FILE *out, const catalog *all, const run_info *run);
void write_html(FILE *out, const catalog *all, const run_info *run);

// "Shop(Sale)".
static inline const char *category_title(const category_info *category) {
  return arena_format("%s(%s)", category->class_name, category->name);
}

size_t count_collisions(const catalog *all);

#endif
