// A centre keeps each registration in two hash tables: by name and object, for posting, and by
// observer, for removal. So neither slows down as other registrations pile up.
#include <Foundation/NSNotification.h>

#include "support/classes.h"
#include "support/hash.h"
#include "support/memory.h"
#include "support/nesting.h"
#include "support/raise.h"
#include "thread/thread.h"
#include "thread/waiting.h"

#include <Foundation/NSArray.h>
#include <Foundation/NSCoder.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSOperation.h>
#include <Foundation/NSString.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/queue.h>

static bool areEqual(id first, id second) {
  return first == second || (second && [first isEqual:second]);
}

DECLARE_CLASS_SYMBOL(NSNotification);

@implementation NSNotification

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object {
  return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name
                              object:(id)object
                            userInfo:(NSDictionary *)userInfo {
  return [[[self alloc] initWithName:name object:object userInfo:userInfo] autorelease];
}

// The dictionary is only retained, as on a Mac, where observers answer through a mutable one.
- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  if (!(self = [super init]))
    return nil;
  _name = [name copy];
  _object = [object retain];
  _userInfo = [userInfo retain];
  return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
  bool isKeyed = coder.allowsKeyedCoding;
  NSString *name = isKeyed ? [coder decodeObjectForKey:@"NS.name"] : [coder decodeObject];
  id object = isKeyed ? [coder decodeObjectForKey:@"NS.object"] : [coder decodeObject];
  id userInfo = isKeyed ? [coder decodeObjectForKey:@"NS.userinfo"] : [coder decodeObject];
  return [self initWithName:name object:object userInfo:userInfo];
}

- (void)encodeWithCoder:(NSCoder *)coder {
  NSString *keys[] = {@"NS.name", @"NS.object", @"NS.userinfo"};
  id values[] = {self.name, self.object, self.userInfo};
  for (int i = 0; i < 3; i++) {
    if (coder.allowsKeyedCoding)
      [coder encodeObject:values[i] forKey:keys[i]];
    else
      [coder encodeObject:values[i]];
  }
}

// For a centre's own posts, which are too frequent to go through +alloc and the initializer.
static NSNotification *createNotification(NSNotificationName name, id object,
                                          NSDictionary *userInfo) NS_RETURNS_RETAINED {
  NSNotification *notification = allocateObject((Class)&NSNotification_class, 0);
  notification->_name = [name copyWithZone:NULL];
  notification->_object = retainMember(object);
  notification->_userInfo = retainMember(userInfo);
  return notification;
}

@synthesize name = _name, object = _object, userInfo = _userInfo;

// These never change, so they need no lock.
- (NSNotificationName)name {
  return _name;
}

- (NSDictionary *)userInfo {
  return _userInfo;
}

// An object may post from its -dealloc, and then must not be left in an autorelease pool.
- (id)object {
  return _object;
}

- (void)dealloc {
  [_name release];
  [_object release];
  [_userInfo release];
  [super dealloc];
}

- (id)copyWithZone:(NSZone *)__unused zone {
  return [self retain];
}

- (NSUInteger)hash {
  return self.name.hash;
}

- (BOOL)isEqual:(NSNotification *)other {
  return [other isKindOfClass:NSNotification.class] && areEqual(self.name, other.name) &&
         self.object == other.object && areEqual(self.userInfo, other.userInfo);
}

- (NSString *)description {
  NSMutableString *text =
      [NSMutableString stringWithFormat:@"%@ %p {name = %@", self.class, self, self.name];
  if (self.object)
    [text appendFormat:@"; object = %@", self.object];
  if (self.userInfo)
    [text appendFormat:@"; userInfo = %@", self.userInfo];
  [text appendString:@"}"];
  return text;
}

@end

enum { BY_SUBJECT, BY_OBSERVER, TABLES };

@class _NSRegistration;

typedef struct link_t {
  LIST_ENTRY(link_t) neighbours;
  uint64_t hash;
  _NSRegistration *registration;
} link_t;

typedef LIST_HEAD(chain_t, link_t) chain_t;

// With a block, it is its own observer.
@interface _NSRegistration : NSObject {
@package
  link_t _links[TABLES];
  uint64_t _number; // observers are told in the order in which they were added
  atomic_bool _isRemoved;
  NSString *_name;
  const void *_object, *_observerAddress;
  id _weakObserver;
  SEL _selector;
  void (^_block)(NSNotification *);
  NSOperationQueue *_queue;
}
@end

@implementation _NSRegistration

- (void)dealloc {
  objc_destroyWeak(&_weakObserver);
  [_name release];
  [_block release];
  [_queue release];
  [super dealloc];
}

@end

@implementation NSNotificationCenter {
  pthread_mutex_t _mutex; // nothing is released while it is held
  chain_t (*_buckets)[TABLES];
  size_t _capacity, _count;
  size_t _countWith[2][2]; // by whether they have a name, and an object
  uint64_t _lastNumber;
}

static uint64_t hashOf(NSUInteger nameHash, const void *address) {
  return hash_mix(nameHash ^ (uintptr_t)address);
}

