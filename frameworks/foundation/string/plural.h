// Plurals. A .stringsdict file gives a key a format such as "%#@files@", in which "files" is a
// variable: a list of texts, one for each of the language's plural forms.
//
//   files = { NSStringFormatValueTypeKey = d; one = "%d file"; other = "%d files"; }
//
// The bundle's string is that format, and carries its variables along. Formatting picks one text
// by the argument, and formats that in turn.
#ifndef ORCHARD_FOUNDATION_PLURAL_H
#define ORCHARD_FOUNDATION_PLURAL_H

#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

@interface __NSLocalizedString : NSString
@end

// Nil if the entry of a .stringsdict file has no format.
NSString *plural_string(id entry, NSString *language);

// Nil if the string has no such variable.
NSDictionary *plural_variable(__NSLocalizedString *string, NSString *name);

NSString *plural_choose(__NSLocalizedString *string, NSDictionary *variable, double number);

#endif
