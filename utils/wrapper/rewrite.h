// -rewrite-objc. Clang's own rewriter never sees the flag: the file is compiled as usual, with
// Orchard's rewriter loaded, and the listing is the only output.
#ifndef ORCHARD_WRAPPER_REWRITE_H
#define ORCHARD_WRAPPER_REWRITE_H

#include "arguments.h"

// The arguments that do what `given` asks for. Without -rewrite-objc they are the same.
arguments_t spell_out_rewrite(const arguments_t *given, const char *prefix);

#endif
