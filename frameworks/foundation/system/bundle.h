// What the two halves of NSBundle share.
#ifndef ORCHARD_FOUNDATION_BUNDLE_H
#define ORCHARD_FOUNDATION_BUNDLE_H

#include <Foundation/NSBundle.h>

@interface NSBundle () {
  // The .strings files that have been read, by file name. @synchronized on it guards it.
  NSMutableDictionary<NSString *, NSDictionary *> *_stringTables;
}
@end

#endif
