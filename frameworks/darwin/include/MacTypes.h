// The scalar types that came from the classic Mac OS. Those with everyday names (Point, Rect, Size,
// Handle) are left to programs.
#ifndef ORCHARD_DARWIN_MACTYPES_H
#define ORCHARD_DARWIN_MACTYPES_H

#include <AvailabilityMacros.h>
#include <stdbool.h>

typedef unsigned char UInt8, Byte, Boolean, UTF8Char;
typedef unsigned short UInt16, UniChar, UTF16Char;
typedef unsigned int UInt32, UTF32Char, UnicodeScalarValue;
typedef unsigned long long UInt64;
typedef signed char SInt8, SignedByte;
typedef short SInt16;
typedef int SInt32;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

typedef SInt16 OSErr, ScriptCode, LangCode, RegionCode;
typedef SInt32 OSStatus;
typedef UInt32 FourCharCode, OSType, ResType, OptionBits;
typedef unsigned long ByteCount, ByteOffset, ItemCount, UniCharCount;
typedef UInt8 *BytePtr;

// Pascal strings, whose first byte is their length.
typedef unsigned char Str255[256], *StringPtr;
typedef const unsigned char *ConstStringPtr, *ConstStr255Param;

enum { noErr = 0 };
enum { kNilOptions = 0 };

#endif
