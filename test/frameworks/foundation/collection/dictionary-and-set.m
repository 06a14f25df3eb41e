// Dictionaries and sets, and a seeded comparison with a plain C array.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static NSArray *sorted(NSArray *array) {
  return [array sortedArrayUsingSelector:@selector(compare:)];
}

static void dictionaries(void) {
  NSSet *even = [@{
    @"a" : @1,
    @"b" : @2
  } keysOfEntriesPassingTest:^BOOL(id key, id object, BOOL *stop) {
    return [object intValue] % 2 == 0;
  }];
  EXPECT_LIST("b", even.allObjects);
  NSMutableString *key = [@"a" mutableCopy];
  NSMutableDictionary *map =
      [NSMutableDictionary dictionaryWithObjectsAndKeys:@1, key, @2, @"b", nil];
  [key appendString:@"!"];
  EXPECT([map[@"a"] isEqual:@1] && !map[key] && !map[nothing()]); // the key was copied
  NSDictionary *snapshot = [map copy];
  EXPECT([snapshot isEqual:@{@"b" : @2.0, @"a" : @YES}] && snapshot.hash == map.hash);
  map[@"a"] = nil;
  map[@3] = @"three";
  [map addEntriesFromDictionary:@{@"b" : @"two"}];
  EXPECT_LIST("three|two", sorted(map.allValues));
  EXPECT_LIST("a|b", [snapshot keysSortedByValueUsingSelector:@selector(compare:)]);
  EXPECT_LIST("1|2", sorted(snapshot.objectEnumerator.allObjects));
  EXPECT([map[@3.0] isEqual:@"three"] && ![snapshot isEqual:map] && [snapshot copy] == snapshot);
  EXPECT([@{} isEqual:[NSMutableDictionary new]] && @{}.allKeys.count == 0);
  EXPECT_TEXT("x", @{@[ @1, @{@2 : @3} ] : @"x"}[@[ @1.0, @{@2.0 : @3} ]]);

  EXPECT_RAISES(NSInvalidArgumentException, "object cannot be nil (key: k)",
                [map setObject:nothing() forKey:@"k"]);
  EXPECT_RAISES(NSInvalidArgumentException, "key cannot be nil", map[nothing()] = @1);
  EXPECT_RAISES(NSInvalidArgumentException, "objects[1]", @{@1 : @1, @2 : nothing()});
  EXPECT_RAISES(
      NSInvalidArgumentException, "copyWithZone:]: unrecognized",
      @{@1 : @1,
        (id)[NSObject new] : @2});
  EXPECT_RAISES(NSInvalidArgumentException, "differs",
                [NSDictionary dictionaryWithObjects:@[ @1 ] forKeys:@[]]);

  map[(id)[NSObject class]] = @"class";
  EXPECT_TEXT("class", map [[NSObject class]]);
}

static void sets(void) {
  NSString *first = [@"a" mutableCopy];
  NSMutableSet *set = [NSMutableSet setWithObjects:first, @"b", @"a", nil];
  EXPECT(set.count == 2 && [set member:@"a"] == first && ![set containsObject:nothing()]);
  NSSet *other = [NSSet setWithArray:@[ @"b", @"c" ]];
  EXPECT([set intersectsSet:other] && ![set isSubsetOfSet:other]);
  [set unionSet:other];
  EXPECT([set isEqual:[other setByAddingObject:@"a"]] && [[set copy] hash] == set.hash);
  [set intersectSet:other];
  EXPECT_LIST("b|c", sorted(set.allObjects));
  [set minusSet:set];
  EXPECT(set.count == 0 && !set.anyObject);
  EXPECT_RAISES(NSInvalidArgumentException, "object cannot be nil", [set addObject:nothing()]);
}

static void agrees_with_model(void) {
  enum { KEYS = 300 };
  unsigned model[KEYS] = {0};
  NSMutableDictionary<NSNumber *, NSNumber *> *map = [NSMutableDictionary dictionary];
  for (unsigned step = 1; step < 20000; step++) {
    unsigned key = next_random(KEYS);
    bool filling = step / 2500 % 2 == 0; // so that the table both grows and shrinks
    model[key] = next_random(20) < (filling ? 18U : 1U) ? step : 0;
    map[@(key)] = model[key] ? @(step) : nil;
    if (step % 100)
      continue;
    NSUInteger present = 0;
    for (unsigned i = 0; i < KEYS; i++) {
      EXPECT(map[@(i)].unsignedIntValue == model[i]);
      present += model[i] != 0;
    }
    EXPECT(map.count == present && map.allKeys.count == present);
  }
}

int main(void) {
  @autoreleasepool {
    dictionaries();
    sets();
    agrees_with_model();
  }
  return failures;
}
