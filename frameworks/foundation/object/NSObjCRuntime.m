#include "string/concrete.h"
#include "support/memory.h"
#include <Foundation/NSObjCRuntime.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

double NSFoundationVersionNumber = 1770; // that of macOS 11

static NSString *stringOfName(const char *name) { return [NSString stringWithUTF8String:name]; }

NSString *NSStringFromSelector(SEL sel) { return sel ? stringOfName(sel_getName(sel)) : nil; }
NSString *NSStringFromClass(Class cls) { return cls ? stringOfName(class_getName(cls)) : nil; }
NSString *NSStringFromProtocol(Protocol *protocol) {
  return protocol ? stringOfName(protocol_getName(protocol)) : nil;
}

SEL NSSelectorFromString(NSString *string) {
  const char *name = string_asName(string);
  return name ? sel_registerName(name) : NULL;
}

Class NSClassFromString(NSString *string) {
  const char *name = string_asName(string);
  return name ? objc_getClass(name) : Nil;
}

Protocol *NSProtocolFromString(NSString *string) {
  const char *name = string_asName(string);
  return name ? objc_getProtocol(name) : nil;
}

static void writeLogLine(text_t message) {
  struct timespec now;
  struct tm local = {0};
  clock_gettime(CLOCK_REALTIME, &now);
  localtime_r(&now.tv_sec, &local);

  if (message.length && text_at(message, message.length - 1) == '\n')
    message.length--;
  size_t size;
  AUTO_FREE char *bytes = text_toUtf8(message, true, &size);

  // One call, so that lines stay whole among threads and processes.
  AUTO_FREE char *line = NULL;
  int prefix =
      asprintf(&line, "%04d-%02d-%02d %02d:%02d:%02d.%03ld %s[%d:%d] ", local.tm_year + 1900,
               local.tm_mon + 1, local.tm_mday, local.tm_hour, local.tm_min, local.tm_sec,
               now.tv_nsec / 1000000, program_invocation_short_name, getpid(), gettid());
  if (prefix < 0) {
    line = NULL;
    raiseOutOfMemory();
  }
  line = reallocateArray(line, prefix + size + 1, 1);
  memcpy(line + prefix, bytes, size);
  line[prefix + size] = '\n';
  (void)fwrite(line, 1, prefix + size + 1, stderr);
}

void NSLogv(NSString *format, va_list arguments) {
  if (!format)
    return;
  int callersError = errno;
  // Programs log from +load and from new threads, where no pool is in place.
  @autoreleasepool {
    AUTO_BUFFER message = {0};
    buffer_appendFormat(&message, format, arguments);
    writeLogLine(buffer_text(&message));
  }
  errno = callersError;
}

void NSLog(NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSLogv(format, arguments);
  va_end(arguments);
}
