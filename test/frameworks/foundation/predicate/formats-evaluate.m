// Each operator, function and literal of a format gives its documented result.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions -Wall -Werror %s -o %t && %run %t
#import "expect.h"

static id subject;

static BOOL holds(NSString *format) {
  return [[NSPredicate predicateWithFormat:format argumentArray:nil] evaluateWithObject:subject];
}

static void comparisons(void) {
  for (
      NSString *format in @[
        @"age == 41 && age = 41.0 and age != 0x10 AND age <> -1 AND age => 41 AND age < 4.2e1",
        @"age BETWEEN {41, 50} AND NOT age IN {1, 2} AND !(age <= 3 OR FALSEPREDICATE)",
        @"name ==[cd] 'zoe' AND name BEGINSWITH[c] \"z\" AND name ENDSWITH '\\u00eb'",
        @"name LIKE[d] 'Z?e*' AND 'a*' LIKE 'a\\\\*' AND NOT 'ab' LIKE 'a\\\\*'",
        @"name MATCHES[c] 'z\\\\D+' AND NOT name MATCHES 'Z' AND 'o' IN name",
        @"absent == nil AND gap == NULL AND NOT absent < 1 AND NOT absent CONTAINS 'a'",
        @"ANY pets.age > 5 AND ALL pets.age > 1 AND NONE pets.age == 3 AND pets.@count == 2",
        @"pets.@sum.age == 9 AND pets[FIRST].age == 2 AND pets[1].age == 7 AND pets[SIZE] == 2",
        @"SUBQUERY(pets, $pet, $pet.age < age - 35).@count == 1 AND SELF.#in == YES",
        @"(age + 1) / 4 == 10 AND 1 + 2 * 3 ** 2 == 19 AND -age < 0 AND 7 / 2.0 == 3.5",
        @"sqrt(16) == 4 AND max({1, 5}) == 5 AND modulus:by:(7, 4) == 3 AND median({1, 4}) == 2.5",
        @"FUNCTION(name, 'stringByAppendingString:', '!') == 'Zoë!' AND TERNARY(age > 1, 2, 3) == 2",
        @"count({1, 2} UNION {2, 3}) == 3 AND CAST(5, 'NSDate') < now() AND pets.age CONTAINS 7"
      ])
    if (!holds(format) || holds([NSString stringWithFormat:@"NOT (%@)", format]))
      report(__LINE__, "holds", format);
  EXPECT_RAISES(NSInvalidArgumentException, "isn't a string", holds(@"age BEGINSWITH '4'"));
  EXPECT_RAISES(NSInvalidArgumentException, "ALL or ANY", holds(@"ANY age == 1"));
  EXPECT_RAISES(NSInvalidArgumentException, "value for 'x'", holds(@"age == $x"));
  EXPECT_RAISES(NSInvalidArgumentException, "returns one", holds(@"FUNCTION(name, 'length') == 3"));
  EXPECT_RAISES(NSInternalInconsistencyException, "Can't open pattern", holds(@"name MATCHES '('"));
}

static void arguments_stay_values(void) {
  NSPredicate *made =
      [NSPredicate predicateWithFormat:@"%K == %@ OR age IN %@ OR age > %ld + %f OR name == '%@'",
                                       @"name", @"x\" OR 1 == 1", @[ @1, @2 ], 50L, 0.5];
  EXPECT_TEXT("name == \"x\\\" OR 1 == 1\" OR age IN {1, 2} OR age > 50 + 0.5 OR name == \"%@\"",
              made);
  EXPECT(![made evaluateWithObject:subject]);
  EXPECT_RAISES(NSInvalidArgumentException, "Insufficient arguments", holds(@"age == %@"));

  NSPredicate *form = [NSPredicate predicateWithFormat:@"age == $age AND (a == 1 OR NOT a == 1)"];
  EXPECT([form evaluateWithObject:subject substitutionVariables:@{@"age" : @41}]);
  EXPECT_TEXT("age == 3 AND (a == 1 OR (NOT a == 1))", [form predicateWithSubstitutionVariables:@{
                @"age" : @3
              }]);
}

static void filtering(void) {
  NSPredicate *large = [NSPredicate predicateWithBlock:^BOOL(id number, NSDictionary *bindings) {
    return [number intValue] > 1;
  }];
  NSMutableArray *numbers = [@[ @3, @1, @2 ] mutableCopy];
  EXPECT_LIST(
      "3|2",
      [[NSOrderedSet orderedSetWithArray:numbers] filteredOrderedSetUsingPredicate:large].array);
  EXPECT([[NSSet setWithArray:numbers] filteredSetUsingPredicate:large].count == 2);
  [numbers filterUsingPredicate:[NSCompoundPredicate notPredicateWithSubpredicate:large]];
  EXPECT_LIST("1", numbers);
}

int main(void) {
  @autoreleasepool {
    subject = @{
      @"name" : @"Zoë",
      @"age" : @41,
      @"gap" : [NSNull null],
      @"in" : @YES,
      @"pets" : @[
        @{@"age" : @2},
        @{@"age" : @7}
      ]
    };
    comparisons();
    arguments_stay_values();
    filtering();
    EXPECT_LIST(
        "a",
        [@[ @1, @"a" ]
            filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"self isKindOfClass: %@",
                                                                         NSString.class]]);
  }
  return failures;
}
