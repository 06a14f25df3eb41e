// Writes an XML property list as a Mac lays it out, byte for byte, so that saving a file changes no
// more lines than it must.
#include "archive/plist.h"

#include <Foundation/NSDate.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

static void appendLine(NSMutableData *output, unsigned depth, const char *text) {
  for (unsigned i = 0; i < depth; i++)
    document_append(output, "\t");
  document_append(output, text);
}

static bool appendText(NSMutableData *output, unsigned depth, NSString *string, bool isKey) {
  NSData *utf8 = [string dataUsingEncoding:NSUTF8StringEncoding];
  const char *bytes = utf8.bytes;
  appendLine(output, depth, isKey ? "<key>" : "<string>");
  size_t done = 0, length = utf8.length;
  for (size_t i = 0; i < length; i++) {
    const char *escape = bytes[i] == '<'   ? "&lt;"
                         : bytes[i] == '>' ? "&gt;"
                         : bytes[i] == '&' ? "&amp;"
                                           : NULL;
    if (escape) {
      [output appendBytes:bytes + done length:i - done];
      document_append(output, escape);
      done = i + 1;
    }
  }
  if (length)
    [output appendBytes:bytes + done length:length - done];
  document_append(output, isKey ? "</key>\n" : "</string>\n");
  return utf8 != nil;
}

static void appendData(NSMutableData *output, unsigned depth, NSData *data) {
  NSData *letters = [data base64EncodedDataWithOptions:0];
  unsigned indent = MIN(depth, 8U);
  size_t width = 76 - 8 * indent;
  appendLine(output, depth, "<data>\n");
  for (size_t i = 0; i < letters.length; i += width) {
    appendLine(output, indent, "");
    [output appendBytes:(const char *)letters.bytes + i length:MIN(width, letters.length - i)];
    document_append(output, "\n");
  }
  appendLine(output, depth, "</data>\n");
}

static void appendReal(NSMutableData *output, unsigned depth, double value) {
  appendLine(output, depth, "<real>");
  if (isfinite(value) && value != 0)
    document_appendDouble(output, value);
  else
    document_append(output, value == 0     ? "0.0"
                            : isnan(value) ? "nan"
                            : value > 0    ? "+infinity"
                                           : "-infinity");
  document_append(output, "</real>\n");
}

static void appendDate(NSMutableData *output, unsigned depth, NSDate *date) {
  time_t seconds = fmax(-1e14, fmin(floor(date.timeIntervalSince1970), 1e14));
  struct tm parts;
  gmtime_r(&seconds, &parts);
  char text[96];
  snprintf(text, sizeof text, "<date>%04d-%02d-%02dT%02d:%02d:%02dZ</date>\n", parts.tm_year + 1900,
           parts.tm_mon + 1, parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
  appendLine(output, depth, text);
}

static bool appendValue(NSMutableData *output, unsigned depth, id value) {
  switch (document_kindOf(value)) {
  case KIND_STRING:
    return appendText(output, depth, value, false);
  case KIND_UID:
    return appendValue(
        output, depth,
        @{PLIST_REFERENCE_KEY : @(((_NSKeyedArchiverUID *)value).value)});
  case KIND_BOOLEAN:
    appendLine(output, depth, [value boolValue] ? "<true/>\n" : "<false/>\n");
    return true;
  case KIND_INTEGER:
    appendLine(output, depth, "<integer>");
    document_appendInteger(output, value);
    document_append(output, "</integer>\n");
    return true;
  case KIND_DATA:
    appendData(output, depth, value);
    return true;
  case KIND_DATE:
    appendDate(output, depth, value);
    return true;
  case KIND_ARRAY:
    appendLine(output, depth, [value count] ? "<array>\n" : "<array/>\n");
    for (id member in value)
      if (!appendValue(output, depth + 1, member))
        return false;
    if ([value count])
      appendLine(output, depth, "</array>\n");
    return true;
  case KIND_DICTIONARY:
    appendLine(output, depth, [value count] ? "<dict>\n" : "<dict/>\n");
    for (NSString *key in [[value allKeys] sortedArrayUsingSelector:@selector(compare:)])
      if (!appendText(output, depth + 1, key, true) ||
          !appendValue(output, depth + 1, [value objectForKey:key]))
        return false;
    if ([value count])
      appendLine(output, depth, "</dict>\n");
    return true;
  default:
    appendReal(output, depth, [value doubleValue]);
    return true;
  }
}

NSData *plist_writeXML(id plist) {
  NSMutableData *output = [NSMutableData data];
  document_append(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                          "<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                          "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n"
                          "<plist version=\"1.0\">\n");
  if (!appendValue(output, 0, plist))
    return nil;
  document_append(output, "</plist>\n");
  return output;
}
