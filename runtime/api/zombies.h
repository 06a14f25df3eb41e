// NSZombieEnabled: a deallocated object keeps its memory, and reports the next message to it.
#ifndef ORCHARD_API_ZOMBIES_H
#define ORCHARD_API_ZOMBIES_H

void zombies_enable(void);

#endif
