#import "support/support.h"

static void writeLine(FILE *stream, NSString *line) {
  NSData *bytes = [line dataUsingEncoding:NSUTF8StringEncoding allowLossyConversion:YES];
  fwrite(bytes.bytes, 1, bytes.length, stream);
  fputc('\n', stream);
  fflush(stream);
}

void fail(NSString *message, ...) {
  va_list arguments;
  va_start(arguments, message);
  NSString *text = [[NSString alloc] initWithFormat:message arguments:arguments];
  va_end(arguments);
  writeLine(stderr, [@"orchard-test: error: " stringByAppendingString:oneLine(text)]);
  exit(STATUS_NOTHING_RAN);
}

void say(NSString *message, ...) {
  va_list arguments;
  va_start(arguments, message);
  writeLine(stdout, [[NSString alloc] initWithFormat:message arguments:arguments]);
  va_end(arguments);
}

NSString *oneLine(NSString *text) {
  return [[text componentsSeparatedByCharactersInSet:[NSCharacterSet controlCharacterSet]]
      componentsJoinedByString:@" "];
}

Strings *captures(NSString *pattern, NSString *text) {
  static NSMutableDictionary<NSString *, NSRegularExpression *> *compiled;
  compiled = compiled ?: [NSMutableDictionary dictionary];
  if (!compiled[pattern])
    compiled[pattern] =
        [NSRegularExpression regularExpressionWithPattern:pattern
                                                  options:NSRegularExpressionAnchorsMatchLines
                                                    error:NULL];
  MutableStrings *found = [NSMutableArray array];
  for (NSTextCheckingResult *match in
       [compiled[pattern] matchesInString:text ?: @"" options:0 range:NSMakeRange(0, text.length)])
    [found addObject:[text substringWithRange:[match rangeAtIndex:1]]];
  return found;
}
