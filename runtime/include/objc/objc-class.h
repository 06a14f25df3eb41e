// An older name for <objc/objc-runtime.h>.
#ifndef ORCHARD_OBJC_CLASS_H
#define ORCHARD_OBJC_CLASS_H

#include <objc/objc-runtime.h>

#endif
