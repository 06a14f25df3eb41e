// More work with Foundation, most of it in short calls that leave a library little to gain.
#include "foundation.h"

static long build_strings(void) {
  NSMutableString *csv = [NSMutableString string];
  long row = 0;
  for (NSString *word in words) {
    [csv appendString:word];
    [csv appendFormat:@",%05ld,%@,%8.3f\n", row, [NSNumber numberWithLong:row * 7], row / 3.0];
    row++;
  }
  return [csv length];
}

static long parse_lines(void) {
  NSCharacterSet *spaces = [NSCharacterSet whitespaceCharacterSet];
  long total = 0;
  for (int i = 0; i < 10000; i++) {
    NSString *line = [NSString stringWithFormat:@" %@ = %d; %d.5 ", [words objectAtIndex:i], i, i];
    NSArray *fields =
        [line componentsSeparatedByCharactersInSet:[NSCharacterSet
                                                       characterSetWithCharactersInString:@"=;"]];
    total += [[[fields objectAtIndex:0] stringByTrimmingCharactersInSet:spaces] length] +
             [[fields objectAtIndex:1] intValue] + (long)[[fields objectAtIndex:2] doubleValue];
  }
  return total;
}

static long scan_text(void) {
  NSScanner *scanner = [NSScanner scannerWithString:text];
  NSCharacterSet *letters = [NSCharacterSet letterCharacterSet];
  long total = 0;
  for (NSString *word; [scanner scanCharactersFromSet:letters intoString:&word];)
    total += [word length];
  return total;
}

static long read_characters(void) {
  long total = 0;
  for (int round = 0; round < 3; round++)
    for (NSString *word in words)
      for (NSUInteger i = 0; i < [word length]; i++)
        total += [word characterAtIndex:i];
  return total;
}

static long cut_strings(void) {
  long total = 0;
  for (NSString *word in words) {
    if ([word length] < 3)
      continue;
    NSString *turned =
        [[word substringFromIndex:2] stringByAppendingString:[word substringToIndex:2]];
    total += [turned isEqualToString:word] + [turned hasSuffix:@"a"] +
             [[[turned capitalizedString] lowercaseString] length];
  }
  return total;
}

static long convert_strings(void) {
  long total = 0;
  for (NSString *word in words) {
    NSData *data =
        [[NSString stringWithUTF8String:[word UTF8String]] dataUsingEncoding:NSUTF8StringEncoding];
    total += [[[[NSString alloc] initWithData:data
                                     encoding:NSUTF8StringEncoding] autorelease] length];
  }
  return total;
}

static long sort_ignoring_case(void) {
  return [[[words sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)] lastObject] length];
}

static long sort_numbers(void) {
  NSMutableArray *numbers = [NSMutableArray array];
  unsigned seed = 1;
  for (int i = 0; i < 20000; i++)
    [numbers addObject:[NSNumber numberWithDouble:timer_random(&seed) / 8.0]];
  [numbers sortUsingSelector:@selector(compare:)];
  return [[numbers lastObject] longValue];
}

static long sort_by_keys(void) {
  NSMutableArray *people = [NSMutableArray array];
  for (int i = 0; i < 3000; i++) {
    Person *person = [[[Person alloc] init] autorelease];
    [person setName:[words objectAtIndex:i]];
    [person setAge:i * 7 % 90];
    [people addObject:person];
  }
  [people
      sortUsingDescriptors:[NSArray arrayWithObjects:[NSSortDescriptor sortDescriptorWithKey:@"age"
                                                                                   ascending:YES],
                                                     [NSSortDescriptor sortDescriptorWithKey:@"name"
                                                                                   ascending:NO],
                                                     nil]];
  return [[[people lastObject] name] length] + [[people valueForKeyPath:@"@sum.age"] longValue];
}

static long small_dictionaries(void) {
  long total = 0;
  for (NSString *word in words) {
    NSDictionary *record =
        [NSDictionary dictionaryWithObjectsAndKeys:word, @"name", [NSNumber numberWithLong:total],
                                                   @"identifier", text, @"description", nil];
    NSMutableDictionary *changed = [[record mutableCopy] autorelease];
    [changed setObject:word forKey:@"title"];
    [changed removeObjectForKey:@"description"];
    for (NSString *key in changed)
      total += [record objectForKey:key] != nil;
  }
  return total;
}

static long queue_and_search(void) {
  NSMutableArray *queue = [NSMutableArray array];
  long total = 0;
  for (NSString *word in words) {
    if (![queue containsObject:word])
      [queue addObject:word];
    if ([queue count] > 20)
      [queue removeObjectAtIndex:0];
    total += [[[queue copy] autorelease] count];
  }
  return total;
}

static long set_algebra(void) {
  NSMutableSet *seen = [NSMutableSet set];
  long total = 0;
  for (NSUInteger i = 0; i + 100 < [words count]; i += 50) {
    NSMutableSet *part = [NSMutableSet setWithArray:[words subarrayWithRange:NSMakeRange(i, 100)]];
    [part minusSet:seen];
    [seen unionSet:part];
    total += [[part allObjects] count];
  }
  return total;
}

static long append_data(void) {
  NSMutableData *data = [NSMutableData data];
  for (long i = 0; i < 200000; i++)
    [data appendBytes:&i length:sizeof i];
  long total = 0;
  for (long i = 0; i < 20000; i++)
    total += *(const long *)[[data subdataWithRange:NSMakeRange(i * 8, 32)] bytes];
  return total;
}

static long box_ranges(void) {
  long total = 0;
  for (long i = 0; i < 50000; i++)
    total += [[NSValue valueWithRange:NSMakeRange(i, 2)] rangeValue].location +
             [[[NSNumber numberWithLong:i] stringValue] length];
  return total;
}

static long invoke(void) {
  Person *person = [[[Person alloc] init] autorelease];
  for (NSInteger i = 0; i < 20000; i++) {
    NSInvocation *invocation = [NSInvocation
        invocationWithMethodSignature:[person methodSignatureForSelector:@selector(setAge:)]];
    [invocation setSelector:@selector(setAge:)];
    [invocation setArgument:&i atIndex:2];
    [invocation invokeWithTarget:person];
  }
  return [person age];
}

static long notify_many(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  NSMutableArray *watchers = [NSMutableArray array];
  for (int i = 0; i < 200; i++) {
    [watchers addObject:[[[Person alloc] init] autorelease]];
    [center addObserver:[watchers lastObject]
               selector:@selector(notified:)
                   name:[words objectAtIndex:i % 40]
                 object:nil];
  }
  NSDictionary *info = [NSDictionary dictionaryWithObject:text forKey:@"text"];
  for (int i = 0; i < 20000; i++)
    [center postNotificationName:[words objectAtIndex:i % 50] object:nil userInfo:info];
  for (Person *watcher in watchers)
    [center removeObserver:watcher];
  return [[watchers lastObject] age];
}

int main(int argc, char **argv) {
  timer_start_a_thread();
  NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
  make_words();
  RUN(build_strings);
  RUN(parse_lines);
  RUN(scan_text);
  RUN(read_characters);
  RUN(cut_strings);
  RUN(convert_strings);
  RUN(sort_ignoring_case);
  RUN(sort_numbers);
  RUN(sort_by_keys);
  RUN(small_dictionaries);
  RUN(queue_and_search);
  RUN(set_algebra);
  RUN(append_data);
  RUN(box_ranges);
  RUN(invoke);
  RUN(notify_many);
  [pool release];
}
