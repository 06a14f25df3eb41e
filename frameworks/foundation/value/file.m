#include "value/file.h"

#include "support/memory.h"
#include <Foundation/FoundationErrors.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSURL.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static NSInteger codeFor(int number, file_access_t access) {
  bool reading = access == FILE_READING;
  switch (number) {
  case ENOENT:
    return reading ? NSFileReadNoSuchFileError : NSFileNoSuchFileError;
  case EPERM:
  case EACCES:
    return reading ? NSFileReadNoPermissionError : NSFileWriteNoPermissionError;
  case ENAMETOOLONG:
    return reading ? NSFileReadInvalidFileNameError : NSFileWriteInvalidFileNameError;
  case EFBIG:
    return reading ? NSFileReadTooLargeError : NSFileWriteUnknownError;
  case EDQUOT:
  case ENOSPC:
    return reading ? NSFileReadUnknownError : NSFileWriteOutOfSpaceError;
  case EROFS:
    return reading ? NSFileReadUnknownError : NSFileWriteVolumeReadOnlyError;
  case EEXIST:
    return reading ? NSFileReadUnknownError : NSFileWriteFileExistsError;
  default:
    return reading ? NSFileReadUnknownError : NSFileWriteUnknownError;
  }
}

BOOL file_fail(NSError **error, int number, NSString *path, file_access_t access) {
  if (error) {
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[NSFilePathErrorKey] = path;
    details[NSUnderlyingErrorKey] = [NSError errorWithDomain:NSPOSIXErrorDomain
                                                        code:number
                                                    userInfo:nil];
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:codeFor(number, access)
                             userInfo:details];
  }
  return NO;
}

const char *file_name(NSString *path) {
  const char *name = path.UTF8String;
  return name && strlen(name) == [path lengthOfBytesUsingEncoding:NSUTF8StringEncoding] ? name : "";
}

NSString *file_pathOfURL(NSURL *url, file_access_t access, NSError **error) {
  NSString *path = url.fileURL ? url.path : nil;
  if (!path && error)
    *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                 code:access == FILE_READING ? NSFileReadUnsupportedSchemeError
                                                             : NSFileWriteUnsupportedSchemeError
                             userInfo:url ? @{NSURLErrorKey : url} : nil];
  return path;
}

NSData *file_read(int descriptor, size_t limit) {
  // The size is only a guess: files in /proc say 0, and any file may grow. The spare byte lets the
  // read that finds the end do without a larger buffer.
  struct stat status;
  size_t guess = fstat(descriptor, &status) == 0 && status.st_size > 0 ? status.st_size + 1 : 4096;
  size_t capacity = MIN(guess, limit), length = 0;
  AUTO_FREE char *bytes = allocateArray(capacity + 1, 1);
  while (length < limit) {
    if (length == capacity)
      bytes = reallocateArray(bytes, capacity = MIN(2 * capacity, limit), 1);
    ssize_t count = TEMP_FAILURE_RETRY(read(descriptor, bytes + length, capacity - length));
    if (count < 0)
      return nil;
    if (count == 0)
      break;
    length += count;
  }
  void *fitted = reallocateArray(bytes, length + 1, 1);
  bytes = NULL;
  return [NSData dataWithBytesNoCopy:fitted length:length];
}

bool file_write(int descriptor, const void *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count =
        TEMP_FAILURE_RETRY(write(descriptor, (const char *)bytes + done, length - done));
    if (count < 0)
      return false;
    done += count;
  }
  return true;
}
