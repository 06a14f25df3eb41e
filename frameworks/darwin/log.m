// A format is printed one conversion at a time: printf does each, once the part in braces is gone.
#include <errno.h>
#include <os/log.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Foundation adds these.
@protocol OS_os_log_text
- (id)description;
- (const char *)UTF8String;
@end

@interface OS_os_log : NSObject <OS_os_log> {
@public
  char *_category;
}
@end

@implementation OS_os_log
- (void)dealloc {
  free(_category);
  [super dealloc];
}
@end

static OS_os_log *defaultLog, *disabledLog;

static void makeSharedLogs(void) {
  defaultLog = [OS_os_log new];
  disabledLog = [OS_os_log new];
}

os_log_t orchard_os_log_shared(bool isEnabled) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, makeSharedLogs);
  return isEnabled ? defaultLog : disabledLog;
}

os_log_t os_log_create(__unused const char *subsystem, const char *category) {
  OS_os_log *log = [OS_os_log new];
  log->_category = category ? strdup(category) : NULL;
  return log;
}

bool os_log_type_enabled(os_log_t log, __unused os_log_type_t type) {
  return log && log != OS_LOG_DISABLED;
}

// Prints the conversion that `format` begins with, after its "%", and gives what follows it.
static const char *convert(FILE *line, const char *format, va_list *arguments, int error) {
  const char *brace = *format == '{' ? strchr(format, '}') : NULL;
  size_t hintLength = brace ? (size_t)(brace - format) + 1 : 0;
#define HINTS(word) memmem(format, hintLength, word, strlen(word))
  const char *next = format + hintLength;
  char spec[64] = "%";
  size_t length = 1;
  for (; *next && strchr("#0123456789-+ '.*hljztqL", *next) && length < sizeof spec - 16; next++)
    if (*next == '*')
      length += (size_t)snprintf(spec + length, 12, "%d", va_arg(*arguments, int));
    else
      spec[length++] = *next;
  char kind = spec[length] = *next;
  if (!kind)
    return next;

  if (kind == '%' || kind == 'm')
    fputs(kind == 'm' ? strerror(error) : "%", line);
  else if (kind == '@')
    fputs([[va_arg(*arguments, id<OS_os_log_text>) description] UTF8String] ?: "(null)", line);
  else if (strchr("aAeEfFgG", kind) && strchr(spec, 'L'))
    fprintf(line, spec, va_arg(*arguments, long double));
  else if (strchr("aAeEfFgG", kind))
    fprintf(line, spec, va_arg(*arguments, double));
  else if (!strchr("cdiouxX", kind))
    fprintf(line, kind == 's' ? spec : "%p", va_arg(*arguments, void *));
  else if (strpbrk(spec, "ljztq"))
    fprintf(line, spec, va_arg(*arguments, long));
  else if (HINTS("BOOL"))
    fputs(va_arg(*arguments, int) ? "YES" : "NO", line);
  else if (HINTS("bool"))
    fputs(va_arg(*arguments, int) ? "true" : "false", line);
  else
    fprintf(line, spec, va_arg(*arguments, int));
  return next + 1;
}

void orchard_os_log(os_log_t log, const char *format, ...) {
  int error = errno;
  char *text = NULL;
  size_t size = 0;
  FILE *line = os_log_type_enabled(log, OS_LOG_TYPE_DEFAULT) ? open_memstream(&text, &size) : NULL;
  if (!line)
    return;
  if (((OS_os_log *)log)->_category)
    fprintf(line, "[%s] ", ((OS_os_log *)log)->_category);
  va_list arguments;
  va_start(arguments, format);
  @autoreleasepool {
    while (*format)
      if (*format == '%')
        format = convert(line, format + 1, &arguments, error);
      else
        fputc(*format++, line);
  }
  va_end(arguments);
  fclose(line);
  fprintf(stderr, "%s\n", text);
  free(text);
  errno = error;
}