static chain_t *bucketOf(NSNotificationCenter *self, int table, uint64_t hash) {
  return &self->_buckets[hash & (self->_capacity - 1)][table];
}

static void insert(NSNotificationCenter *self, _NSRegistration *registration) {
  for (int table = 0; table < TABLES; table++) {
    link_t *link = &registration->_links[table];
    LIST_INSERT_HEAD(bucketOf(self, table, link->hash), link, neighbours);
  }
}

// Moves the centre's reference to `removed`.
static void removeRegistration(NSNotificationCenter *self, _NSRegistration *registration,
                               NSMutableArray *removed) {
  for (int table = 0; table < TABLES; table++)
    LIST_REMOVE(&registration->_links[table], neighbours);
  registration->_isRemoved = true;
  self->_count--;
  self->_countWith[registration->_name != nil][registration->_object != NULL]--;
  [removed addObject:registration];
  [registration release];
}

static NSArray<_NSRegistration *> *copyAll(NSNotificationCenter *self) {
  NSMutableArray *all = [NSMutableArray new];
  for (size_t i = 0; i < self->_capacity; i++) {
    link_t *link;
    LIST_FOREACH(link, &self->_buckets[i][BY_SUBJECT], neighbours) {
      [all addObject:link->registration];
    }
  }
  return all;
}

// Drops the registrations of freed observers, and leaves the tables at most half full.
static void rebuild(NSNotificationCenter *self, NSMutableArray *toRelease) {
  AUTO_RELEASE NSArray<_NSRegistration *> *all = copyAll(self);
  for (_NSRegistration *registration in all) {
    AUTO_RELEASE id observer = objc_loadWeakRetained(&registration->_weakObserver);
    if (observer)
      [toRelease addObject:observer];
    else
      removeRegistration(self, registration, toRelease);
  }
  size_t capacity = 16;
  while (capacity < 2 * self->_count)
    capacity *= 2;
  AUTO_FREE void *old = self->_buckets;
  self->_buckets = allocateZeroedArray(capacity, sizeof *self->_buckets);
  self->_capacity = capacity;
  for (NSUInteger i = all.count; i-- > 0;) // backwards, which keeps each bucket's order
    if (!all[i]->_isRemoved)
      insert(self, all[i]);
}

// Takes over a reference.
static void add(NSNotificationCenter *self, _NSRegistration *registration, id observer,
                NSString *name, id object) {
  registration->_name = [name copy];
  registration->_object = object;
  registration->_observerAddress = observer;
  objc_initWeakOrNil(&registration->_weakObserver, observer);
  registration->_links[BY_SUBJECT] =
      (link_t){.hash = hashOf(name.hash, object), .registration = registration};
  registration->_links[BY_OBSERVER] =
      (link_t){.hash = hashOf(0, observer), .registration = registration};

  AUTO_RELEASE NSMutableArray *toRelease = nil;
  HOLD(&self->_mutex);
  if (self->_count == self->_capacity)
    rebuild(self, toRelease = [NSMutableArray new]);
  registration->_number = ++self->_lastNumber;
  self->_count++;
  self->_countWith[name != nil][object != nil]++;
  insert(self, registration);
}

// The registrations that one post is for. A few need no allocation.
typedef struct matches_t {
  _NSRegistration **items;
  size_t count, capacity, retained;
  _NSRegistration *few[16];
  id onlyObserver; // retained, in place of a single registration with this selector
  SEL onlySelector;
} matches_t;

static void matches_destroy(matches_t *matches) {
  [matches->onlyObserver release];
  for (size_t i = 0; i < matches->retained; i++)
    [matches->items[i] release];
  if (matches->items != matches->few)
    free((void *)matches->items);
}

static void matches_add(matches_t *matches, _NSRegistration *registration) {
  if (matches->count == matches->capacity) {
    void *larger = allocateArray(2 * matches->capacity, sizeof(id));
    memcpy(larger, (void *)matches->items, matches->count * sizeof(id));
    if (matches->items != matches->few)
      free((void *)matches->items);
    matches->items = (_NSRegistration **)larger;
    matches->capacity *= 2;
  }
  matches->items[matches->count++] = registration;
}

// Before the centre is unlocked. A registration is retained to see whether an earlier observer
// removes it. Most posts have one observer, and then it is enough to retain that.
static void matches_keep(matches_t *matches) {
  if (matches->count == 1 && !matches->items[0]->_block) {
    matches->onlySelector = matches->items[0]->_selector;
    matches->onlyObserver = objc_loadWeakRetained(&matches->items[0]->_weakObserver);
  }
  while (!matches->onlyObserver && matches->retained < matches->count)
    [matches->items[matches->retained++] retain];
}

static int compareNewestFirst(const void *left, const void *right) {
  uint64_t a = (*(_NSRegistration *const *)left)->_number;
  uint64_t b = (*(_NSRegistration *const *)right)->_number;
  return (a < b) - (a > b);
}

// A bucket's newest come first, so most posts find their matches in order.
static void matches_sort(matches_t *matches) {
  for (size_t i = 1; i < matches->count; i++)
    if (matches->items[i - 1]->_number < matches->items[i]->_number)
      return qsort((void *)matches->items, matches->count, sizeof(id), compareNewestFirst);
}

