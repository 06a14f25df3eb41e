// What coders share with the classes that they decode: how a fault in an archive is reported.
#ifndef ORCHARD_FOUNDATION_CODING_H
#define ORCHARD_FOUNDATION_CODING_H

#include <Foundation/NSCoder.h>

// An error in NSCocoaErrorDomain with a description for the programmer.
NSError *coding_error(NSInteger code, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

// Fails the coder with NSCoderReadCorruptError. Returns nil, unless the coder's policy is to raise.
id coding_fail(NSCoder *coder, NSString *format, ...) NS_FORMAT_FUNCTION(2, 3);

// The classes that a property list is made of.
NSSet<Class> *coding_propertyListClasses(void);

@interface NSCoder (TopLevel)
// Runs `decode`, and turns a failure inside it into nil and an error.
- (id)_decodeTopLevel:(id(NS_NOESCAPE ^)(void))decode error:(NSError **)error;
@end

#endif
