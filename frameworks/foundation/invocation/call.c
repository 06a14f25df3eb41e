#include "invocation/call.h"

#include "invocation/encoding.h"
#include "invocation/ffi_faults.h"
#include "support/memory.h"
#include <stdio.h>
#include <string.h>

enum { SLOT_ALIGNMENT = 16, LARGEST_IN_REGISTERS = 16 };

static ffi_type *scalarType(char code) {
  static const struct {
    const char *codes;
    ffi_type *type;
  } types[] = {
      {"c", &ffi_type_sint8},  {"CB", &ffi_type_uint8},     {"s", &ffi_type_sint16},
      {"S", &ffi_type_uint16}, {"il", &ffi_type_sint32},    {"IL", &ffi_type_uint32},
      {"q", &ffi_type_sint64}, {"Q", &ffi_type_uint64},     {"f", &ffi_type_float},
      {"d", &ffi_type_double}, {"D", &ffi_type_longdouble}, {"*@#:^", &ffi_type_pointer},
  };
  for (size_t i = 0; i < sizeof types / sizeof *types; i++)
    if (strchr(types[i].codes, code))
      return types[i].type;
  return NULL;
}

// Structs are made here, each in one allocation with its list of elements. The rest are libffi's.
static void freeFfiType(ffi_type *type) {
  if (!type || type->type != FFI_TYPE_STRUCT)
    return;
  ffi_type *previous = NULL;
  for (ffi_type **element = type->elements; *element; previous = *element++)
    if (*element != previous) // an array repeats one type
      freeFfiType(*element);
  free(type);
}

static ffi_type *makeFfiType(const type_t *type);

// libffi has no arrays: one is a struct of its elements.
static ffi_type *makeAggregate(const type_t *type) {
  bool repeats = type->code != _C_STRUCT_B;
  size_t count = repeats ? type->count : 0;
  for (const type_t *field = type->members; !repeats && field; field = field->next)
    count++;
  // A lone member is passed as it would be by itself. libffi gets that wrong for a long double.
  if (count == 1)
    return makeFfiType(type->members);

  ffi_type *result = allocateZeroedArray(1, sizeof(ffi_type) + (count + 1) * sizeof(ffi_type *));
  result->type = FFI_TYPE_STRUCT;
  result->elements = (ffi_type **)(result + 1);
  const type_t *member = type->members;
  for (size_t i = 0; i < count; i++, member = repeats ? member : member->next) {
    result->elements[i] = repeats && i ? result->elements[0] : makeFfiType(member);
    if (!result->elements[i]) {
      freeFfiType(result);
      return NULL;
    }
  }
  return result;
}

// Null for a type that cannot be passed.
static ffi_type *makeFfiType(const type_t *type) {
  if (!type->sized || type->size == 0 || type->size > CALL_MAX_VALUE_SIZE)
    return NULL;
  if (type->code == _C_COMPLEX && type->members->code == _C_LNG_DBL)
    return &ffi_type_complex_longdouble; // the one complex type that is not passed as a struct
  if (type->code == _C_STRUCT_B || type->code == _C_ARY_B || type->code == _C_COMPLEX)
    return makeAggregate(type);
  return scalarType(type->code);
}

static bool prepareSlot(slot_t *slot, const type_t *type, bool isResult) {
  if (type->code == (isResult ? _C_VOID : _C_ARY_B)) // a void result is a spare register
    slot->type = &ffi_type_pointer;
  else
    slot->type = makeFfiType(type);
  slot->size = type->code == _C_ARY_B ? sizeof(void *) : type->size;
  // In a struct, a complex long double is returned in memory and not on the x87 stack.
  return slot->type && (slot->type != &ffi_type_complex_longdouble || type->code == _C_COMPLEX);
}

// The compiler follows each argument with its offset, which shows what the types cannot: that a
// vector, which has no encoding, or a packed struct is there. Handwritten offsets prove nothing.
typedef struct offsets_t {
  bool trusted;
  size_t total;
  size_t expected;
} offsets_t;

