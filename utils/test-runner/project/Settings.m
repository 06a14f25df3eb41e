#import "project/Settings.h"

enum { DEEPEST_EXPANSION = 200, LONGEST_VALUE = 1 << 20 };

@interface Assignment : NSObject
@property NSString *name, *value, *place;
@property Strings *conditions; // such as "sdk=macosx*"
@property BOOL isLiteral;
@property(weak) Assignment *previous; // of the same name
@property BOOL isExpanding;
@property NSMutableDictionary<NSNumber *, NSString *> *expansions; // by whether it is for words
@end

@implementation Assignment
@end

static NSString *replacing(NSString *pattern, NSString *with, NSString *text) {
  return [text stringByReplacingOccurrencesOfString:pattern
                                         withString:with
                                            options:NSRegularExpressionSearch
                                              range:NSMakeRange(0, text.length)];
}

static NSString *escaped(NSString *text) { return replacing(@"[\\s\"'\\\\]", @"\\\\$0", text); }

// Spaces part the words, unless they are in quotes or follow a backslash.
static Strings *splitWords(NSString *text) {
  MutableStrings *words = [NSMutableArray array];
  NSMutableData *word = [NSMutableData data];
  unichar quote = 0;
  for (NSUInteger i = 0; i <= text.length; i++) {
    unichar unit = i < text.length ? [text characterAtIndex:i] : 0;
    if (!unit || (!quote && unit < 128 && isspace(unit))) {
      if (word.length)
        [words addObject:[NSString stringWithCharacters:word.bytes
                                                 length:word.length / sizeof unit]];
      word.length = 0;
    } else if (unit == quote || (!quote && (unit == '"' || unit == '\''))) {
      quote = quote ? 0 : unit;
    } else {
      if (unit == '\\' && i + 1 < text.length)
        unit = [text characterAtIndex:++i];
      [word appendBytes:&unit length:sizeof unit];
    }
  }
  return words;
}

// As in $(PRODUCT_NAME:c99extidentifier). Nil for one that Xcode does not have.
static NSString *applyOperator(NSString *name, NSString *value) {
  if ([name hasPrefix:@"default="])
    return value.length ? value : [name substringFromIndex:strlen("default=")];
  NSString *identifier = replacing(@"\\A\\d|\\W", @"_", value);
  return @{
    @"lower" : value.lowercaseString,
    @"upper" : value.uppercaseString,
    @"identifier" : replacing(@"[^A-Za-z0-9_]", @"_", identifier),
    @"c99extidentifier" : identifier,
    @"rfc1034identifier" : replacing(@"[^A-Za-z0-9.]", @"-", value),
    @"dir" : [value.stringByDeletingLastPathComponent stringByAppendingString:@"/"],
    @"file" : value.lastPathComponent,
    @"base" : value.lastPathComponent.stringByDeletingPathExtension,
    @"suffix" : value.pathExtension.length ? [@"." stringByAppendingString:value.pathExtension]
                                           : @"",
    @"standardizepath" : value.stringByStandardizingPath,
    @"quote" : escaped(value),
    @"not" : [value isEqual:@"YES"] ? @"NO" : @"YES",
  }[name];
}

@implementation Settings {
  NSMutableArray<Assignment *> *_assignments;
  NSMutableDictionary<NSString *, Assignment *> *_latest;
  BOOL _hasExpansions;
  int _depth;
}

- (instancetype)init {
  if ((self = [super init])) {
    _assignments = [NSMutableArray array];
    _latest = [NSMutableDictionary dictionary];
    _missingFiles = [NSMutableArray array];
    _sdk = @"macosx";
    _configuration = @"Debug";
  }
  return self;
}

- (void)forgetExpansions {
  for (Assignment *assignment in _hasExpansions ? _assignments : nil)
    assignment.expansions = nil;
  _hasExpansions = NO;
}

- (void)setSdk:(NSString *)sdk {
  _sdk = sdk;
  [self forgetExpansions];
}

- (void)assign:(NSString *)key value:(NSString *)value place:(NSString *)place {
  Assignment *assignment = [Assignment new];
  assignment.name = [key componentsSeparatedByString:@"["][0];
  assignment.conditions = captures(@"[\\[,]\\s*(\\w+=[^\\],]*)", key);
  assignment.value = value;
  assignment.place = place;
  assignment.previous = _latest[assignment.name];
  _latest[assignment.name] = assignment;
  [_assignments addObject:assignment];
  [self forgetExpansions];
}

- (void)assign:(NSString *)name literal:(NSString *)value {
  [self assign:name value:value place:nil];
  _assignments.lastObject.isLiteral = YES;
}

