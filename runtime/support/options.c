#include "support/options.h"

#include "support/base.h"
#include "support/report.h"

#include <strings.h>

options_t options = {.debugDuplicateClasses = OPTION_ON, .debugWeakErrors = OPTION_ON};

static const struct {
  option_t *value;
  const char *variable;
  const char *help;
} known[] = {
#define OPTION_ROW(field, variable, help) {&options.field, #variable, help},
    OPTIONS(OPTION_ROW)
#undef OPTION_ROW
};

static option_t parse(const char *text) {
  if (!strcasecmp(text, "fatal"))
    return OPTION_FATAL;
  bool on = !strcasecmp(text, "yes") || !strcasecmp(text, "true") || !strcasecmp(text, "on") ||
            !strcmp(text, "1");
  return on ? OPTION_ON : OPTION_OFF;
}

void options_read(void) {
  static bool done;
  if (done)
    return;
  done = true;
  for (size_t i = 0; i < COUNT_OF(known); i++) {
    const char *text = secure_getenv(known[i].variable);
    if (text)
      *known[i].value = parse(text);
  }
  if (options.help) {
    _objc_inform("Objective-C runtime debugging. Set variable=YES to enable.");
    for (size_t i = 0; i < COUNT_OF(known); i++)
      _objc_inform("%s: %s", known[i].variable, known[i].help);
  }
  for (size_t i = 0; options.printOptions && i < COUNT_OF(known); i++)
    if (*known[i].value && secure_getenv(known[i].variable))
      _objc_inform("%s is %s", known[i].variable,
                   *known[i].value == OPTION_FATAL ? "fatal" : "set");
}
