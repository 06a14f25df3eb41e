#include "object/error_messages.h"

#include <Foundation/FoundationErrors.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>
#include <string.h>

// In a description, '%' stands for a space and the file's name in quotes, if the error names one.
static const struct {
  NSInteger code;
  const char *reason;
  const char *description;
} messages[] = {
    {NSFileNoSuchFileError, "The file doesn’t exist.", "The file% doesn’t exist."},
    {NSFileLockingError, "The file couldn’t be locked.", "The file% couldn’t be locked."},
    {NSFileReadUnknownError, NULL, "The file% couldn’t be opened."},
    {NSFileReadNoPermissionError, "You don’t have permission.",
     "The file% couldn’t be opened because you don’t have permission to view it."},
    {NSFileReadInvalidFileNameError, "The file name is invalid.",
     "The item couldn’t be opened because the file name% is invalid."},
    {NSFileReadCorruptFileError, "The file isn’t in the correct format.",
     "The file% couldn’t be opened because it isn’t in the correct format."},
    {NSFileReadNoSuchFileError, "The file doesn’t exist.",
     "The file% couldn’t be opened because there is no such file."},
    {NSFileReadInapplicableStringEncodingError, "The specified text encoding isn’t applicable.",
     "The file% couldn’t be opened using the specified text encoding."},
    {NSFileReadUnsupportedSchemeError, "The specified URL type isn’t supported.",
     "The file% couldn’t be opened because the specified URL type isn’t supported."},
    {NSFileReadTooLargeError, "The item is too large.",
     "The file% couldn’t be opened because it is too large."},
    {NSFileReadUnknownStringEncodingError,
     "The text encoding of the contents couldn’t be determined.",
     "The file% couldn’t be opened because the text encoding of its contents can’t be determined."},
    {NSFileWriteUnknownError, NULL, "The file% couldn’t be saved."},
    {NSFileWriteNoPermissionError, "You don’t have permission.",
     "You don’t have permission to save the file%."},
    {NSFileWriteInvalidFileNameError, "The file name is invalid.",
     "The item couldn’t be saved because the file name% is invalid."},
    {NSFileWriteFileExistsError, "A file with the same name already exists.",
     "The file% couldn’t be saved because a file with the same name already exists."},
    {NSFileWriteInapplicableStringEncodingError, "The specified text encoding isn’t applicable.",
     "The file% couldn’t be saved using the specified text encoding."},
    {NSFileWriteUnsupportedSchemeError, "The specified URL type isn’t supported.",
     "The file% couldn’t be saved because the specified URL type isn’t supported."},
    {NSFileWriteOutOfSpaceError, "There isn’t enough space.",
     "The file% couldn’t be saved because there isn’t enough space."},
    {NSFileWriteVolumeReadOnlyError, "The volume is read only.",
     "You can’t save the file% because the volume is read only."},
    {NSKeyValueValidationError, "The value is invalid.", "The value is invalid."},
    {NSFormattingError, "The value is invalid.", "The value is invalid."},
    {NSUserCancelledError, "The operation was cancelled.", "The operation was cancelled."},
    {NSFeatureUnsupportedError, "The requested operation is not supported.",
     "The requested operation couldn’t be completed because the feature is not supported."},
    {NSPropertyListReadCorruptError, "The data is not in the correct format.",
     "The data couldn’t be read because it isn’t in the correct format."},
    {NSPropertyListReadUnknownVersionError,
     "The data is in a format that this application doesn’t understand.", NULL},
    {NSPropertyListReadStreamError, "An error occurred in the source of the data.", NULL},
    {NSPropertyListWriteStreamError, "An error occurred in the destination for the data.",
     "The data couldn’t be written because of an error in the destination for the data."},
    {NSPropertyListWriteInvalidError, "An error occurred in the content of the data.",
     "The data couldn’t be written because of an error in the content of the data."},
    {NSCoderReadCorruptError, "The data isn’t in the correct format.",
     "The data couldn’t be read because it isn’t in the correct format."},
    {NSCoderValueNotFoundError, "The data is missing.",
     "The data couldn’t be read because it is missing."},
    {NSCoderInvalidValueError, "The data isn’t in the correct format.",
     "The data couldn’t be written because it isn’t in the correct format."},
};

static NSString *descriptionWithFile(const char *description, NSDictionary *info) {
  id file = info[NSFilePathErrorKey] ?: info[NSURLErrorKey];
  NSString *name = [file respondsToSelector:@selector(lastPathComponent)]
                       ? [NSString stringWithFormat:@" “%@”", [file lastPathComponent]]
                       : @"";
  return [@(description) stringByReplacingOccurrencesOfString:@"%" withString:name];
}

NSString *error_builtInValue(NSError *error, NSErrorUserInfoKey key) {
  bool wantsReason = [key isEqual:NSLocalizedFailureReasonErrorKey];
  NSInteger code = error.code;
  if (wantsReason && [error.domain isEqual:NSPOSIXErrorDomain] && code == (int)code) {
    const char *message = strerrordesc_np((int)code); // unlike strerror, never translated
    return message ? @(message) : nil;
  }
  if (![error.domain isEqual:NSCocoaErrorDomain])
    return nil;
  id invalid = code == NSFormattingError ? error.userInfo[@"NSInvalidValue"] : nil;
  if (invalid && [key isEqual:NSLocalizedDescriptionKey])
    return [NSString stringWithFormat:@"The value “%@” is invalid.", invalid];
  for (size_t i = 0; i < sizeof messages / sizeof *messages; i++) {
    if (messages[i].code != code)
      continue;
    if (wantsReason && messages[i].reason)
      return @(messages[i].reason);
    if ([key isEqual:NSLocalizedDescriptionKey] && messages[i].description)
      return descriptionWithFile(messages[i].description, error.userInfo);
  }
  return nil;
}