// Whether `digits` are the expected offset, with that of a vector run on to them.
static bool hidesVector(const offsets_t *offsets, const char *digits, size_t length, size_t size) {
  char both[2 * sizeof "18446744073709551615"];
  int count = snprintf(both, sizeof both, "%zu%zu", offsets->expected, offsets->expected + size);
  return length >= (size_t)count && memcmp(digits, both, count) == 0;
}

// Adds a slot for each argument register that a signature of scalars leaves unused.
static void addSpareSlots(call_t *call) {
  int integers = INTEGER_REGISTERS - call_usesStret(call);
  int reals = REAL_REGISTERS;
  for (size_t i = 1; i < call->slotCount; i++) {
    const ffi_type *type = call->slots[i].type;
    if (type->type == FFI_TYPE_STRUCT || type->size > REGISTER_SIZE)
      return;
    if (type == &ffi_type_float || type == &ffi_type_double)
      reals--;
    else
      integers--;
  }
  call->slots = reallocateArray(call->slots, call->slotCount + INTEGER_REGISTERS + REAL_REGISTERS,
                                sizeof(slot_t));
  slot_t *spares = call->slots + call->slotCount;
  for (; integers > 0; integers--)
    spares[call->spareCount++] = (slot_t){.size = REGISTER_SIZE, .type = &ffi_type_uint64};
  for (; reals > 0; reals--)
    spares[call->spareCount++] = (slot_t){.size = REGISTER_SIZE, .type = &ffi_type_double};
}

static size_t allSlots(const call_t *call) { return call->slotCount + call->spareCount; }
static size_t resultSize(const call_t *call) { return call->slots[0].size ?: REGISTER_SIZE; }

static void layOutFrame(call_t *call) {
  call->argumentTypes = (ffi_type **)allocateArray(allSlots(call), sizeof(ffi_type *));
  for (size_t i = 0; i < allSlots(call); i++) {
    slot_t *slot = &call->slots[i];
    slot->offset = call->frameSize;
    call->frameSize += (slot->size / SLOT_ALIGNMENT + 1) * SLOT_ALIGNMENT;
    if (i == 0)
      continue;
    slot->byReference = passesByReference(slot->type, slot->size);
    call->argumentTypes[i - 1] = slot->byReference ? &ffi_type_pointer : slot->type;
  }
}

const char *call_prepare(call_t *call, const char *types, size_t *faultLength) {
  offsets_t offsets = {.trusted = true};
  const char *previous = types;
  size_t capacity = 0;
  const char *at = types;
  do {
    const char *start = at;
    AUTO_TYPE *type = type_parse(&at);
    *faultLength = type ? (size_t)(at - start) : *at >= '0' && *at <= '9' ? 0 : strlen(start);
    if (!type)
      return start;
    if (call->slotCount == capacity)
      call->slots = reallocateArray(call->slots, capacity = 2 * capacity + 4, sizeof(slot_t));
    bool isResult = call->slotCount == 0;
    slot_t *slot = &call->slots[call->slotCount++];
    *slot = (slot_t){0};
    slot->encoding = memcpy(allocateZeroedArray(*faultLength + 1, 1), start, *faultLength);
    if (!prepareSlot(slot, type, isResult))
      return start;

    at += strspn(at, "+-");
    size_t digits = strspn(at, "0123456789");
    size_t offset = digits ? strtoul(at, NULL, 10) : SIZE_MAX;
    size_t size = slot->size < sizeof(int) && type->code != _C_STRUCT_B ? sizeof(int) : slot->size;
    if (isResult) {
      offsets.total = offset;
    } else if (offsets.trusted && offset != offsets.expected) {
      if (hidesVector(&offsets, at, digits, size)) {
        *faultLength = 0;
        return at;
      }
      if (digits && *previous == _C_STRUCT_B) {
        *faultLength = strlen(slot[-1].encoding);
        return previous;
      }
      offsets.trusted = false;
    }
    offsets.expected += isResult ? 0 : size;
    previous = isResult ? "" : start;
    at += digits;
  } while (*at);
  if (offsets.trusted && offsets.total != offsets.expected && *previous == _C_STRUCT_B)
    return previous;

  addSpareSlots(call);
  layOutFrame(call);
  *faultLength = strlen(types);
  if (ffi_prep_cif(&call->cif, FFI_DEFAULT_ABI, allSlots(call) - 1, call->slots[0].type,
                   call->argumentTypes) != FFI_OK)
    return types;
  return NULL;
}

