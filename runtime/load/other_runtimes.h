// Code that was compiled for another Objective-C runtime cannot share a process's symbols with
// Orchard: the two export the same names for different layouts. It is refused by name, before
// either can misread the other's classes.
#ifndef ORCHARD_LOAD_OTHER_RUNTIMES_H
#define ORCHARD_LOAD_OTHER_RUNTIMES_H

// Ends the process if another runtime was loaded first, and so would answer Orchard's callers.
void refuseEarlierRuntime(void);

#endif