static void findMatches(NSNotificationCenter *self, NSString *name, id object, matches_t *matches) {
  NSUInteger nameHash = name.hash;
  HOLD(&self->_mutex);
  for (int usesName = 0; usesName <= (name != nil); usesName++) {
    for (int usesObject = 0; usesObject <= (object != nil); usesObject++) {
      if (!self->_countWith[usesName][usesObject])
        continue;
      const void *address = usesObject ? object : nil;
      uint64_t hash = hashOf(usesName ? nameHash : 0, address);
      link_t *link;
      LIST_FOREACH(link, bucketOf(self, BY_SUBJECT, hash), neighbours) {
        _NSRegistration *registration = link->registration;
        if (link->hash == hash && registration->_object == address &&
            areEqual(registration->_name, usesName ? name : nil))
          matches_add(matches, registration);
      }
    }
  }
  matches_keep(matches);
}

// The poster waits for a block that runs on another queue.
static void callBlock(_NSRegistration *registration, NSNotification *notification) {
  NSOperationQueue *queue = registration->_queue;
  if (!queue || queue == NSOperationQueue.currentQueue ||
      (queue == NSOperationQueue.mainQueue && NSThread.isMainThread)) {
    registration->_block(notification);
    return;
  }
  void *unretained = notification; // the operation may outlive the post, and its object must not
  AUTO_RELEASE NSBlockOperation *operation = [NSBlockOperation new];
  [operation addExecutionBlock:^{
    if (!registration->_isRemoved)
      registration->_block(unretained);
  }];
  [queue addOperation:operation];
  [operation waitUntilFinished];
}

static void deliver(NSNotificationCenter *self, _NSRegistration *registration,
                    NSNotification *notification) {
  if (registration->_isRemoved) // by an observer that was told earlier
    return;
  AUTO_RELEASE id observer = objc_loadWeakRetained(&registration->_weakObserver);
  if (registration->_block) {
    callBlock(registration, notification);
  } else if (observer) {
    sendWithArgument(observer, registration->_selector, notification);
  } else {
    AUTO_RELEASE NSMutableArray *removed = [NSMutableArray new];
    HOLD(&self->_mutex);
    if (!registration->_isRemoved)
      removeRegistration(self, registration, removed);
  }
}

+ (NSNotificationCenter *)defaultCenter {
  static NSNotificationCenter *center;
  static dispatch_once_t once;
  dispatch_once(&once, ^{
    center = [NSNotificationCenter new];
  });
  return center;
}

- (void)dealloc {
  AUTO_RELEASE NSArray *all = copyAll(self);
  for (_NSRegistration *registration in all)
    [registration release];
  free(_buckets);
  [super dealloc];
}

- (void)addObserver:(id)observer
           selector:(SEL)selector
               name:(NSNotificationName)name
             object:(id)object {
  if (!observer)
    return;
  REQUIRE(selector);
  _NSRegistration *registration = [_NSRegistration new];
  registration->_selector = selector;
  add(self, registration, observer, name, object);
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
  REQUIRE(block);
  _NSRegistration *registration = [[_NSRegistration new] autorelease];
  registration->_block = [block copy];
  registration->_queue = [queue retain];
  add(self, [registration retain], registration, name, object);
  return registration;
}

- (void)removeObserver:(id)observer {
  [self removeObserver:observer name:nil object:nil];
}

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
  AUTO_RELEASE NSMutableArray *removed = [NSMutableArray new];
  HOLD(&_mutex);
  if (!_count)
    return;
  for (link_t *link = LIST_FIRST(bucketOf(self, BY_OBSERVER, hashOf(0, observer))), *next; link;
       link = next) {
    next = LIST_NEXT(link, neighbours);
    _NSRegistration *registration = link->registration;
    if (registration->_observerAddress == observer &&
        (!object || registration->_object == object) &&
        (!name || areEqual(name, registration->_name)))
      removeRegistration(self, registration, removed);
  }
}

- (void)postNotification:(NSNotification *)notification {
  if (!notification)
    RAISE_INVALID(@"notification is nil");
  __attribute__((cleanup(matches_destroy))) matches_t matches;
  matches.items = matches.few;
  matches.count = matches.retained = 0;
  matches.onlyObserver = nil;
  matches.capacity = sizeof matches.few / sizeof(id);
  findMatches(self, notification.name, notification.object, &matches);
  if (matches.onlyObserver)
    return sendWithArgument(matches.onlyObserver, matches.onlySelector, notification);
  matches_sort(&matches);
  for (size_t i = matches.count; i-- > 0;)
    deliver(self, matches.items[i], notification);
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
  [self postNotificationName:name object:object userInfo:nil];
}

- (void)postNotificationName:(NSNotificationName)name
                      object:(id)object
                    userInfo:(NSDictionary *)userInfo {
  AUTO_RELEASE NSNotification *notification = createNotification(name, object, userInfo);
  [self postNotification:notification];
}

@end
