// The part of Core Foundation that is a C face on Foundation's classes.
#ifndef ORCHARD_COREFOUNDATION_COREFOUNDATION_H
#define ORCHARD_COREFOUNDATION_COREFOUNDATION_H

#include <CoreFoundation/CFBase.h>
#include <CoreFoundation/CFNumber.h>

#endif
