// Every archivable class comes back equal, from a new archive and from the one in Inputs, which this
// program printed (when given no argument) in the first release that had archives. Never replace it.
// RUN: %objc -fobjc-arc -fobjc-arc-exceptions %s -o %t && %run %t %S/Inputs/values.base64
#import "expect.h"

static NSArray *values(void) {
  NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:NSMakeRange(1, 200)];
  [indexes addIndex:1000];
  NSMutableAttributedString *styled = [[NSMutableAttributedString alloc] initWithString:@"abc"];
  [styled addAttribute:@"size" value:@12 range:NSMakeRange(1, 1)];
  NSDateComponents *components = [NSDateComponents new];
  components.year = 2001;
  return @[
    @"$null",
    [@"é" mutableCopy],
    @YES,
    @(ULLONG_MAX),
    @0.1,
    NSNull.null,
    [NSDecimalNumber decimalNumberWithString:@"-1.2345678901234567890123"],
    [NSMutableData dataWithLength:2],
    [NSDate dateWithTimeIntervalSinceReferenceDate:0.5],
    [NSValue valueWithRange:NSMakeRange(1, 2)],
    [NSValue valueWithRect:NSMakeRect(1, 2, 3, 4)],
    [NSValue valueWithBytes:(int[]){1, 2} objCType:@encode(int[2])],
    [[NSUUID alloc] initWithUUIDString:@"E621E1F8-C36C-495A-93FC-0C247A3E6E5F"],
    [NSURL URLWithString:@"b" relativeToURL:[NSURL URLWithString:@"file:///a/"]],
    [NSLocale localeWithLocaleIdentifier:@"de_DE"],
    [NSTimeZone timeZoneWithName:@"Asia/Tokyo"],
    components,
    @{@"k" : [@{
      @1 : @[]
    } mutableCopy]},
    [NSSet setWithObject:@1],
    [NSOrderedSet orderedSetWithObjects:@2, @1, nil],
    [NSCountedSet setWithArray:@[ @1, @1 ]],
    indexes,
    [[NSIndexPath indexPathWithIndex:300] indexPathByAddingIndex:2],
    styled,
    [NSError errorWithDomain:@"d" code:3 userInfo:@{@"k" : @"v"}]
  ];
}

static void check(NSData *archive) {
  NSArray *expected = values();
  NSError *error = nil;
  NSMutableSet *classes = [NSMutableSet setWithObject:NSArray.class];
  for (id value in expected)
    [classes addObject:[value classForCoder]];
  NSArray *found = [NSKeyedUnarchiver unarchivedObjectOfClasses:classes
                                                       fromData:archive
                                                          error:&error];
  if (!found)
    report(__LINE__, "unarchiving", error);
  for (NSUInteger i = 0; found && i < expected.count; i++)
    if (![found[i] isEqual:expected[i]] || [found[i] classForCoder] != [expected[i] classForCoder])
      report(__LINE__, [expected[i] description].UTF8String, found[i]);
}

int main(int argc, char **argv) {
  @autoreleasepool {
    for (NSNumber *format in
         @[ @(NSPropertyListXMLFormat_v1_0), @(NSPropertyListBinaryFormat_v1_0) ]) {
      NSKeyedArchiver *archiver = [[NSKeyedArchiver alloc] initRequiringSecureCoding:YES];
      archiver.outputFormat = format.unsignedIntegerValue;
      [archiver encodeObject:values() forKey:NSKeyedArchiveRootObjectKey];
      check(archiver.encodedData);
    }
    if (argc > 1)
      check([[NSData alloc] initWithBase64EncodedData:[NSData dataWithContentsOfFile:@(argv[1])]
                                              options:NSDataBase64DecodingIgnoreUnknownCharacters]);
    else
      puts([[NSKeyedArchiver archivedDataWithRootObject:values()]
               base64EncodedStringWithOptions:NSDataBase64Encoding76CharacterLineLength |
                                              NSDataBase64EncodingEndLineWithLineFeed]
               .UTF8String);
  }
  return failures;
}
