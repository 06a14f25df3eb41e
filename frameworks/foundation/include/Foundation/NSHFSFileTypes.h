// A four-character code as a string in single quotes, such as 'TEXT', and back.
#ifndef ORCHARD_FOUNDATION_NSHFSFILETYPES_H
#define ORCHARD_FOUNDATION_NSHFSFILETYPES_H

#include <Foundation/NSObjCRuntime.h>

NS_ASSUME_NONNULL_BEGIN

FOUNDATION_EXPORT NSString *NSFileTypeForHFSTypeCode(OSType hfsFileTypeCode);

// Gives 0 for a string of any other form.
FOUNDATION_EXPORT OSType NSHFSTypeCodeFromFileType(NSString *fileTypeString);

NS_ASSUME_NONNULL_END

#endif
