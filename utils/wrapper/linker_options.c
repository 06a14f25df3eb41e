#include "linker_options.h"
#include "command.h"

#include <string.h>

// Null if the word is no option.
static const char *without_dashes(const char *word) {
  return after_prefix(word, "--") ?: after_prefix(word, "-");
}

bool is_linker_option(const char *word, const char *name) {
  return without_dashes(word) && strcmp(without_dashes(word), name) == 0;
}

// Those whose value could be taken for a library or an object are enough.
bool linker_takes_value(const char *word) {
  static const char *const names[] = {"F",
                                      "L",
                                      "R",
                                      "f",
                                      "h",
                                      "l",
                                      "o",
                                      "Map",
                                      "audit",
                                      "auxiliary",
                                      "depaudit",
                                      "dynamic-linker",
                                      "exclude-libs",
                                      "filter",
                                      "just-symbols",
                                      "library",
                                      "library-path",
                                      "out-implib",
                                      "output",
                                      "plugin",
                                      "soname",
                                      "force_load",
                                      "framework",
                                      "weak_framework",
                                      NULL};
  for (const char *const *name = names; *name; name++)
    if (is_linker_option(word, *name))
      return true;
  return false;
}

static void translate(arguments_t *list, const char *word, const char *value) {
  const char *name;
  if (value && (is_linker_option(word, "l") || is_linker_option(word, "library")))
    append(list, format("-l%s", value));
  else if ((name = after_prefix(word, "--library=")))
    append(list, format("-l%s", name));
  else if (value && strstr(word, "framework"))
    append(list, "-framework", value);
  else if (value && is_linker_option(word, "force_load"))
    append(list, "-Xlinker", "--push-state", "-Xlinker", "--whole-archive", "-Xlinker", value,
           "-Xlinker", "--pop-state");
  else if (value)
    append(list, "-Xlinker", word, "-Xlinker", value);
  else if (after_prefix(word, "-l") && word[2] && !after_prefix(word, "-lto-"))
    append(list, word);
  else
    append(list, "-Xlinker", word);
}

// `pending` is an option whose value is still to come, perhaps in the next -Wl,.
static void take_word(arguments_t *list, const char **pending, const char *word) {
  arguments_t words = {0};
  append_expanded(&words, word);
  for (size_t i = 0; i < words.count; i++) {
    if (*pending) {
      translate(list, *pending, words.items[i]);
      *pending = NULL;
    } else if (linker_takes_value(words.items[i])) {
      *pending = words.items[i];
    } else {
      translate(list, words.items[i], NULL);
    }
  }
}

arguments_t spell_out_linker_options(const arguments_t *given) {
  arguments_t list = {0};
  const char *pending = NULL;
  for (size_t i = 0; i < given->count; i++) {
    const char *argument = given->items[i];
    const char *value = takes_value(argument) && i + 1 < given->count ? given->items[++i] : NULL;
    if (strcmp(argument, "--") == 0) {
      append_all(&list, &given->items[i]);
      break;
    }
    if (after_prefix(argument, "-Wl,")) {
      char *rest = format("%s", after_prefix(argument, "-Wl,"));
      for (const char *word; (word = strtok_r(rest, ",", &rest));)
        take_word(&list, &pending, word);
    } else if (value && strcmp(argument, "-Xlinker") == 0) {
      take_word(&list, &pending, value);
    } else if (value && strcmp(argument, "-force_load") == 0) {
      translate(&list, argument, value);
    } else if (pending && argument[0] != '-') { // as in `-Wl,-soname libshop.so`
      take_word(&list, &pending, argument);
    } else {
      append(&list, argument, value);
    }
  }
  if (pending)
    fail("argument to the linker's '%s' is missing", pending);
  return list;
}
