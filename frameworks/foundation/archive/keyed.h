// A keyed archive is a property list:
//
//   $archiver  "NSKeyedArchiver"
//   $version   100000
//   $top       the values that were encoded outside any object
//   $objects   every object once. A reference (a UID) is an index here, and entry 0 stands for nil.
//
// An immutable string, number or data is an entry as it is. Any other object is a dictionary of
// what its -encodeWithCoder: wrote, and "$class", a reference to the names of its class and
// superclasses. Values without keys get "$0", "$1" and so on, so a user's key that starts with '$'
// gets another.
#ifndef ORCHARD_FOUNDATION_KEYED_H
#define ORCHARD_FOUNDATION_KEYED_H

#include "archive/coding.h"
#include "archive/document.h"
#include <Foundation/NSKeyedArchiver.h>

#define KEYED_NIL @"$null"
// The class that a C array is archived as.
#define KEYED_C_ARRAY @"_NSKeyedCoderOldStyleArray"
// In a decoded list, a member that came out as nil. It keeps a dictionary's pairs in step.
#define KEYED_MISSING _NSKeyedArchiverUID.class
enum { KEYED_VERSION = 100000 };

// The entry that is being written or read.
typedef struct keyed_frame_t {
  NSMutableDictionary *values;
  unsigned long unkeyedCount;
} keyed_frame_t;

static inline NSString *keyed_escape(NSString *key) {
  return [key hasPrefix:@"$"] ? [@"$" stringByAppendingString:key] : key;
}

static inline NSString *keyed_nextKey(keyed_frame_t *frame) {
  return [NSString stringWithFormat:@"$%lu", frame->unkeyedCount++];
}

// Fails the coder unless there is an object of the class, which only a secure coder checks itself.
static inline id keyed_decodeRequired(NSCoder *coder, Class cls, NSString *key) {
  id object = [coder decodeObjectOfClass:cls forKey:key];
  return [object isKindOfClass:cls]
             ? object
             : coding_fail(coder, @"value for key '%@' is not an %@", key, cls);
}

// The same for a value that may be nil.
static inline id keyed_decodeOptional(NSCoder *coder, Class cls, NSString *key) {
  return [coder decodeObjectOfClass:cls forKey:key] ? keyed_decodeRequired(coder, cls, key) : nil;
}

// Why objects of the class may not be in a secure archive, or nil if they may.
NSString *keyed_insecurityOf(Class cls);

// What Foundation's own classes write that the public methods cannot: a list of references, and a
// string or data that lies in the entry itself. With another coder, these are plain objects.
@interface NSCoder (KeyedFormat)
- (void)_encodeArrayOfObjects:(NSArray *)objects forKey:(NSString *)key;
- (NSArray *)_decodeArrayOfObjectsForKey:(NSString *)key;
- (void)_encodeLeaf:(id)leaf forKey:(NSString *)key;
- (id)_decodeLeafOfClass:(Class)cls forKey:(NSString *)key;
@end

// A mutable collection exists before its members are decoded, so they can refer back to it.
@protocol MutableDecoding
- (void)_addMembersFromCoder:(NSCoder *)coder;
@end

// For the category that makes a class archivable. Its private subclasses are archived as it.
// clang-format off
#define ARCHIVED_AS(CLASS) - (Class)classForCoder { return CLASS.class; }
#define SECURELY_ARCHIVED + (BOOL)supportsSecureCoding { return YES; }
// clang-format on

// Ends an -initWithCoder: that found the archive faulty.
#define FAIL_INIT(what) ([self autorelease], coding_fail(coder, @"The archive has a corrupt " what))

#endif
