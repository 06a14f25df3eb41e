#include <Foundation/NSObject.h>
#include <objc/objc-internal.h>

CFTypeRef CFRetain(CFTypeRef object) { return objc_retain((id)object); }
CFTypeRef CFBridgingRetain(id object) { return objc_retain(object); }
void CFRelease(CFTypeRef object) { objc_release((id)object); }
CFIndex CFGetRetainCount(CFTypeRef object) {
  return (CFIndex)MIN([(id)object retainCount], (NSUInteger)NSIntegerMax);
}
