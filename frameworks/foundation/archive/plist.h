// The three formats of property lists.
//
// A reader leaves the list on top of the builder and returns nil, or returns what is wrong. A
// writer takes a list that has been found valid for its format.
#ifndef ORCHARD_FOUNDATION_PLIST_H
#define ORCHARD_FOUNDATION_PLIST_H

#include "archive/document.h"

// XML has no tag for an archive's reference, which is a dictionary with this one key.
#define PLIST_REFERENCE_KEY @"CF$UID"

NSString *plist_readBinary(NSData *data, builder_t *builder);
NSString *plist_readXML(NSData *utf8, builder_t *builder);
NSString *plist_readOpenStep(NSData *utf8, builder_t *builder);

NSData *plist_writeBinary(id plist);
// Nil if a string has no UTF-8, as half of a surrogate pair has none.
NSData *plist_writeXML(id plist);

// XML in the encoding that its declaration names, as UTF-8. Nil if it cannot be converted.
NSData *plist_utf8OfXML(NSData *text);

#endif
