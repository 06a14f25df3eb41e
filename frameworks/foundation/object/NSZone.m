#include "support/memory.h"
#include <Foundation/NSObject.h>
#include <objc/runtime.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

NSZone *NSZoneFromPointer(__unused void *memory) { return NSDefaultMallocZone(); }
void *NSZoneMalloc(__unused NSZone *zone, NSUInteger size) { return malloc(size); }
void *NSZoneCalloc(__unused NSZone *zone, NSUInteger count, NSUInteger size) {
  return calloc(count, size);
}
void *NSZoneRealloc(__unused NSZone *zone, void *memory, NSUInteger size) {
  return realloc(memory, size);
}
void NSZoneFree(__unused NSZone *zone, void *memory) { free(memory); }

// ---- Pages ----

NSUInteger NSPageSize(void) { return sysconf(_SC_PAGESIZE); }
NSUInteger NSLogPageSize(void) { return __builtin_ctzl(NSPageSize()); }
NSUInteger NSRealMemoryAvailable(void) { return sysconf(_SC_PHYS_PAGES) * NSPageSize(); }
NSUInteger NSRoundDownToMultipleOfPageSize(NSUInteger bytes) { return bytes & -NSPageSize(); }
NSUInteger NSRoundUpToMultipleOfPageSize(NSUInteger bytes) {
  return NSRoundDownToMultipleOfPageSize(bytes + NSPageSize() - 1);
}

void *NSAllocateMemoryPages(NSUInteger bytes) {
  void *pages = mmap(NULL, bytes ?: 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED)
    raiseOutOfMemory();
  return pages;
}

void NSDeallocateMemoryPages(void *pages, NSUInteger bytes) { munmap(pages, bytes ?: 1); }
void NSCopyMemoryPages(const void *source, void *destination, NSUInteger bytes) {
  memmove(destination, source, bytes);
}

// ---- Objects ----

id NSAllocateObject(Class cls, NSUInteger extraBytes, __unused NSZone *zone) {
  return allocateObject(cls, extraBytes);
}

void NSDeallocateObject(id object) { object_dispose(object); }

id NSCopyObject(id object, NSUInteger extraBytes, __unused NSZone *zone) {
  return object_copy(object, extraBytes);
}

BOOL NSShouldRetainWithZone(__unused id object, __unused NSZone *zone) { return YES; }
void NSIncrementExtraRefCount(id object) { _objc_rootRetain(object); }
BOOL NSDecrementExtraRefCountWasZero(id object) { return _objc_rootReleaseWasZero(object); }
NSUInteger NSExtraRefCount(id object) { return _objc_rootRetainCount(object) - 1; }