void call_destroy(call_t *call) {
  for (size_t i = 0; i < call->slotCount; i++) {
    free(call->slots[i].encoding);
    freeFfiType(call->slots[i].type);
  }
  free(call->slots);
  free((void *)call->argumentTypes);
}

bool call_usesStret(const call_t *call) {
#ifdef __x86_64__
  return call->slots[0].type->type == FFI_TYPE_STRUCT && call->slots[0].size > LARGEST_IN_REGISTERS;
#else
  (void)call;
  return false;
#endif
}

// `arguments` has room for one more. A slot is padded, so both halves can be read whole.
static void callWithSplit(const call_t *call, size_t index, void (*function)(void), void *result,
                          void **arguments) {
  size_t count = call->cif.nargs + 1;
  AUTO_FREE ffi_type **types = (ffi_type **)allocateArray(count, sizeof(ffi_type *));
  for (size_t i = count; i-- > 0;) {
    types[i] = call->argumentTypes[i - (i > index)];
    arguments[i] = arguments[i - (i > index)];
  }
  types[index] = &ffi_type_uint64;
  types[index + 1] = &ffi_type_double;
  arguments[index + 1] = (uint64_t *)arguments[index] + 1;
  ffi_cif cif;
  ffi_prep_cif(&cif, FFI_DEFAULT_ABI, count, call->cif.rtype, types);
  ffi_call(&cif, function, result, arguments);
}

// The call works on a copy of the frame. A method may change a struct that it gets by reference,
// build its result while it still reads its arguments, or invoke the same frame again.
void call_invoke(call_t *call, void (*function)(void), char *frame) {
  size_t count = allSlots(call);
  AUTO_FREE char *copy = memcpy(allocateArray(call->frameSize, 1), frame, call->frameSize);
  AUTO_FREE void **arguments = (void **)allocateArray(2 * count, sizeof(void *));
  void **addresses = arguments + count;
  for (size_t i = 1; i < count; i++) {
    addresses[i] = copy + call->slots[i].offset;
    arguments[i - 1] = call->slots[i].byReference ? (void *)&addresses[i] : addresses[i];
  }
  void *result = memset(copy, 0, resultSize(call));
  int split = argumentToSplit(&call->cif, call_usesStret(call));
  if (split < 0)
    ffi_call(&call->cif, function, result, arguments);
  else
    callWithSplit(call, split, function, result, arguments);
  memcpy(frame, result, resultSize(call));
}

void call_receive(const call_t *call, void *const *arguments, char *frame) {
  for (size_t i = 1; i < allSlots(call); i++) {
    const slot_t *slot = &call->slots[i];
    const void *value = slot->byReference ? *(void **)arguments[i - 1] : arguments[i - 1];
    memcpy(frame + slot->offset, value, slot->size);
  }
}

// libffi wants an integer that is narrower than a register extended to one.
void call_return(const call_t *call, const char *frame, void *result) {
  const slot_t *slot = &call->slots[0];
  unsigned kind = slot->type->type;
  if (kind >= FFI_TYPE_UINT8 && kind <= FFI_TYPE_SINT32) {
    bool isSigned = kind == FFI_TYPE_SINT8 || kind == FFI_TYPE_SINT16 || kind == FFI_TYPE_SINT32;
    memset(result, isSigned && frame[slot->size - 1] & 0x80 ? 0xff : 0, sizeof(ffi_arg));
  }
  memcpy(result, frame, resultSize(call));
}
