// Writing the events of trace_format.h. With tracing off, an event costs one untaken branch.
#ifndef ORCHARD_SUPPORT_TRACE_H
#define ORCHARD_SUPPORT_TRACE_H

#include "support/base.h"
#include "support/trace_format.h"

// The values of trace_format.h's variables, or null. They are set once, before any image is mapped.
extern const char *tracePath, *traceMessagesOf, *traceObjectsOf;

static inline bool isTracing(void) { return unlikely(tracePath); }

void trace_start(void);

// The caller fills in the kind, the address, the values and the two flags. `detail` may be null.
void trace_write(trace_record_t record, const char *subject, const char *detail);

// For the kinds that a loop can repeat without end. Counts one more, and says whether to write it.
bool trace_admits(trace_kind kind);
bool trace_isPastLimit(trace_kind kind);

#endif
