#include "collection/describe.h"

#include "string/concrete.h"
#include "support/classes.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSSet.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LEVEL = 256 };

static void appendIndent(text_buffer_t *buffer, NSUInteger level) {
  if (level > MAX_LEVEL)
    raiseFormat(NSInvalidArgumentException,
                @"Cannot describe a collection that contains itself or is nested more than %d deep",
                MAX_LEVEL);
  while (level--)
    buffer_appendAscii(buffer, "    ");
}

static bool isPlain(unichar unit) {
  return (unit >= '0' && unit <= '9') || (unit >= 'a' && unit <= 'z') ||
         (unit >= 'A' && unit <= 'Z');
}

static void appendEscaped(text_buffer_t *buffer, unichar unit) {
  static const char special[] = "\"\\\a\b\t\n\v\f";
  static const char letters[] = "\"\\abtnvf";
  const char *found = unit && unit < 0x80 ? strchr(special, unit) : NULL;
  char escape[sizeof "\\Uffff"];
  if (found)
    (void)snprintf(escape, sizeof escape, "\\%c", letters[found - special]);
  else if (unit >= 0x80)
    (void)snprintf(escape, sizeof escape, "\\U%04x", unit);
  else
    return buffer_appendPoint(buffer, unit);
  buffer_appendAscii(buffer, escape);
}

// As on a Mac, a dictionary quotes a set like any other object, and an array or a set nests it.
static void appendMember(text_buffer_t *buffer, id member, bool inDictionary, id locale,
                         NSUInteger level) {
  checkStack();
  @autoreleasepool {
    if (inherits(member, [NSArray class]) || inherits(member, [NSDictionary class]) ||
        (!inDictionary &&
         (inherits(member, [NSSet class]) || inherits(member, [NSOrderedSet class]))))
      return buffer_append(buffer, text_of([member descriptionWithLocale:locale indent:level]));
    bool localized = locale && hasMethod(member, @selector(descriptionWithLocale:));
    text_t text = text_of((localized ? [member descriptionWithLocale:locale] : [member description])
                              ?: @"(null)");
    bool quoted = text.length == 0;
    for (size_t i = 0; i < text.length; i++)
      quoted |= !isPlain(text_at(text, i));
    buffer_appendAscii(buffer, quoted ? "\"" : "");
    for (size_t i = 0; i < text.length; i++)
      appendEscaped(buffer, text_at(text, i));
    buffer_appendAscii(buffer, quoted ? "\"" : "");
  }
}

// A nested collection indents its first line too, though it does not start one. So it is on a Mac.
NSString *describeList(id<NSFastEnumeration> list, const char *open, const char *close, id locale,
                       NSUInteger level) {
  AUTO_BUFFER buffer = {0};
  appendIndent(&buffer, level);
  buffer_appendAscii(&buffer, open);
  const char *separator = "\n";
  for (id member in list) {
    buffer_appendAscii(&buffer, separator);
    appendIndent(&buffer, level + 1);
    appendMember(&buffer, member, false, locale, level + 1);
    separator = ",\n";
  }
  buffer_appendAscii(&buffer, "\n");
  appendIndent(&buffer, level);
  buffer_appendAscii(&buffer, close);
  return string_with(buffer_text(&buffer));
}

static NSArray *keysToDescribe(NSDictionary *dictionary) {
  NSArray *keys = dictionary.allKeys;
  for (id key in keys)
    if (!inherits(key, [NSString class]))
      return keys;
  return [keys sortedArrayUsingSelector:@selector(compare:)];
}

static void appendEntries(text_buffer_t *buffer, NSDictionary *dictionary, id locale,
                          NSUInteger level) {
  for (id key in keysToDescribe(dictionary)) {
    appendIndent(buffer, level);
    appendMember(buffer, key, true, locale, level);
    buffer_appendAscii(buffer, " = ");
    appendMember(buffer, [dictionary objectForKey:key], true, locale, level);
    buffer_appendAscii(buffer, ";\n");
  }
}

NSString *describeDictionary(NSDictionary *dictionary, id locale, NSUInteger level) {
  AUTO_BUFFER buffer = {0};
  appendIndent(&buffer, level);
  buffer_appendAscii(&buffer, "{\n");
  appendEntries(&buffer, dictionary, locale, level + 1);
  appendIndent(&buffer, level);
  buffer_appendAscii(&buffer, "}");
  return string_with(buffer_text(&buffer));
}

NSString *describeAsStringsFile(NSDictionary *dictionary) {
  AUTO_BUFFER buffer = {0};
  appendEntries(&buffer, dictionary, nil, 0);
  return string_with(buffer_text(&buffer));
}
