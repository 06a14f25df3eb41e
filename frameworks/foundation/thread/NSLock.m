// The four lock classes, over pthread's mutexes and conditions.
#include <Foundation/NSLock.h>

#include "thread/waiting.h"

#include <Foundation/NSString.h>

static BOOL lockBefore(pthread_mutex_t *mutex, NSDate *limit) {
  struct timespec time = timespecFromDate(limit);
  return pthread_mutex_timedlock(mutex, &time) == 0;
}

static NSString *describeLock(id lock, NSString *name) {
  return [NSString stringWithFormat:@"<%@: %p>{name = %@}", [lock class], lock,
                                    name ? [NSString stringWithFormat:@"'%@'", name] : @"nil"];
}

// Zeroed memory is an unlocked mutex and an unused condition, so -init has nothing to do.
@implementation NSLock {
  pthread_mutex_t _mutex;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}

- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}

- (BOOL)tryLock {
  return pthread_mutex_trylock(&_mutex) == 0;
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockBefore(&_mutex, limit);
}

- (NSString *)description {
  return describeLock(self, self.name);
}

@end

@implementation NSRecursiveLock {
  pthread_mutex_t _mutex;
}

- (instancetype)init {
  if (!(self = [super init]))
    return nil;
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(&_mutex, &attributes);
  pthread_mutexattr_destroy(&attributes);
  return self;
}

- (void)dealloc {
  [_name release];
  [super dealloc];
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}

- (void)unlock {
  if (pthread_mutex_unlock(&_mutex) != 0)
    NSLog(@"*** -[NSRecursiveLock unlock]: lock (%@) unlocked by a thread that does not hold it",
          self);
}

- (BOOL)tryLock {
  return pthread_mutex_trylock(&_mutex) == 0;
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockBefore(&_mutex, limit);
}

- (NSString *)description {
  return describeLock(self, self.name);
}

@end

@implementation NSCondition {
  pthread_mutex_t _mutex;
  pthread_cond_t _condition;
}

- (void)dealloc {
  pthread_cond_destroy(&_condition);
  [_name release];
  [super dealloc];
}

- (void)lock {
  pthread_mutex_lock(&_mutex);
}

- (void)unlock {
  pthread_mutex_unlock(&_mutex);
}

- (void)wait {
  pthread_cond_wait(&_condition, &_mutex);
}

- (BOOL)waitUntilDate:(NSDate *)limit {
  struct timespec time = timespecFromDate(limit);
  return pthread_cond_timedwait(&_condition, &_mutex, &time) == 0;
}

- (void)signal {
  pthread_cond_signal(&_condition);
}

- (void)broadcast {
  pthread_cond_broadcast(&_condition);
}

- (NSString *)description {
  return describeLock(self, self.name);
}

@end

@implementation NSConditionLock {
  pthread_mutex_t _mutex; // held only while the two fields below are used
  pthread_cond_t _changed;
  NSInteger _condition;
  bool _isLocked;
}

// A null condition is any, and a null limit is none.
static BOOL lockWhen(NSConditionLock *self, const NSInteger *condition, NSDate *limit) {
  struct timespec time = timespecFromDate(limit);
  HOLD(&self->_mutex);
  while (self->_isLocked || (condition && *condition != self->_condition)) {
    if (!limit)
      pthread_cond_wait(&self->_changed, &self->_mutex);
    else if (pthread_cond_timedwait(&self->_changed, &self->_mutex, &time) != 0)
      return NO;
  }
  self->_isLocked = true;
  return YES;
}

static void unlockWith(NSConditionLock *self, const NSInteger *condition) {
  HOLD(&self->_mutex);
  self->_isLocked = false;
  if (condition)
    self->_condition = *condition;
  pthread_cond_broadcast(&self->_changed);
}

- (instancetype)init {
  return [self initWithCondition:0];
}

- (instancetype)initWithCondition:(NSInteger)condition {
  if ((self = [super init]))
    _condition = condition;
  return self;
}

- (void)dealloc {
  pthread_cond_destroy(&_changed);
  [_name release];
  [super dealloc];
}

- (NSInteger)condition {
  HOLD(&_mutex);
  return _condition;
}

- (void)lock {
  lockWhen(self, NULL, nil);
}

- (void)lockWhenCondition:(NSInteger)condition {
  lockWhen(self, &condition, nil);
}

- (BOOL)tryLock {
  return lockWhen(self, NULL, NSDate.distantPast);
}

- (BOOL)tryLockWhenCondition:(NSInteger)condition {
  return lockWhen(self, &condition, NSDate.distantPast);
}

- (BOOL)lockBeforeDate:(NSDate *)limit {
  return lockWhen(self, NULL, limit ?: NSDate.distantPast);
}

- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
  return lockWhen(self, &condition, limit ?: NSDate.distantPast);
}

- (void)unlock {
  unlockWith(self, NULL);
}

- (void)unlockWithCondition:(NSInteger)condition {
  unlockWith(self, &condition);
}

- (NSString *)description {
  return describeLock(self, self.name);
}

@end
