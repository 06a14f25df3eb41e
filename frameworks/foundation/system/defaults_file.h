// One persistent domain of the user's defaults, which is a property list on the disk.
//
// Several programs may change a domain at once. So each remembers only its own changes, and saves
// them by taking a lock, reading the file anew and replacing it. Saving starts by itself, on a
// queue, and exit waits for it. Every method can be called from any thread.
#ifndef ORCHARD_FOUNDATION_DEFAULTS_FILE_H
#define ORCHARD_FOUNDATION_DEFAULTS_FILE_H

#include <Foundation/NSDictionary.h>

@interface _NSDefaultsFile : NSObject
+ (instancetype)fileForDomain:(NSString *)name;
+ (BOOL)saveAll;
- (NSDictionary *)contents;
- (id)objectForKey:(NSString *)key;
// `value` is an immutable property list, or nil to remove the key.
- (void)setObject:(id)value forKey:(NSString *)key;
@end

#endif
