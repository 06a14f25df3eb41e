#include "support/raise.h"

#include <objc/runtime.h>

void raiseFormat(NSExceptionName name, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *reason = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
  va_end(arguments);
  @throw [NSException exceptionWithName:name reason:reason userInfo:nil];
}

void raiseInMethod(id self, SEL sel, NSExceptionName name, NSString *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  NSString *cause = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
  va_end(arguments);
  raiseFormat(name, @"*** %c[%s %s]: %@", object_isClass(self) ? '+' : '-',
              object_getClassName(self), sel_getName(sel), cause);
}
