// Locales, which are NSLocales.
#ifndef ORCHARD_COREFOUNDATION_CFLOCALE_H
#define ORCHARD_COREFOUNDATION_CFLOCALE_H

#include <CoreFoundation/CFArray.h>
#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

#ifdef __OBJC__
@class NSLocale;
#endif

typedef CFStringRef CFLocaleIdentifier;
typedef const struct CF_BRIDGED_TYPE(NSLocale) __CFLocale *CFLocaleRef;

CF_EXPORT CFTypeID CFLocaleGetTypeID(void);
CF_EXPORT CFLocaleRef CFLocaleCopyCurrent(void);
CF_EXPORT CFLocaleRef CFLocaleGetSystem(void);
CF_EXPORT CFArrayRef CFLocaleCopyPreferredLanguages(void);
CF_EXPORT CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFLocaleIdentifier localeIdentifier);
CF_EXPORT CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
