#include "exception/lsda.h"

#include "support/report.h"

// DWARF's pointer encodings: a format in the low bits, then what the value is relative to.
enum {
  DW_EH_PE_absptr = 0x00,
  DW_EH_PE_uleb128 = 0x01,
  DW_EH_PE_udata4 = 0x03,
  DW_EH_PE_udata8 = 0x04,
  DW_EH_PE_sdata4 = 0x0b,
  DW_EH_PE_sdata8 = 0x0c,
  DW_EH_PE_pcrel = 0x10,
  DW_EH_PE_indirect = 0x80,
  DW_EH_PE_omit = 0xff,
};

static uint8_t formatOf(uint8_t encoding) {
  return encoding & ~(DW_EH_PE_pcrel | DW_EH_PE_indirect);
}

// LEB128 has seven bits in each byte, lowest first. The top bit says that more bytes follow.
FAST_PATH uintptr_t readLEB128(const uint8_t **cursor, bool isSigned) {
  if (likely(!isSigned && **cursor < 0x80))
    return *(*cursor)++;
  uintptr_t value = 0;
  unsigned shift = 0;
  uint8_t byte;
  do {
    byte = *(*cursor)++;
    if (shift < 64)
      value |= (uintptr_t)(byte & 0x7f) << shift;
    shift += 7;
  } while (byte & 0x80);
  return isSigned && (byte & 0x40) && shift < 64 ? value | (UINTPTR_MAX << shift) : value;
}

static size_t sizeOf(uint8_t encoding) {
  switch (formatOf(encoding)) {
  case DW_EH_PE_udata4:
  case DW_EH_PE_sdata4:
    return 4;
  case DW_EH_PE_absptr:
  case DW_EH_PE_udata8:
  case DW_EH_PE_sdata8:
    return 8;
  default:
    _objc_fatal("an exception table has the pointer encoding %#x, which clang does not use",
                encoding);
  }
}

static uintptr_t readFixed(const uint8_t *field, uint8_t encoding) {
  uintptr_t value = 0;
  memcpy(&value, field, sizeof(uint32_t));
  if (sizeOf(encoding) == sizeof value)
    memcpy(&value, field, sizeof value);
  if (formatOf(encoding) == DW_EH_PE_sdata4)
    value = (uintptr_t)(int32_t)value;
  if (value && (encoding & DW_EH_PE_pcrel))
    value += (uintptr_t)field;
  return value && (encoding & DW_EH_PE_indirect) ? *(const uintptr_t *)value : value;
}

FAST_PATH uintptr_t readEncoded(const uint8_t **cursor, uint8_t encoding) {
  if (likely(encoding == DW_EH_PE_uleb128))
    return readLEB128(cursor, false);
  const uint8_t *field = *cursor;
  *cursor += sizeOf(encoding);
  return readFixed(field, encoding);
}

bool lsda_findCallSite(struct _Unwind_Context *frame, call_site_t *site) {
  *site = (call_site_t){0};
  const uint8_t *cursor = _Unwind_GetLanguageSpecificData(frame);
  if (!cursor)
    return true;

  uintptr_t function = _Unwind_GetRegionStart(frame);
  uint8_t padsEncoding = *cursor++;
  uintptr_t pads = padsEncoding == DW_EH_PE_omit ? function : readEncoded(&cursor, padsEncoding);
  site->typeEncoding = *cursor++;
  if (site->typeEncoding != DW_EH_PE_omit) {
    uintptr_t distance = readLEB128(&cursor, false);
    site->typesEnd = cursor + distance;
  }
  uint8_t siteEncoding = *cursor++;
  uintptr_t sitesSize = readLEB128(&cursor, false);
  const uint8_t *actions = cursor + sitesSize;

  // A return address is just past its call. A frame that a signal has interrupted has none.
  int isInterrupted;
  uintptr_t offset = _Unwind_GetIPInfo(frame, &isInterrupted) - function;
  if (!isInterrupted)
    offset--;
  while (cursor < actions) {
    uintptr_t start = readEncoded(&cursor, siteEncoding);
    uintptr_t length = readEncoded(&cursor, siteEncoding);
    uintptr_t pad = readEncoded(&cursor, siteEncoding);
    uintptr_t action = readLEB128(&cursor, false); // counted from 1
    if (offset >= start && offset - start < length) {
      site->landingPad = pad ? pads + pad : 0;
      site->nextAction = action ? actions + action - 1 : NULL;
      return true;
    }
  }
  return false;
}

bool lsda_nextSelector(call_site_t *site, int *selector) {
  const uint8_t *cursor = site->nextAction;
  if (!cursor)
    return false;
  *selector = (int)readLEB128(&cursor, true);
  const uint8_t *link = cursor;
  intptr_t distance = (intptr_t)readLEB128(&cursor, true);
  site->nextAction = distance ? link + distance : NULL;
  return true;
}

const void *lsda_type(const call_site_t *site, int selector) {
  const uint8_t *entry = site->typesEnd - (selector * sizeOf(site->typeEncoding));
  return (const void *)readEncoded(&entry, site->typeEncoding);
}
