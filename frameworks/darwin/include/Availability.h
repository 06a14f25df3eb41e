// The release that code is compiled for, which is macOS 11, and the marks that say which releases
// have a declaration. There is only one release here, so the marks expand to nothing.
#ifndef ORCHARD_DARWIN_AVAILABILITY_H
#define ORCHARD_DARWIN_AVAILABILITY_H

#include <AvailabilityVersions.h>

#ifndef __MAC_OS_X_VERSION_MIN_REQUIRED
#define __MAC_OS_X_VERSION_MIN_REQUIRED __MAC_11_0
#endif
#ifndef __MAC_OS_X_VERSION_MAX_ALLOWED
#define __MAC_OS_X_VERSION_MAX_ALLOWED __MAC_11_0
#endif

#define __API_AVAILABLE(...)
#define __API_AVAILABLE_BEGIN(...)
#define __API_AVAILABLE_END
#define __API_DEPRECATED(...)
#define __API_DEPRECATED_BEGIN(...)
#define __API_DEPRECATED_END
#define __API_DEPRECATED_WITH_REPLACEMENT(...)
#define __API_UNAVAILABLE(...)
#define __API_UNAVAILABLE_BEGIN(...)
#define __API_UNAVAILABLE_END
#define __OSX_AVAILABLE_STARTING(...)
#define __OSX_AVAILABLE_BUT_DEPRECATED(...)
#define __OSX_AVAILABLE_BUT_DEPRECATED_MSG(...)
#define __OS_AVAILABILITY(...)
#define __OS_AVAILABILITY_MSG(...)
#define __OS_EXTENSION_UNAVAILABLE(...)
#define __OSX_EXTENSION_UNAVAILABLE(...)
#define __IOS_EXTENSION_UNAVAILABLE(...)
#define __SWIFT_UNAVAILABLE
#define __SWIFT_UNAVAILABLE_MSG(...)
#define __OSX_AVAILABLE(...)
#define __OSX_DEPRECATED(...)
#define __OSX_UNAVAILABLE
#define __IOS_AVAILABLE(...)
#define __IOS_DEPRECATED(...)
#define __IOS_PROHIBITED
#define __IOS_UNAVAILABLE
#define __TVOS_AVAILABLE(...)
#define __TVOS_DEPRECATED(...)
#define __TVOS_PROHIBITED
#define __TVOS_UNAVAILABLE
#define __WATCHOS_AVAILABLE(...)
#define __WATCHOS_DEPRECATED(...)
#define __WATCHOS_PROHIBITED
#define __WATCHOS_UNAVAILABLE

#endif
