#include "text/utext.h"

// In the UText, `context` is the string, `a` its length, and `pExtra` the current chunk.
enum { CHUNK_LENGTH = 256 };

static void copyUnits(const UText *text, int64_t begin, int64_t end, UChar *units) {
  if (begin < end)
    [(NSString *)text->context getCharacters:units range:NSMakeRange(begin, end - begin)];
}

static int64_t lengthOf(UText *text) { return text->a; }

static int64_t pinned(const UText *text, int64_t index) { return MAX(MIN(index, text->a), 0); }

// Loads a chunk with the index in its middle. A chunk may not split a surrogate pair. A text that
// fits in one is always loaded whole, which ICU relies on once it has seen it so.
static UBool loadChunk(UText *text, int64_t index, UBool forward) {
  index = pinned(text, index);
  int64_t begin = pinned(text, MIN(index - CHUNK_LENGTH / 2, text->a - CHUNK_LENGTH));
  int64_t end = pinned(text, begin + CHUNK_LENGTH);
  UChar *units = text->pExtra;
  copyUnits(text, begin, end, units);
  end -= end < text->a && U16_IS_LEAD(units[end - begin - 1]);
  if (begin > 0 && U16_IS_TRAIL(units[0]))
    begin++, units++;
  text->chunkContents = units;
  text->chunkNativeStart = begin;
  text->chunkNativeLimit = end;
  text->chunkLength = text->nativeIndexingLimit = (int32_t)(end - begin);
  text->chunkOffset = (int32_t)(index - begin);
  return forward ? index < text->a : index > 0;
}

static int32_t extract(UText *text, int64_t begin, int64_t end, UChar *units, int32_t capacity,
                       UErrorCode *status) {
  if (U_FAILURE(*status))
    return 0;
  begin = pinned(text, begin);
  int32_t length = (int32_t)MAX(pinned(text, end) - begin, 0);
  copyUnits(text, begin, begin + MIN(length, capacity), units);
  if (length < capacity)
    units[length] = 0;
  else if (length > capacity)
    *status = U_BUFFER_OVERFLOW_ERROR;
  loadChunk(text, begin + length, true);
  return length;
}

static UText *cloneText(UText *copy, const UText *original, UBool deep, UErrorCode *status);

static UText *setUp(UText *text, const void *string, int64_t length, UErrorCode *status) {
  static const UTextFuncs functions = {.tableSize = sizeof functions,
                                       .clone = cloneText,
                                       .nativeLength = lengthOf,
                                       .access = loadChunk,
                                       .extract = extract};
  text = utext_setup(text, CHUNK_LENGTH * sizeof(UChar), status);
  if (U_SUCCESS(*status)) {
    text->pFuncs = &functions;
    text->context = string;
    text->a = length;
  }
  return text;
}

static UText *cloneText(UText *copy, const UText *original, UBool deep, UErrorCode *status) {
  if (deep)
    *status = U_UNSUPPORTED_ERROR;
  copy = setUp(copy, original->context, original->a, status);
  if (U_SUCCESS(*status))
    loadChunk(copy, utext_getNativeIndex(original), true);
  return copy;
}

UText *utext_openString(NSString *string, UErrorCode *status) {
  return setUp(NULL, string, (int64_t)string.length, status);
}
