#include "string/unicode.h"

#include "string/search.h"
#include "support/memory.h"
#include "support/raise.h"
#include <pthread.h>
#include <unicode/ucasemap.h>
#include <unicode/uchar.h>
#include <unicode/ucol.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

int32_t icuLength(size_t length) {
  if (length > INT32_MAX)
    raiseFormat(NSInvalidArgumentException,
                @"A text of %zu units is above the limit of %d for this operation", length,
                INT32_MAX);
  return (int32_t)length;
}

static void check(UErrorCode status) {
  if (U_FAILURE(status))
    raiseFormat(NSInternalInconsistencyException, @"ICU failed with %s", u_errorName(status));
}

static bool hasLanguage(const char *locale, const char *language) {
  return locale && strncmp(locale, language, 2) == 0 && !ascii_isLetter(locale[2]);
}

bool locale_isTurkic(const char *locale) {
  return hasLanguage(locale, "tr") || hasLanguage(locale, "az");
}

// ---- Case and normal forms ----

static int32_t mapTitle(UChar *to, int32_t capacity, const UChar *from, int32_t length,
                        const char *locale, UErrorCode *status) {
  UCaseMap *map =
      ucasemap_open(locale, U_TITLECASE_WHOLE_STRING | U_TITLECASE_NO_BREAK_ADJUSTMENT, status);
  int32_t needed = ucasemap_toTitle(map, to, capacity, from, length, status);
  ucasemap_close(map);
  return needed;
}

static int32_t map(UChar *to, int32_t capacity, const UChar *from, int32_t length,
                   mapping_t mapping, const char *locale, UErrorCode *status) {
  const UNormalizer2 *form = NULL;
  switch (mapping) {
  case MAP_UPPER:
    return u_strToUpper(to, capacity, from, length, locale, status);
  case MAP_LOWER:
    return u_strToLower(to, capacity, from, length, locale, status);
  case MAP_TITLE:
    return mapTitle(to, capacity, from, length, locale, status);
  case MAP_FOLD_CASE:
    return u_strFoldCase(
        to, capacity, from, length,
        locale_isTurkic(locale) ? U_FOLD_CASE_EXCLUDE_SPECIAL_I : U_FOLD_CASE_DEFAULT, status);
  case MAP_COMPOSE:
    form = unorm2_getNFCInstance(status);
    break;
  case MAP_DECOMPOSE:
    form = unorm2_getNFDInstance(status);
    break;
  case MAP_COMPOSE_COMPATIBLY:
    form = unorm2_getNFKCInstance(status);
    break;
  case MAP_DECOMPOSE_COMPATIBLY:
    form = unorm2_getNFKDInstance(status);
    break;
  }
  return unorm2_normalize(form, from, length, to, capacity, status);
}

static void appendMappedAscii(text_buffer_t *buffer, text_t text, mapping_t mapping) {
  char chunk[128];
  for (size_t start = 0; start < text.length; start += sizeof chunk) {
    size_t count = MIN(sizeof chunk, text.length - start);
    const char *bytes = (const char *)text.units + start;
    for (size_t i = 0; i < count; i++)
      chunk[i] = (char)(mapping == MAP_UPPER ? ascii_upper(bytes[i]) : ascii_lower(bytes[i]));
    if (mapping == MAP_TITLE && start == 0)
      chunk[0] = (char)ascii_upper(chunk[0]);
    buffer_append(buffer, text_ascii(chunk, count));
  }
}

