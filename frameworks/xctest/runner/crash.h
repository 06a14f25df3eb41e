// When a test crashes, or its supervisor sends SIGQUIT because it hangs, the thread writes its
// stack as "frame" events and then dies of the signal. The supervisor looks up the names.
#ifndef ORCHARD_XCTEST_CRASH_H
#define ORCHARD_XCTEST_CRASH_H

void reportCrashesTo(int descriptor);

#endif
