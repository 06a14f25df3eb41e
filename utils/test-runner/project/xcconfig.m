// An .xcconfig file: `NAME[condition] = value` lines, `#include "file"` and `//` comments.
#import "project/Settings.h"

enum { MOST_INCLUDES = 10000 };

@implementation Settings (ConfigurationFiles)

- (void)addLine:(NSString *)line
          place:(NSString *)place
           from:(Strings *)chain
         budget:(int *)budget {
  NSString *included = captures(@"\\A#\\s*include\\??\\s*\"(.*)\"", line).firstObject;
  if (included) {
    NSString *path = resolvePath(chain.lastObject.stringByDeletingLastPathComponent, included);
    if ([chain containsObject:path])
      fail(@"%@: %@ includes itself", place, path.lastPathComponent);
    if (--*budget < 0)
      fail(@"%@: there are more than %d includes", place, MOST_INCLUDES);
    if (exists(path) || !captures(@"\\A(#\\s*include\\?)", line).count)
      [self addLastOf:[chain arrayByAddingObject:path] budget:budget];
    return;
  }
  NSString *left = captures(@"\\A([\\w$(){}]+\\s*(?:\\[[^\\]]*\\]\\s*)*=)", line).firstObject;
  if (!left)
    fail(@"%@: expected NAME = VALUE, or #include \"FILE\"", place);
  NSString *key =
      [[left substringToIndex:left.length - 1] stringByReplacingOccurrencesOfString:@" "
                                                                         withString:@""];
  NSString *value = [line substringFromIndex:left.length];
  [self assign:[key stringByReplacingOccurrencesOfString:@"\t" withString:@""]
         value:[[value hasSuffix:@";"] ? [value substringToIndex:value.length - 1] : value
                   stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceCharacterSet]]
         place:place];
}

// `chain` is the files that are being read, each included by the one before.
- (void)addLastOf:(Strings *)chain budget:(int *)budget {
  NSString *text = readText(chain.lastObject);
  if (!text)
    return [self.missingFiles addObject:chain.lastObject];
  NSMutableString *line = [NSMutableString string];
  int number = 0;
  for (NSString *piece in
       [[text stringByAppendingString:@"\n"] componentsSeparatedByString:@"\n"]) {
    number++;
    [line
        appendString:[[piece componentsSeparatedByString:@"//"][0]
                         stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceCharacterSet]]];
    if ([line hasSuffix:@"\\"]) {
      [line replaceCharactersInRange:NSMakeRange(line.length - 1, 1) withString:@" "];
    } else if (line.length) {
      [self addLine:[line copy]
              place:formatted(@"%@:%d", shortPath(chain.lastObject), number)
               from:chain
             budget:budget];
      line.string = @"";
    }
  }
}

- (void)addFile:(NSString *)path {
  [self addLastOf:@[ path ] budget:&(int){MOST_INCLUDES}];
}

@end
