// Raising exceptions whose reasons name the method, as Apple's do.
#ifndef ORCHARD_FOUNDATION_RAISE_H
#define ORCHARD_FOUNDATION_RAISE_H

#include <Foundation/NSException.h>

// The reason is "*** -[Class selector]: " and then the format.
void raiseInMethod(id self, SEL sel, NSExceptionName name, NSString *format, ...)
    NS_FORMAT_FUNCTION(4, 5) OBJC_NORETURN OBJC_COLD;
void raiseFormat(NSExceptionName name, NSString *format, ...)
    NS_FORMAT_FUNCTION(2, 3) OBJC_NORETURN OBJC_COLD;

#define RAISE_INVALID(...) raiseInMethod(self, _cmd, NSInvalidArgumentException, __VA_ARGS__)
#define RAISE_RANGE(...) raiseInMethod(self, _cmd, NSRangeException, __VA_ARGS__)
#define RAISE_ABSTRACT()                                                                           \
  RAISE_INVALID(@"method only defined for abstract class.  Define -[%s %s]!",                      \
                object_getClassName(self), sel_getName(_cmd))
#define RAISE_ABSTRACT_INIT() ([self autorelease], RAISE_ABSTRACT())
#define REQUIRE(argument) ((argument) ? (void)0 : RAISE_INVALID(@"nil argument"))

static inline bool range_fits(NSRange range, NSUInteger length) {
  return range.location <= length && range.length <= length - range.location;
}

#endif