void buffer_appendMapped(text_buffer_t *buffer, text_t text, mapping_t mapping,
                         const char *locale) {
  if (text.narrow && mapping >= MAP_COMPOSE)
    return buffer_append(buffer, text);
  if (text.narrow && !locale_isTurkic(locale) && !hasLanguage(locale, "nl")) // Dutch has "IJ"
    return appendMappedAscii(buffer, text, mapping);
  STACK_BUFFER(scratch);
  const UChar *units = text_widen(text, &scratch);
  size_t start = buffer->length;
  UErrorCode status;
  int32_t needed = icuLength(text.length + 8);
  do {
    status = U_ZERO_ERROR;
    buffer->length = start;
    needed = map(buffer_extend(buffer, needed), needed, units, icuLength(text.length), mapping,
                 locale ?: "", &status);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  check(status);
  buffer->length = start + needed;
}

static bool isCased(uint32_t point) {
  return point < 0x80 ? ascii_isLetter((int)point)
                      : u_hasBinaryProperty((UChar32)point, UCHAR_CASED);
}

// As on a Mac, a word is a run of cased letters, which an apostrophe or an accent does not end.
void buffer_appendCapitalized(text_buffer_t *buffer, text_t text, const char *locale) {
  for (size_t end = 0; end < text.length;) {
    size_t begin = end;
    uint32_t point = text_next(text, &end);
    if (!isCased(point)) {
      buffer_appendPoint(buffer, point);
      continue;
    }
    for (size_t next = end; next < text.length; end = next) {
      point = text_next(text, &next);
      if (!isCased(point) && (point == '.' || point == ':' ||
                              !u_hasBinaryProperty((UChar32)point, UCHAR_CASE_IGNORABLE)))
        break;
    }
    buffer_appendMapped(buffer, text_slice(text, begin, end), MAP_TITLE, locale);
  }
}

// ---- Transforms ----

static void closeTransliterator(UTransliterator **transliterator) { utrans_close(*transliterator); }

bool buffer_appendTransformed(text_buffer_t *buffer, text_t text, text_t transform, bool reverse) {
  STACK_BUFFER(scratch);
  UErrorCode status = U_ZERO_ERROR;
  __attribute__((cleanup(closeTransliterator))) UTransliterator *transliterator =
      utrans_openU(text_widen(transform, &scratch), icuLength(transform.length),
                   reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0, NULL, &status);
  if (U_FAILURE(status))
    return false;
  // ICU works in place, and says how much room it needed if it had too little.
  size_t start = buffer->length;
  int32_t length = icuLength(text.length * 2);
  do {
    int32_t capacity = icuLength((size_t)length + 16);
    status = U_ZERO_ERROR;
    buffer->length = start;
    UChar *units = buffer_extend(buffer, capacity);
    text_getUnits(text, units);
    int32_t limit = length = icuLength(text.length);
    utrans_transUChars(transliterator, units, &length, capacity, 0, &limit, &status);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  check(status);
  buffer->length = start + length;
  return true;
}

// ---- Collation ----

// A collator is slow to open and safe to share, so each is kept for good.
typedef struct collator_t {
  struct collator_t *next;
  UCollator *icu;
  unsigned long options;
  char locale[];
} collator_t;

static UCollator *openCollator(const char *locale, unsigned long options, UErrorCode *status) {
  bool caseless = options & SEARCH_IGNORE_CASE;
  bool plain = options & SEARCH_IGNORE_DIACRITICS;
  UCollator *icu = ucol_open(locale, status);
  if (U_FAILURE(*status))
    return NULL;
  ucol_setStrength(icu, plain                                       ? UCOL_PRIMARY
                        : caseless || options & SEARCH_IGNORE_WIDTH ? UCOL_SECONDARY
                                                                    : UCOL_TERTIARY);
  if (!caseless && options & (SEARCH_IGNORE_DIACRITICS | SEARCH_IGNORE_WIDTH))
    ucol_setAttribute(icu, UCOL_CASE_LEVEL, UCOL_ON, status);
  ucol_setAttribute(icu, UCOL_NUMERIC_COLLATION, options & SEARCH_NUMERIC ? UCOL_ON : UCOL_OFF,
                    status);
  ucol_setAttribute(icu, UCOL_NORMALIZATION_MODE, UCOL_ON, status);
  return icu;
}

static const UCollator *collatorFor(const char *locale, unsigned long options) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static collator_t *collators;
  UErrorCode status = U_ZERO_ERROR;
  pthread_mutex_lock(&lock);
  collator_t *found = collators;
  while (found && (found->options != options || strcmp(found->locale, locale) != 0))
    found = found->next;
  pthread_mutex_unlock(&lock);
  if (found)
    return found->icu;

  UCollator *icu = openCollator(locale, options, &status);
  check(status);
  size_t size = strlen(locale) + 1;
  collator_t *added = allocateArray(1, sizeof(collator_t) + size);
  memcpy(added->locale, locale, size);
  added->icu = icu;
  added->options = options;
  pthread_mutex_lock(&lock);
  added->next = collators;
  collators = added;
  pthread_mutex_unlock(&lock);
  return icu;
}

static int collate(text_t left, text_t right, unsigned long options, const char *locale) {
  STACK_BUFFER(leftScratch);
  STACK_BUFFER(rightScratch);
  return ucol_strcoll(collatorFor(locale, options), text_widen(left, &leftScratch),
                      icuLength(left.length), text_widen(right, &rightScratch),
                      icuLength(right.length));
}

// What a collator ignores of its own accord, such as a control character, still tells texts apart.
int text_collate(text_t left, text_t right, unsigned long options, const char *locale) {
  unsigned long ignored =
      options & (SEARCH_IGNORE_CASE | SEARCH_IGNORE_DIACRITICS | SEARCH_IGNORE_WIDTH);
  unsigned long numeric = options & SEARCH_NUMERIC;
  int order = collate(left, right, ignored | numeric, locale);
  if (order == 0 && ignored && options & SEARCH_FORCE_ORDER)
    order = collate(left, right, numeric, locale);
  if (order == 0 && (!ignored || options & SEARCH_FORCE_ORDER))
    order = text_compare(left, right, options);
  return order;
}
