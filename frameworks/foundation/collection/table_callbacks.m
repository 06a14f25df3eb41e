// The ready-made callbacks for NSCreateMapTable and NSCreateHashTable.
#include "collection/members.h"
#include "support/nesting.h"
#include <Foundation/NSHashTable.h>
#include <Foundation/NSMapTable.h>
#include <stdlib.h>

static NSUInteger hashObject(__unused id table, const void *item) { return memberHash((id)item); }
static BOOL equalObjects(__unused id table, const void *left, const void *right) {
  return objectsEqual((id)left, (id)right);
}
static void retainObject(__unused id table, const void *item) { [(id)item retain]; }
static void releaseObject(__unused id table, void *item) { releaseMember(item); }
static void freePointer(__unused id table, void *item) { free(item); }
static NSString *describeObject(__unused id table, const void *item) {
  return [(id)item description];
}
static NSString *describeInteger(__unused id table, const void *item) {
  return @((long)item).stringValue;
}

// Each kind of item has callbacks for keys, for values and for the members of a hash table.
#define CALLBACKS(Kind, notAKey, hash, isEqual, ...)                                               \
  const NSMapTableKeyCallBacks NS##Kind##MapKeyCallBacks = {hash, isEqual, __VA_ARGS__, notAKey};  \
  const NSMapTableValueCallBacks NS##Kind##MapValueCallBacks = {__VA_ARGS__};                      \
  const NSHashTableCallBacks NS##Kind##HashCallBacks = {hash, isEqual, __VA_ARGS__};

CALLBACKS(Integer, NSNotAnIntegerMapKey, NULL, NULL, NULL, NULL, describeInteger)
CALLBACKS(NonOwnedPointer, NULL, NULL, NULL, NULL, NULL, NULL)
CALLBACKS(NonRetainedObject, NULL, hashObject, equalObjects, NULL, NULL, describeObject)
CALLBACKS(Object, NULL, hashObject, equalObjects, retainObject, releaseObject, describeObject)
CALLBACKS(OwnedPointer, NULL, NULL, NULL, NULL, freePointer, NULL)

const NSMapTableKeyCallBacks NSNonOwnedPointerOrNullMapKeyCallBacks = {.notAKeyMarker =
                                                                           NSNotAPointerMapKey};
const NSHashTableCallBacks NSOwnedObjectIdentityHashCallBacks = {NULL, NULL, retainObject,
                                                                 releaseObject, describeObject};
