#import "builder/Salvage.h"
#import "builder/absent.h"

// The inside of a body's braces, or all from @interface or @implementation to @end.
@interface Part : NSObject
@property NSString *name; // of the method, the function or the class
@property BOOL isClass;
@property NSRange range;
@property NSUInteger firstLine, lastLine;
@property NSString *replacement; // nil while it stays
@end

@implementation Part
@end

static NSString *const DIRECTIVE = @"^[ \\t]*#(?:\\\\\\n|[^\\n])*+";

// Comments, literals and directives are tokens only so that the brackets in them do not count.
static NSArray<NSTextCheckingResult *> *tokensOf(NSString *text) {
  NSString *pattern = formatted(@"//[^\\n]*|/\\*[\\s\\S]*?\\*/|\"(?:\\\\[\\s\\S]|[^\"\\\\\\n])*+\"|"
                                @"'(?:\\\\.|[^'\\\\\\n])*+'|%@|[{}()]|@end\\b|"
                                @"@(?:interface|implementation)\\s+\\w+|^[ \\t]*[-+](?=\\s*\\()|;",
                                DIRECTIVE);
  return [[NSRegularExpression regularExpressionWithPattern:pattern
                                                    options:NSRegularExpressionAnchorsMatchLines
                                                      error:NULL]
      matchesInString:text
              options:0
                range:NSMakeRange(0, text.length)];
}

static NSUInteger lineBreaksIn(NSString *text) {
  return [text componentsSeparatedByString:@"\n"].count - 1;
}

// Nil if the braces after this heading hold no code, or code that runs before any test can fail.
static NSString *nameInHeading(NSString *heading) {
  if (captures(@"(\\bconstructor\\b|\\+\\s*\\(\\s*void\\s*\\)\\s*load\\s*;?\\s*\\z)", heading)
          .count)
    return nil;
  return captures(@"\\A\\s*[-+]\\s*\\((?:[^()]|\\([^()]*\\))*\\)\\s*(\\w+)", heading).firstObject
             ?: captures(@"(\\w+)\\s*\\((?:[^()]|\\([^()]*\\))*\\)\\s*\\z", heading).firstObject;
}

// In order of where they end, so a class comes after its methods.
static NSArray<Part *> *partsOf(NSString *text) {
  NSMutableArray<Part *> *parts = [NSMutableArray array];
  Part *body, *cls;
  NSUInteger depth = 0, line = 1, counted = 0, heading = 0;
  for (NSTextCheckingResult *match in tokensOf(text)) {
    NSUInteger start = match.range.location, end = NSMaxRange(match.range);
    NSString *token = [text substringWithRange:match.range];
    line += lineBreaksIn([text substringWithRange:NSMakeRange(counted, start - counted)]);
    counted = start;

    if ([token isEqual:@"{"] && depth == 0) {
      body = [Part new];
      body.name = nameInHeading([text substringWithRange:NSMakeRange(heading, start - heading)]);
      body.range = NSMakeRange(end, 0);
      body.firstLine = line;
    }
    if ([token isEqual:@"{"] || [token isEqual:@"("])
      depth++;
    else if (depth && ([token isEqual:@"}"] || [token isEqual:@")"]))
      depth--;
    if (depth)
      continue;

    Part *ended = [token isEqual:@"}"] ? body : [token isEqual:@"@end"] ? cls : nil;
    if (ended.name) {
      ended.range =
          NSMakeRange(ended.range.location, (ended.isClass ? end : start) - ended.range.location);
      ended.lastLine = line;
      [parts addObject:ended];
    }
    if ([token isEqual:@"@end"]) {
      cls = nil;
    } else if ([token hasPrefix:@"@"]) {
      cls = [Part new];
      cls.name = captures(@"\\s(\\w+)", token)[0];
      cls.isClass = YES;
      cls.range = match.range;
      cls.firstLine = line;
    }
    // A method may have a semicolon between its heading and its body.
    if (captures(@"\\A(\\s*[-+])", token).count)
      heading = start;
    else if ([token isEqual:@"}"] || [token hasPrefix:@"@"])
      heading = end;
  }
  return parts;
}

