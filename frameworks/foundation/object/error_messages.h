// What Foundation's own error domains say about their codes, in a Mac's English.
#ifndef ORCHARD_FOUNDATION_ERROR_MESSAGES_H
#define ORCHARD_FOUNDATION_ERROR_MESSAGES_H

#include <Foundation/NSError.h>

// The value for a key that the error's user info lacks, or nil.
NSString *error_builtInValue(NSError *error, NSErrorUserInfoKey key);

#endif
