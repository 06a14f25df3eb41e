// What works on any object, and the allocators.
#include "cf/bridge.h"
#include "support/classes.h"
#include "support/nesting.h"
#include <CoreFoundation/CFRunLoop.h>
#include <Foundation/NSString.h>
#include <objc/objc-internal.h>
#include <stdio.h>
#include <stdlib.h>

CFTypeRef CFRetain(CFTypeRef cf) { return objc_retain((id)cf); }
CFTypeRef CFBridgingRetain(id object) { return objc_retain(object); }
void CFRelease(CFTypeRef cf) { objc_release((id)cf); }
CFTypeRef CFAutorelease(CFTypeRef CF_RELEASES_ARGUMENT arg) { return objc_autorelease((id)arg); }
CFIndex CFGetRetainCount(CFTypeRef cf) {
  return (CFIndex)MIN([(id)cf retainCount], (NSUInteger)NSIntegerMax);
}

Boolean CFEqual(CFTypeRef cf1, CFTypeRef cf2) { return cf1 == cf2 || [(id)cf1 isEqual:(id)cf2]; }
CFHashCode CFHash(CFTypeRef cf) { return [(id)cf hash]; }
CFStringRef CFCopyDescription(CFTypeRef cf) {
  return (CFStringRef)POOLED((id)[[(id)cf description] copy]);
}

void CFShow(CFTypeRef obj) {
  @autoreleasepool {
    (void)fprintf(stderr, "%s\n", [(id)obj description].UTF8String ?: "(null)");
  }
}

const void *callback_retain(__unused CFAllocatorRef allocator, const void *object) {
  return objc_retain((id)object);
}
const void *callback_copy(__unused CFAllocatorRef allocator, const void *object) {
  return [(id)object copy];
}
void callback_release(__unused CFAllocatorRef allocator, const void *object) {
  releaseMember((id)object);
}

// ---- Types ----

// Classes go by name, so that a static link takes in only those that the program uses.
static const struct type_t {
  const char *className;
  CFTypeID number;
  const char *name;
} TYPES[] = {
    {"NSString", TYPE_STRING, "CFString"},
    {"__NSCFBoolean", TYPE_BOOLEAN, "CFBoolean"},
    {"NSNumber", TYPE_NUMBER, "CFNumber"},
    {"NSArray", TYPE_ARRAY, "CFArray"},
    {"NSDictionary", TYPE_DICTIONARY, "CFDictionary"},
    {"NSSet", TYPE_SET, "CFSet"},
    {"NSData", TYPE_DATA, "CFData"},
    {"NSNull", TYPE_NULL, "CFNull"},
    {"NSDate", TYPE_DATE, "CFDate"},
    {"NSError", TYPE_ERROR, "CFError"},
    {"NSURL", TYPE_URL, "CFURL"},
    {"NSLocale", TYPE_LOCALE, "CFLocale"},
    {"NSCharacterSet", TYPE_CHARACTER_SET, "CFCharacterSet"},
    {"NSRunLoop", TYPE_RUN_LOOP, "CFRunLoop"},
    {"_NSRunLoopObserver", TYPE_RUN_LOOP_OBSERVER, "CFRunLoopObserver"},
    {"_NSRunLoopSource", TYPE_RUN_LOOP_SOURCE, "CFRunLoopSource"},
    {"NSTimer", TYPE_RUN_LOOP_TIMER, "CFRunLoopTimer"},
    {"__NSCFUUID", TYPE_UUID, "CFUUID"},
    {"__NSCFAllocator", TYPE_ALLOCATOR, "CFAllocator"},
    {"__NSCFStringTokenizer", TYPE_STRING_TOKENIZER, "CFStringTokenizer"},
};

enum { TYPE_COUNT = sizeof TYPES / sizeof *TYPES };

CFTypeID CFGetTypeID(CFTypeRef cf) {
  for (Class cls = object_getClass((id)cf); cls; cls = class_getSuperclass(cls)) {
    const char *name = class_getName(cls);
    for (size_t i = 0; i < TYPE_COUNT; i++)
      if (__builtin_strcmp(name, TYPES[i].className) == 0)
        return TYPES[i].number;
  }
  return TYPE_OTHER;
}

CFStringRef CFCopyTypeIDDescription(CFTypeID type_id) {
  for (size_t i = 0; i < TYPE_COUNT; i++)
    if (TYPES[i].number == type_id)
      return (CFStringRef)[[NSString alloc] initWithUTF8String:TYPES[i].name];
  return (CFStringRef) @"CFType";
}

CFTypeID CFNullGetTypeID(void) { return TYPE_NULL; }
CFTypeID CFRunLoopGetTypeID(void) { return TYPE_RUN_LOOP; }
CFTypeID CFRunLoopObserverGetTypeID(void) { return TYPE_RUN_LOOP_OBSERVER; }
CFTypeID CFRunLoopSourceGetTypeID(void) { return TYPE_RUN_LOOP_SOURCE; }
CFTypeID CFRunLoopTimerGetTypeID(void) { return TYPE_RUN_LOOP_TIMER; }
CFTypeID CFAllocatorGetTypeID(void) { return TYPE_ALLOCATOR; }

// ---- Allocators ----

@interface __NSCFAllocator : NSObject
@end

@implementation __NSCFAllocator
IMMORTAL_METHODS
@end

DECLARE_CLASS_SYMBOL(__NSCFAllocator);

static static_object_t allocators[] = {{&__NSCFAllocator_class},
                                       {&__NSCFAllocator_class},
                                       {&__NSCFAllocator_class},
                                       {&__NSCFAllocator_class}};

const CFAllocatorRef kCFAllocatorDefault = NULL;
const CFAllocatorRef kCFAllocatorSystemDefault = (CFAllocatorRef)&allocators[0];
const CFAllocatorRef kCFAllocatorMalloc = (CFAllocatorRef)&allocators[1];
const CFAllocatorRef kCFAllocatorMallocZone = (CFAllocatorRef)&allocators[2];
const CFAllocatorRef kCFAllocatorNull = (CFAllocatorRef)&allocators[3];

CFAllocatorRef CFAllocatorGetDefault(void) { return kCFAllocatorSystemDefault; }
CFAllocatorRef CFGetAllocator(__unused CFTypeRef cf) { return kCFAllocatorSystemDefault; }

void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint) {
  return CFAllocatorReallocate(allocator, NULL, size, hint);
}

void *CFAllocatorReallocate(CFAllocatorRef allocator, void *ptr, CFIndex newsize,
                            __unused CFOptionFlags hint) {
  if (newsize > 0)
    return allocator == kCFAllocatorNull ? NULL : realloc(ptr, newsize);
  CFAllocatorDeallocate(allocator, ptr);
  return NULL;
}

void CFAllocatorDeallocate(CFAllocatorRef allocator, void *ptr) {
  if (allocator != kCFAllocatorNull)
    free(ptr);
}
