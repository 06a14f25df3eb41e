#include "system/paths.h"
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSPathUtilities.h>
#include <Foundation/NSProcessInfo.h>
#include <Foundation/NSUUID.h>

#include <Availability.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <sched.h>
#include <string.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

static struct utsname systemNames(void) {
  struct utsname names;
  uname(&names);
  return names;
}

static NSArray<NSString *> *readArguments(void) {
  NSMutableData *line = [NSMutableData dataWithContentsOfFile:@"/proc/self/cmdline"];
  NSUInteger length = line.length;
  [line increaseLengthBy:1];
  const char *text = line.bytes;
  NSMutableArray *arguments = [NSMutableArray array];
  for (size_t i = 0; i < length; i += strlen(text + i) + 1)
    [arguments addObject:paths_string(text + i)];
  return length ? arguments : @[ paths_string(program_invocation_name) ];
}

@implementation NSProcessInfo

+ (NSProcessInfo *)processInfo {
  static NSProcessInfo *shared;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    shared = [NSProcessInfo new];
  });
  return shared;
}

- (instancetype)init {
  if ((self = [super init])) {
    @autoreleasepool {
      _arguments = [readArguments() copy];
      _processName = [paths_string(program_invocation_short_name) copy];
    }
  }
  return self;
}

- (void)dealloc {
  [_arguments release];
  [_processName release];
  [super dealloc];
}

- (NSDictionary<NSString *, NSString *> *)environment {
  NSMutableDictionary *variables = [NSMutableDictionary dictionary];
  for (char **entry = environ; entry && *entry; entry++) {
    NSString *text = paths_string(*entry);
    NSUInteger equals = [text rangeOfString:@"=" options:NSLiteralSearch].location;
    NSString *name = equals == NSNotFound ? nil : [text substringToIndex:equals];
    if (name && !variables[name]) // getenv finds the first
      variables[name] = [text substringFromIndex:equals + 1];
  }
  return [[variables copy] autorelease];
}

- (int)processIdentifier {
  return getpid();
}

- (NSString *)globallyUniqueString {
  return [NSString stringWithFormat:@"%@-%d-%016llX", [NSUUID UUID].UUIDString, getpid(),
                                    (unsigned long long)(self.systemUptime * 1e9)];
}

- (NSString *)userName {
  return NSUserName();
}

- (NSString *)fullUserName {
  return NSFullUserName();
}

- (NSString *)hostName {
  struct utsname names = systemNames();
  return paths_string(names.nodename);
}

- (NSUInteger)processorCount {
  return sysconf(_SC_NPROCESSORS_CONF);
}

- (NSUInteger)activeProcessorCount {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) ? sysconf(_SC_NPROCESSORS_ONLN)
                                                        : CPU_COUNT(&allowed);
}

- (unsigned long long)physicalMemory {
  return (unsigned long long)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}

- (NSTimeInterval)systemUptime {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

- (BOOL)isMacCatalystApp {
  return NO;
}

- (BOOL)isiOSAppOnMac {
  return NO;
}

- (NSOperatingSystemVersion)operatingSystemVersion {
  enum { RELEASE = __MAC_OS_X_VERSION_MAX_ALLOWED };
  return (NSOperatingSystemVersion){RELEASE / 10000, RELEASE / 100 % 100, RELEASE % 100};
}

- (NSString *)operatingSystemVersionString {
  NSOperatingSystemVersion version = self.operatingSystemVersion;
  struct utsname names = systemNames();
  return [NSString stringWithFormat:@"Version %ld.%ld (Build %s %s)", version.majorVersion,
                                    version.minorVersion, names.sysname, names.release];
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version {
  NSOperatingSystemVersion own = self.operatingSystemVersion;
  if (own.majorVersion != version.majorVersion)
    return own.majorVersion > version.majorVersion;
  if (own.minorVersion != version.minorVersion)
    return own.minorVersion > version.minorVersion;
  return own.patchVersion >= version.patchVersion;
}

@end
