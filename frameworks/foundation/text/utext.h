// Lets ICU read any NSString a few units at a time, so that a search of a small part of a long
// string copies no more than it reads.
#ifndef ORCHARD_FOUNDATION_UTEXT_H
#define ORCHARD_FOUNDATION_UTEXT_H

#include <Foundation/NSString.h>
#include <unicode/utext.h>

// The string must outlive the result and its clones. It must not change meanwhile.
UText *utext_openString(NSString *string, UErrorCode *status);

#endif
