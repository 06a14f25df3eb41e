// Weak references: what ARC calls for a __weak variable. weak_table.h has the table behind them.
#ifndef ORCHARD_OBJECT_WEAK_H
#define ORCHARD_OBJECT_WEAK_H

#include <stdbool.h>

// Reports each variable that no longer holds the object it is listed under, and fails if any.
bool weak_checkAll(void);

#endif
