// An observer that writes down what it hears.
#import "expect.h"

enum { BOTH = NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld };

@interface Recorder : NSObject
// What was heard since the last call.
- (NSString *)take;
@end

static NSString *brief(id value) {
  if ([value isKindOfClass:[NSSet class]])
    value = [[value allObjects] sortedArrayUsingSelector:@selector(compare:)];
  if ([value isKindOfClass:[NSArray class]])
    return [NSString stringWithFormat:@"(%@)", [value componentsJoinedByString:@","]];
  return [value description] ?: @"";
}

@implementation Recorder {
  NSMutableArray *_heard;
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  NSArray *kinds = @[ @"", @"", @" insert", @" remove", @" replace" ];
  NSMutableString *line =
      [NSMutableString stringWithFormat:@"%s%@%@", (char *)context ?: "", path,
                                        kinds [[change[NSKeyValueChangeKindKey] intValue]]];
  [change[NSKeyValueChangeIndexesKey] enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
    [line appendFormat:@" #%lu", index];
  }];
  [line appendFormat:@" %@>%@%s", brief(change[NSKeyValueChangeOldKey]),
                     brief(change[NSKeyValueChangeNewKey]),
                     change[NSKeyValueChangeNotificationIsPriorKey] ? " prior" : ""];
  [_heard = _heard ?: [NSMutableArray array] addObject:line];
}

- (NSString *)take {
  NSString *text = [_heard componentsJoinedByString:@"|"] ?: @"";
  _heard = nil;
  return text;
}
@end
