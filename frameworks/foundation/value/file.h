// What every class that touches files shares: whole reads and writes, and errno as Cocoa's errors.
#ifndef ORCHARD_FOUNDATION_FILE_H
#define ORCHARD_FOUNDATION_FILE_H

#include <Foundation/NSData.h>

// Cocoa has one family of error codes for reading, and one for changing anything.
typedef enum file_access_t { FILE_READING, FILE_WRITING } file_access_t;

// Stores the error for the errno value `number`, if `error` is not NULL, and returns NO.
BOOL file_fail(NSError **error, int number, NSString *path, file_access_t access);

// The path as the kernel takes it. One that can name no file (nil, or with a NUL in it) is given
// as "", which every system call refuses.
const char *file_name(NSString *path);

// The path of a file URL. For any other URL, nil and an error.
NSString *file_pathOfURL(NSURL *url, file_access_t access, NSError **error);

// These go on after a signal, and set errno when they fail. The read stops at the end of the file
// or after `limit` bytes.
NSData *file_read(int descriptor, size_t limit);
bool file_write(int descriptor, const void *bytes, size_t length);

#endif
