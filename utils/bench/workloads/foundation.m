// Everyday work with Foundation.
#include "foundation.h"

@interface Relay : NSProxy {
@public
  id target;
}
@end
@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)sel {
  return [target methodSignatureForSelector:sel];
}
- (void)forwardInvocation:(NSInvocation *)invocation {
  [invocation invokeWithTarget:target];
}
@end

static long format_strings(void) {
  long total = 0;
  for (int i = 0; i < 30000; i++)
    total += [[NSString stringWithFormat:@"%@-%d: %.2f", @"item", i, i / 7.0] length];
  return total;
}

static long split_and_join(void) {
  long total = 0;
  for (int i = 0; i < 5; i++)
    total += [[[text componentsSeparatedByString:@" "] componentsJoinedByString:@", "] length];
  return total;
}

static long count_words(void) {
  NSMutableDictionary *counts = [NSMutableDictionary dictionary];
  for (int i = 0; i < 5; i++)
    for (NSString *word in words)
      [counts setObject:[NSNumber numberWithInteger:[[counts objectForKey:word] integerValue] + 1]
                 forKey:word];
  return [counts count];
}

static long sort_strings(void) {
  return [[[words sortedArrayUsingSelector:@selector(compare:)] lastObject] length];
}

static long search_strings(void) {
  long total = 0;
  for (NSString *word in words)
    total += [[word uppercaseString] hasPrefix:@"A"] +
             ([word rangeOfString:@"ab"].location != NSNotFound) +
             [[word stringByReplacingOccurrencesOfString:@"a" withString:@"oo"] length];
  return total;
}

static long box_numbers(void) {
  NSMutableArray *numbers = [NSMutableArray array];
  for (long i = 0; i < 200000; i++)
    [numbers addObject:i & 1 ? [NSNumber numberWithLong:i * 31] : [NSNumber numberWithDouble:i]];
  long total = 0;
  for (NSNumber *number in numbers)
    total += [number longValue];
  return total + [[NSSet setWithArray:numbers] count];
}

static long key_value_coding(void) {
  Person *person = [[[Person alloc] init] autorelease];
  long total = 0;
  for (NSString *word in words) {
    [person setValue:word forKey:@"name"];
    [person setValue:[person valueForKeyPath:@"name.length"] forKey:@"age"];
    total += [[person valueForKey:@"age"] integerValue];
  }
  return total;
}

static long forward_messages(void) {
  Relay *relay = [[Relay alloc] autorelease];
  relay->target = [[[Person alloc] init] autorelease];
  for (int i = 0; i < 15000; i++)
    [(Person *)relay setAge:[(Person *)relay age] + 1];
  return [relay->target age];
}

static long key_value_observing(void) {
  Person *person = [[[Person alloc] init] autorelease],
         *watcher = [[[Person alloc] init] autorelease];
  [person addObserver:watcher forKeyPath:@"age" options:NSKeyValueObservingOptionNew context:NULL];
  for (int i = 0; i < 20000; i++)
    [person setAge:i];
  [person removeObserver:watcher forKeyPath:@"age"];
  return [watcher age];
}

static long notifications(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  Person *watcher = [[[Person alloc] init] autorelease];
  [center addObserver:watcher selector:@selector(notified:) name:@"Ping" object:nil];
  for (int i = 0; i < 50000; i++)
    [center postNotificationName:@"Ping" object:text];
  [center removeObserver:watcher];
  return [watcher age];
}

static long json_round_trip(void) {
  NSMutableArray *records = [NSMutableArray array];
  for (NSUInteger i = 0; i < 5000; i++)
    [records
        addObject:[NSDictionary
                      dictionaryWithObjectsAndKeys:[words objectAtIndex:i], @"name",
                                                   [NSNumber numberWithUnsignedInteger:i], @"id",
                                                   [words subarrayWithRange:NSMakeRange(i, 4)],
                                                   @"tags", nil]];
  NSData *data = [NSJSONSerialization dataWithJSONObject:records options:0 error:NULL];
  return [[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] count];
}

int main(int argc, char **argv) {
  timer_start_a_thread();
  NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
  make_words();
  RUN(format_strings);
  RUN(split_and_join);
  RUN(count_words);
  RUN(sort_strings);
  RUN(search_strings);
  RUN(box_numbers);
  RUN(key_value_coding);
  RUN(forward_messages);
  RUN(key_value_observing);
  RUN(notifications);
  RUN(json_round_trip);
  [pool release];
}
