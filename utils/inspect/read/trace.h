// Runs a program with the runtime's trace turned on. The events give the timeline; replayed over
// the binaries that they name, they give the state that each class ended in.
#ifndef INSPECT_READ_TRACE_H
#define INSPECT_READ_TRACE_H

#include "model/run.h"

// Fills in `run`, in which what was asked for is set. If that cannot be started, exits as a shell
// would.
catalog *trace_program(run_info *run, bool output_to_stderr);

#endif
