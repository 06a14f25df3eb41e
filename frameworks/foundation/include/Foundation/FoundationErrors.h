// The codes of NSCocoaErrorDomain. Each group has a minimum and a maximum.
#ifndef ORCHARD_FOUNDATION_FOUNDATIONERRORS_H
#define ORCHARD_FOUNDATION_FOUNDATIONERRORS_H

#include <Foundation/NSError.h>

NS_ASSUME_NONNULL_BEGIN

enum : NSInteger {
  NSFileNoSuchFileError = 4,
  NSFileLockingError = 255,
  NSFileReadUnknownError = 256,
  NSFileReadNoPermissionError = 257,
  NSFileReadInvalidFileNameError = 258,
  NSFileReadCorruptFileError = 259,
  NSFileReadNoSuchFileError = 260,
  NSFileReadInapplicableStringEncodingError = 261,
  NSFileReadUnsupportedSchemeError = 262,
  NSFileReadTooLargeError = 263,
  NSFileReadUnknownStringEncodingError = 264,
  NSFileWriteUnknownError = 512,
  NSFileWriteNoPermissionError = 513,
  NSFileWriteInvalidFileNameError = 514,
  NSFileWriteFileExistsError = 516,
  NSFileWriteInapplicableStringEncodingError = 517,
  NSFileWriteUnsupportedSchemeError = 518,
  NSFileWriteOutOfSpaceError = 640,
  NSFileWriteVolumeReadOnlyError = 642,
  NSFileManagerUnmountUnknownError = 768,
  NSFileManagerUnmountBusyError = 769,
  NSFileErrorMinimum = 0,
  NSFileErrorMaximum = 1023,

  NSKeyValueValidationError = 1024,
  NSValidationErrorMinimum = 1024,
  NSValidationErrorMaximum = 2047,

  NSFormattingError = 2048,
  NSFormattingErrorMinimum = 2048,
  NSFormattingErrorMaximum = 2559,

  NSUserCancelledError = 3072,
  NSFeatureUnsupportedError = 3328,

  NSExecutableNotLoadableError = 3584,
  NSExecutableArchitectureMismatchError = 3585,
  NSExecutableRuntimeMismatchError = 3586,
  NSExecutableLoadError = 3587,
  NSExecutableLinkError = 3588,
  NSExecutableErrorMinimum = 3584,
  NSExecutableErrorMaximum = 3839,

  NSPropertyListReadCorruptError = 3840,
  NSPropertyListReadUnknownVersionError = 3841,
  NSPropertyListReadStreamError = 3842,
  NSPropertyListWriteStreamError = 3851,
  NSPropertyListWriteInvalidError = 3852,
  NSPropertyListErrorMinimum = 3840,
  NSPropertyListErrorMaximum = 4095,

  NSXPCConnectionInterrupted = 4097,
  NSXPCConnectionInvalid = 4099,
  NSXPCConnectionReplyInvalid = 4101,
  NSXPCConnectionErrorMinimum = 4096,
  NSXPCConnectionErrorMaximum = 4224,

  NSUbiquitousFileUnavailableError = 4353,
  NSUbiquitousFileNotUploadedDueToQuotaError = 4354,
  NSUbiquitousFileUbiquityServerNotAvailable = 4355,
  NSUbiquitousFileErrorMinimum = 4352,
  NSUbiquitousFileErrorMaximum = 4607,

  NSUserActivityHandoffFailedError = 4608,
  NSUserActivityConnectionUnavailableError = 4609,
  NSUserActivityRemoteApplicationTimedOutError = 4610,
  NSUserActivityHandoffUserInfoTooLargeError = 4611,
  NSUserActivityErrorMinimum = 4608,
  NSUserActivityErrorMaximum = 4863,

  NSCoderReadCorruptError = 4864,
  NSCoderValueNotFoundError = 4865,
  NSCoderInvalidValueError = 4866,
  NSCoderErrorMinimum = 4864,
  NSCoderErrorMaximum = 4991,

  NSBundleErrorMinimum = 4992,
  NSBundleErrorMaximum = 5119,
};

NS_ASSUME_NONNULL_END

#endif