// Sorting puts "NAME[condition]" after "NAME", which it overrides.
- (void)addLevel:(NSDictionary *)level place:(NSString *)place {
  for (NSString *key in [level.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
    NSArray *parts = [level[key] isKindOfClass:[NSArray class]] ? level[key] : @[ level[key] ];
    for (id part in parts)
      if (![part isKindOfClass:[NSString class]] && ![part isKindOfClass:[NSNumber class]])
        fail(@"%@: the setting %@ is neither text nor a list of texts", place, key);
    [self assign:key value:[parts componentsJoinedByString:@" "] place:place];
  }
}

- (BOOL)holds:(Assignment *)assignment {
  NSDictionary<NSString *, NSString *> *facts =
      @{@"sdk" : _sdk, @"config" : _configuration, @"arch" : @XCODE_ARCH, @"variant" : @"normal"};
  for (NSString *condition in assignment.conditions) {
    Strings *sides = [condition componentsSeparatedByString:@"="];
    if (!matchesPattern(sides[1], facts[sides[0]] ?: @""))
      return NO;
  }
  return YES;
}

// An assignment that is being expanded is passed over. That is all that $(inherited) is, and it
// also ends a cycle, as Xcode does.
- (NSString *)valueOf:(NSString *)name forWords:(BOOL)forWords {
  Assignment *assignment = _latest[name];
  while (assignment && (assignment.isExpanding || ![self holds:assignment]))
    assignment = assignment.previous;
  if (!assignment || assignment.isLiteral)
    return forWords ? escaped(assignment.value ?: @"") : assignment.value ?: @"";

  if (!assignment.expansions[@(forWords)]) {
    assignment.isExpanding = YES;
    NSUInteger at = 0;
    NSString *value = [self expand:assignment at:&at until:0 forWords:forWords];
    assignment.isExpanding = NO;
    assignment.expansions = assignment.expansions ?: [NSMutableDictionary dictionary];
    assignment.expansions[@(forWords)] = value;
    _hasExpansions = YES;
  }
  return assignment.expansions[@(forWords)];
}

// `reference` is what stood between the brackets, as in "NAME:lower".
- (NSString *)resolve:(NSString *)reference in:(Assignment *)owner forWords:(BOOL)forWords {
  Strings *parts = [reference componentsSeparatedByString:@":"];
  NSString *name = [parts[0] isEqual:@"inherited"] ? owner.name : parts[0];
  NSString *value = [self valueOf:name forWords:forWords && parts.count == 1];
  for (NSUInteger i = 1; i < parts.count; i++)
    if (!(value = applyOperator(parts[i], value)))
      fail(@"%@: %@ uses the unknown operator '%@'", owner.place, owner.name, parts[i]);
  return value;
}

// Expands from `*at` to the bracket `closer`, and steps past it. A name can itself hold references.
- (NSString *)expand:(Assignment *)owner
                  at:(NSUInteger *)at
               until:(unichar)closer
            forWords:(BOOL)forWords {
  if (++_depth > DEEPEST_EXPANSION)
    fail(@"%@: %@ refers to settings more than %d deep", owner.place, owner.name,
         DEEPEST_EXPANSION);
  NSString *text = owner.value;
  NSMutableString *result = [NSMutableString string];
  NSUInteger plain = *at; // where the text that is still to be copied starts
  while (*at < text.length && (!closer || [text characterAtIndex:*at] != closer)) {
    NSUInteger start = (*at)++;
    if ([text characterAtIndex:start] != '$' || *at == text.length)
      continue;
    unichar next = [text characterAtIndex:*at];
    NSString *reference;
    if (next == '(' || next == '{') {
      ++*at;
      reference = [self expand:owner at:at until:next == '(' ? ')' : '}' forWords:NO];
    } else {
      // Without brackets, only a name that is set is a reference.
      reference = captures(@"\\A(\\w+)",
                           [text substringWithRange:NSMakeRange(*at, MIN(text.length - *at, 200U))])
                      .firstObject;
      if (!reference || (!_latest[reference] && ![reference isEqual:@"inherited"]))
        continue;
      *at += reference.length;
    }
    [result appendString:[text substringWithRange:NSMakeRange(plain, start - plain)]];
    [result appendString:[self resolve:reference in:owner forWords:forWords]];
    plain = *at;
    if (result.length > LONGEST_VALUE)
      fail(@"%@: %@ expands to more than %d characters", owner.place, owner.name, LONGEST_VALUE);
  }
  [result appendString:[text substringWithRange:NSMakeRange(plain, *at - plain)]];
  if (closer && (*at)++ == text.length)
    fail(@"%@: %@ lacks a closing '%C'", owner.place, owner.name, closer);
  _depth--;
  return result;
}

- (NSString *)objectForKeyedSubscript:(NSString *)name {
  NSString *value = [[self valueOf:name forWords:NO]
      stringByTrimmingCharactersInSet:[NSCharacterSet whitespaceCharacterSet]];
  return captures(@"\\A\"([^\"]*)\"\\z", value).firstObject ?: value;
}

- (Strings *)words:(NSString *)name {
  return splitWords([self valueOf:name forWords:YES]);
}

- (BOOL)isOn:(NSString *)name {
  return self[name].boolValue;
}

- (NSString *)expand:(NSString *)text place:(NSString *)place forWords:(BOOL)forWords {
  Assignment *owner = [Assignment new];
  owner.name = formatted(@"'%@'", text);
  owner.value = text;
  owner.place = place;
  return [self expand:owner at:&(NSUInteger){0} until:0 forWords:forWords];
}

- (NSString *)expand:(NSString *)text place:(NSString *)place {
  return [self expand:text place:place forWords:NO];
}

- (Strings *)expandToWords:(NSString *)text place:(NSString *)place {
  return splitWords([self expand:text place:place forWords:YES]);
}

@end
