// Counting signals without changing what they do to the process.
//
// A Mac's kernel reports a signal to a source whatever its action is. Linux discards one that is
// ignored, so a handler stands in for the program's action: it counts, and then does as that would.
#ifndef ORCHARD_DISPATCH_SIGNALS_H
#define ORCHARD_DISPATCH_SIGNALS_H

// Installs the handler, unless it is in place. It will write to the eventfd `wakeUp`.
void signal_intercept(int number, int wakeUp);
void signal_restore(int number);
// How often the signal has arrived since the last call.
unsigned signal_takeCount(int number);
void signals_restoreInChild(void);

#endif
