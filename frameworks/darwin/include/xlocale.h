// The functions that take a locale_t, which glibc declares in the usual headers.
#ifndef ORCHARD_DARWIN_XLOCALE_H
#define ORCHARD_DARWIN_XLOCALE_H

#include <locale.h>
#include <stdlib.h>
#include <time.h>

#endif
