// Descriptions of collections, in the old property list format that Apple's classes print.
#ifndef ORCHARD_FOUNDATION_DESCRIBE_H
#define ORCHARD_FOUNDATION_DESCRIBE_H

#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>

// `level` is the depth of nesting, which sets the indentation.
NSString *describeList(id<NSFastEnumeration> list, const char *open, const char *close, id locale,
                       NSUInteger level);
NSString *describeDictionary(NSDictionary *dictionary, id locale, NSUInteger level);
NSString *describeAsStringsFile(NSDictionary *dictionary);

#endif
