#include "object/call_stack.h"
#include "object/details.h"
#include "object/hooks.h"
#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSThread.h>
#include <stdio.h>
#include <string.h>

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSObjectInaccessibleException = @"NSObjectInaccessibleException";
NSExceptionName const NSObjectNotAvailableException = @"NSObjectNotAvailableException";
NSExceptionName const NSDestinationInvalidException = @"NSDestinationInvalidException";
NSExceptionName const NSPortTimeoutException = @"NSPortTimeoutException";
NSExceptionName const NSInvalidSendPortException = @"NSInvalidSendPortException";
NSExceptionName const NSInvalidReceivePortException = @"NSInvalidReceivePortException";
NSExceptionName const NSPortSendException = @"NSPortSendException";
NSExceptionName const NSPortReceiveException = @"NSPortReceiveException";
NSExceptionName const NSOldStyleException = @"NSOldStyleException";

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

typedef struct call_stack_t {
  size_t count;
  void *frames[];
} call_stack_t;

static NSUncaughtExceptionHandler *_Atomic uncaughtHandler;

@implementation NSException {
  call_stack_t *_stack; // set once: threads may throw one exception at the same time
}

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(NSString *)reason
                          userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name reason:reason userInfo:userInfo] autorelease];
}

- (instancetype)initWithName:(NSExceptionName)name
                      reason:(NSString *)reason
                    userInfo:(NSDictionary *)userInfo {
  if ((self = [super init])) {
    _name = [name copy];
    _reason = [reason copy];
    _userInfo = [userInfo copy];
  }
  return self;
}

- (void)dealloc {
  [_name release];
  [_reason release];
  [_userInfo release];
  free(_stack);
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

+ (BOOL)supportsSecureCoding {
  return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
  id values[] = {self.name, self.reason, self.userInfo};
  NSString *keys[] = {@"NS.name", @"NS.reason", @"NS.userinfo"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
    if (coder.allowsKeyedCoding)
      [coder encodeObject:values[i] forKey:keys[i]];
    else
      [coder encodeObject:values[i]];
  }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  [self autorelease]; // as decoding may raise
  NSString *name = details_decodeString(coder, @"NS.name");
  NSString *reason = details_decodeString(coder, @"NS.reason");
  NSDictionary *info = details_decodeUserInfo(coder, @"NS.userinfo");
  return [[self retain] initWithName:name reason:reason userInfo:info];
}

- (NSString *)description {
  return self.reason ?: self.name ?: [super description];
}

- (void)raise {
  @throw self;
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments {
  NSString *reason = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
  [[self exceptionWithName:name reason:reason userInfo:nil] raise];
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  [self raise:name format:format arguments:arguments];
  va_end(arguments);
}

id exception_noteThrow(id thrown) {
  NSException *exception = thrown;
  if (!inherits(thrown, [NSException class]) ||
      __atomic_load_n(&exception->_stack, __ATOMIC_RELAXED))
    return thrown;
  void *frames[CALL_STACK_MAX_FRAMES];
  size_t count = callStack_record(frames, CALL_STACK_MAX_FRAMES);
  call_stack_t *stack = malloc(sizeof *stack + (count * sizeof *frames));
  if (!stack) // without memory, throw without a stack
    return thrown;
  stack->count = count;
  memcpy((void *)stack->frames, (void *)frames, count * sizeof *frames);
  call_stack_t *none = NULL;
  if (!__atomic_compare_exchange_n(&exception->_stack, &none, stack, false, __ATOMIC_RELEASE,
                                   __ATOMIC_RELAXED))
    free(stack);
  return thrown;
}

- (NSArray<NSNumber *> *)callStackReturnAddresses {
  const call_stack_t *stack = __atomic_load_n(&_stack, __ATOMIC_ACQUIRE);
  return stack ? callStack_box(stack->frames, stack->count) : nil;
}

- (NSArray<NSString *> *)callStackSymbols {
  NSArray *addresses = self.callStackReturnAddresses;
  return addresses ? callStack_symbols(addresses, false) : nil;
}

@end

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) { return uncaughtHandler; }
void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) {
  uncaughtHandler = handler;
}

void exception_reportUncaught(id thrown) {
  if (!inherits(thrown, [NSException class]))
    return;
  NSException *exception = thrown;
  NSUncaughtExceptionHandler *handler = uncaughtHandler;
  if (handler)
    handler(exception);
  (void)fflush(stdout); // the abort that follows would lose what the program printed
  @autoreleasepool {
    NSLog(@"*** Terminating app due to uncaught exception '%@', reason: '%@'\n"
          @"*** First throw call stack:\n(\n\t%@\n)",
          exception.name, exception.reason,
          [callStack_symbols(exception.callStackReturnAddresses, true)
              componentsJoinedByString:@"\n\t"]);
  }
}

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
  NSMutableDictionary *threadsOwn = [NSThread currentThread].threadDictionary;
  if (!threadsOwn[NSAssertionHandlerKey])
    threadsOwn[NSAssertionHandlerKey] = [[self new] autorelease];
  return threadsOwn[NSAssertionHandlerKey];
}

- (void)handleFailureInMethod:(SEL)sel
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
  NSLog(@"*** Assertion failure in %c[%s %s], %@:%ld", object_isClass(object) ? '+' : '-',
        object_getClassName(object), sel_getName(sel), file, line);
  va_list arguments;
  va_start(arguments, format);
  [NSException raise:NSInternalInconsistencyException format:format ?: @"" arguments:arguments];
  va_end(arguments);
}

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
  NSLog(@"*** Assertion failure in %@, %@:%ld", function, file, line);
  va_list arguments;
  va_start(arguments, format);
  [NSException raise:NSInternalInconsistencyException format:format ?: @"" arguments:arguments];
  va_end(arguments);
}

@end
