// An older name for <objc/objc-runtime.h>.
#ifndef ORCHARD_OBJC_LOAD_H
#define ORCHARD_OBJC_LOAD_H

#include <objc/objc-runtime.h>

#endif