static NSString *asCString(NSString *text) {
  NSMutableString *literal = [NSMutableString stringWithString:@"\""];
  for (const char *c = text.UTF8String; *c; c++)
    [literal appendFormat:@"\\%03o", (unsigned char)*c];
  return [literal stringByAppendingString:@"\""];
}

// The function is XCTest's. It is weak because a library under test does not link that.
static NSString *failingCall(NSUInteger line, NSString *reason) {
  return formatted(@"extern __attribute__((weak, noreturn, visibility(\"default\"))) void "
                   @"orchard_notBuilt(const char *, unsigned long, const char *) "
                   @"__asm__(\"orchard_test_notBuilt\"); orchard_notBuilt(__FILE__, %lu, %@);",
                   line, asCString(reason));
}

// Only the line breaks and the directives, as an #if may end outside the part.
static NSString *blanked(NSString *text) {
  return [text stringByReplacingOccurrencesOfString:formatted(@"(?m)(%@)|.+", DIRECTIVE)
                                         withString:@"$1"
                                            options:NSRegularExpressionSearch
                                              range:NSMakeRange(0, text.length)];
}

@implementation Salvage {
  NSString *_path, *_original;
  NSArray<Part *> *_parts;
}

- (instancetype)initWithSource:(NSString *)path {
  if ((self = [super init])) {
    _path = path;
    _original = readText(path) ?: @"";
    _parts = partsOf(_original);
  }
  return self;
}

- (void)leaveOutClass:(NSString *)name {
  for (Part *part in _parts)
    if (part.isClass && [part.name isEqual:name])
      part.replacement = formatted(@"@class %@;", name);
}

- (BOOL)leaveOutLine:(NSUInteger)line message:(NSString *)message {
  for (Part *part in _parts) {
    if (line < part.firstLine || line > part.lastLine)
      continue;
    if (!part.isClass)
      part.replacement = part.replacement ?: failingCall(line, reasonForError(message));
    else if (line == part.firstLine && isNeed(reasonForError(message)))
      [self leaveOutClass:part.name];
    return part.replacement != nil;
  }
  return NO;
}

// Those that are left out, but not the methods of a class that is.
- (NSArray<Part *> *)partsLeftOut {
  NSMutableArray<Part *> *parts = [NSMutableArray array];
  for (Part *part in _parts) {
    if (!part.replacement)
      continue;
    while (parts.count && parts.lastObject.range.location > part.range.location)
      [parts removeLastObject];
    [parts addObject:part];
  }
  return parts;
}

- (BOOL)hasCodeLeft {
  NSMutableIndexSet *gone = [NSMutableIndexSet indexSet];
  for (Part *part in self.partsLeftOut)
    [gone addIndexesInRange:part.range];
  for (Part *part in _parts)
    if (!part.isClass && ![gone containsIndex:part.range.location])
      return YES;
  return NO;
}

- (BOOL)leaveOutErrors:(NSString *)log {
  NSString *before = self.text, *file = [_path stringByAppendingString:@":"];
  for (NSString *error in captures(@"^(\\S.*:\\d+:\\d+: (?:fatal )?error: .*)", log))
    if (![error hasPrefix:file] ||
        ![self leaveOutLine:[error substringFromIndex:file.length].integerValue
                    message:captures(@"error: (.*)", error)[0]])
      return NO;
  return ![self.text isEqual:before] && self.hasCodeLeft;
}

- (NSString *)text {
  NSMutableString *text = [_original mutableCopy];
  for (Part *part in self.partsLeftOut.reverseObjectEnumerator)
    [text
        replaceCharactersInRange:part.range
                      withString:[part.replacement
                                     stringByAppendingString:blanked([text
                                                                 substringWithRange:part.range])]];
  return text;
}

- (Strings *)namesLeftOut {
  return [NSOrderedSet orderedSetWithArray:[self.partsLeftOut valueForKey:@"name"]].array;
}

@end
