// No class or selector has an address below this, since the first page is never mapped. The
// assembly needs it too.
#ifndef ORCHARD_SUPPORT_LOWEST_ADDRESS_H
#define ORCHARD_SUPPORT_LOWEST_ADDRESS_H

#define LOWEST_ADDRESS 4096

#endif
