// Writes an XML property list as a Mac lays it out, byte for byte, so that saving a file changes no
// more lines than it must.
#include "archive/plist.h"

#include "string/concrete.h"
#include <Foundation/NSDate.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

static void appendLine(text_buffer_t *output, unsigned depth, const char *text) {
  for (unsigned i = 0; i < depth; i++)
    buffer_appendAscii(output, "\t");
  buffer_appendAscii(output, text);
}

static void appendText(text_buffer_t *output, unsigned depth, NSString *string, bool isKey) {
  TEXT(text, string);
  appendLine(output, depth, isKey ? "<key>" : "<string>");
  size_t done = 0;
  for (size_t i = 0; i < text.length; i++) {
    unichar unit = text_at(text, i);
    const char *escape = unit == '<' ? "&lt;" : unit == '>' ? "&gt;" : unit == '&' ? "&amp;" : NULL;
    if (escape) {
      buffer_append(output, text_slice(text, done, i));
      buffer_appendAscii(output, escape);
      done = i + 1;
    }
  }
  buffer_append(output, text_slice(text, done, text.length));
  buffer_appendAscii(output, isKey ? "</key>\n" : "</string>\n");
}

static void appendData(text_buffer_t *output, unsigned depth, NSData *data) {
  NSData *letters = [data base64EncodedDataWithOptions:0];
  unsigned indent = MIN(depth, 8U);
  size_t width = 76 - 8 * indent;
  appendLine(output, depth, "<data>\n");
  for (size_t i = 0; i < letters.length; i += width) {
    appendLine(output, indent, "");
    buffer_append(output,
                  text_ascii((const char *)letters.bytes + i, MIN(width, letters.length - i)));
    buffer_appendAscii(output, "\n");
  }
  appendLine(output, depth, "</data>\n");
}

static void appendReal(text_buffer_t *output, unsigned depth, double value) {
  appendLine(output, depth, "<real>");
  if (isfinite(value) && value != 0)
    document_appendDouble(output, value);
  else
    buffer_appendAscii(output, value == 0     ? "0.0"
                               : isnan(value) ? "nan"
                               : value > 0    ? "+infinity"
                                              : "-infinity");
  buffer_appendAscii(output, "</real>\n");
}

static void appendDate(text_buffer_t *output, unsigned depth, NSDate *date) {
  time_t seconds = fmax(-1e14, fmin(floor(date.timeIntervalSince1970), 1e14));
  struct tm parts;
  gmtime_r(&seconds, &parts);
  char text[96];
  snprintf(text, sizeof text, "<date>%04d-%02d-%02dT%02d:%02d:%02dZ</date>\n", parts.tm_year + 1900,
           parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
  appendLine(output, depth, text);
}

static void appendValue(text_buffer_t *output, unsigned depth, id value) {
  switch (document_kindOf(value)) {
  case KIND_STRING:
    return appendText(output, depth, value, false);
  case KIND_UID:
    return appendValue(
        output, depth,
        @{PLIST_REFERENCE_KEY : @(((_NSKeyedArchiverUID *)value).value)});
  case KIND_BOOLEAN:
    appendLine(output, depth, [value boolValue] ? "<true/>\n" : "<false/>\n");
    return;
  case KIND_INTEGER:
    appendLine(output, depth, "<integer>");
    document_appendInteger(output, value);
    buffer_appendAscii(output, "</integer>\n");
    return;
  case KIND_DATA:
    appendData(output, depth, value);
    return;
  case KIND_DATE:
    appendDate(output, depth, value);
    return;
  case KIND_ARRAY:
    appendLine(output, depth, [value count] ? "<array>\n" : "<array/>\n");
    for (id member in value)
      appendValue(output, depth + 1, member);
    if ([value count])
      appendLine(output, depth, "</array>\n");
    return;
  case KIND_DICTIONARY:
    appendLine(output, depth, [value count] ? "<dict>\n" : "<dict/>\n");
    for (NSString *key in [[value allKeys] sortedArrayUsingSelector:@selector(compare:)]) {
      appendText(output, depth + 1, key, true);
      appendValue(output, depth + 1, [value objectForKey:key]);
    }
    if ([value count])
      appendLine(output, depth, "</dict>\n");
    return;
  default:
    appendReal(output, depth, [value doubleValue]);
    return;
  }
}

NSData *plist_writeXML(id plist) {
  STACK_BUFFER(output);
  buffer_appendAscii(&output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                              "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                              "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
                              "<plist version=\"1.0\">\n");
  appendValue(&output, 0, plist);
  buffer_appendAscii(&output, "</plist>\n");
  return document_encode(&output);
}
