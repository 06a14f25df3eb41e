// Binary property lists. All numbers are big-endian.
//
//   "bplist00" | objects | the offset of each object | trailer
//
// An object starts with a byte that has its type in the high half, and a size in the low. A size of
// 15 means that an integer object with the true size follows. A container holds the numbers of its
// members in the table of offsets: a dictionary first all its keys, then all its values.
#include "archive/plist.h"

#include "support/memory.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSSet.h>

#include <string.h>

enum {
  MARK_NULL = 0x00,
  MARK_FALSE = 0x08,
  MARK_TRUE = 0x09,
  MARK_INTEGER = 0x10, // the low half is the log of the size, here and for reals and dates
  MARK_REAL = 0x20,
  MARK_DATE = 0x30,
  MARK_DATA = 0x40,
  MARK_ASCII = 0x50,
  MARK_UTF16 = 0x60,
  MARK_UID = 0x80, // the low half is the size less one
  MARK_ARRAY = 0xa0,
  MARK_SET = 0xc0,
  MARK_DICTIONARY = 0xd0,
};
enum { HEADER_SIZE = 8, TRAILER_SIZE = 32, LONG_SIZE = 15 };

typedef struct reader_t {
  const uint8_t *bytes;
  uint64_t table; // where the objects end and their offsets start
  uint64_t objectCount;
  unsigned offsetSize, referenceSize;
  id *known; // the immutable objects that have been read, for the next reference to each
  // Objects can overlap, and mutable ones are read anew for each reference, so a small file could
  // stand for any amount of memory. This is how many more bytes may be read.
  uint64_t budget;
  builder_t *builder;
  NSString *fault;
} reader_t;

static bool readObject(reader_t *reader, uint64_t number, unsigned depth);

static uint64_t load(const uint8_t *bytes, size_t size) {
  uint64_t value = 0;
  for (size_t i = 0; i < size; i++)
    value = value << 8 | bytes[i];
  return value;
}

// Steps over `count` items and gives their start, or NULL if they run past the objects' end.
static const uint8_t *take(reader_t *reader, uint64_t *offset, uint64_t count, size_t size) {
  if (*offset > reader->table || count > (reader->table - *offset) / size)
    return NULL;
  if (__builtin_sub_overflow(reader->budget, count * size + 16, &reader->budget)) {
    reader->fault = @"Binary property list expands to more than 256 times its size";
    return NULL;
  }
  *offset += count * size;
  return reader->bytes + *offset - count * size;
}

static const uint8_t *takeItems(reader_t *reader, uint64_t offset, uint8_t mark, size_t size,
                                uint64_t *count) {
  *count = mark & 15;
  if (*count == LONG_SIZE) {
    const uint8_t *integer = take(reader, &offset, 1, 1);
    if (!integer || *integer < MARK_INTEGER || *integer > MARK_INTEGER + 3 ||
        !take(reader, &offset, 1, 1 << (*integer & 3)))
      return NULL;
    *count = load(integer + 1, 1 << (*integer & 3));
  }
  return take(reader, &offset, *count, size);
}

static id readNumber(reader_t *reader, uint64_t offset, uint8_t mark) {
  int type = mark & 0xf0;
  size_t size = type == MARK_UID ? (mark & 15) + 1 : 1 << (mark & 15);
  const uint8_t *bytes = size <= 16 ? take(reader, &offset, 1, size) : NULL;
  if (!bytes)
    return nil;
  uint64_t bits = load(bytes, size);
  if (type == MARK_UID)
    return bits <= UINT32_MAX ? [_NSKeyedArchiverUID UIDWithValue:bits] : nil;
  if (type == MARK_INTEGER) // only the 8-byte form is signed
    return size == 16 && bits > INT64_MAX && !load(bytes, 8) ? @((unsigned long long)bits)
                                                             : @((long long)bits);
  if (type == MARK_REAL && size == 4)
    return @(__builtin_bit_cast(float, (uint32_t)bits));
  if (size != 8)
    return nil;
  double real = __builtin_bit_cast(double, bits);
  return type == MARK_REAL ? @(real) : [NSDate dateWithTimeIntervalSinceReferenceDate:real];
}

static id readBytes(reader_t *reader, uint64_t offset, uint8_t mark) {
  int type = mark & 0xf0;
  size_t size = type == MARK_UTF16 ? 2 : 1;
  uint64_t count;
  const uint8_t *bytes = takeItems(reader, offset, mark, size, &count);
  bool mutable = reader->builder->mutableLeaves;
  if (!bytes)
    return nil;
  if (type == MARK_DATA)
    return [mutable ? NSMutableData.class : NSData.class dataWithBytes:bytes length:count];
  AUTO_FREE unichar *characters = allocateArray(count + 1, sizeof(unichar));
  for (uint64_t i = 0; i < count; i++)
    characters[i] = load(bytes + i * size, size);
  return [mutable ? NSMutableString.class : NSString.class stringWithCharacters:characters
                                                                         length:count];
}

static id readContainer(reader_t *reader, uint64_t offset, uint8_t mark, unsigned depth) {
  if (depth >= DOCUMENT_MAX_DEPTH) {
    reader->fault = @"Too many nested arrays or dictionaries, or one that contains itself";
    return nil;
  }
  builder_t *builder = reader->builder;
  bool keyed = (mark & 0xf0) == MARK_DICTIONARY;
  size_t size = reader->referenceSize, start = builder->count;
  uint64_t count;
  const uint8_t *members = takeItems(reader, offset, mark, keyed ? 2 * size : size, &count);
  if (!members)
    return nil;
  for (uint64_t i = 0; i < count; i++) {
    if (!readObject(reader, load(members + i * size, size), depth + 1))
      return nil;
    // What is hashed must be a leaf: comparing shared containers can take exponential time.
    id member = builder->objects[builder->count - 1];
    if ((mark & 0xf0) != MARK_ARRAY &&
        (document_kindOf(member) >= KIND_ARRAY || [member isKindOfClass:NSSet.class]))
      return nil;
    if (keyed && !readObject(reader, load(members + (count + i) * size, size), depth + 1))
      return nil;
  }
  keyed ? builder_closeDictionary(builder, start) : builder_closeArray(builder, start);
  id container = builder_pop(builder);
  if ((mark & 0xf0) != MARK_SET)
    return container;
  return [builder->mutableContainers ? NSMutableSet.class : NSSet.class setWithArray:container];
}

static bool readObject(reader_t *reader, uint64_t number, unsigned depth) {
  if (number >= reader->objectCount)
    return false;
  id object = reader->known[number];
  if (!object) {
    uint64_t offset =
        load(reader->bytes + reader->table + number * reader->offsetSize, reader->offsetSize);
    const uint8_t *mark = offset >= HEADER_SIZE ? take(reader, &offset, 1, 1) : NULL;
    bool mutable = false;
    switch (mark ? *mark & 0xf0 : -1) {
    case MARK_NULL:
      object = *mark == MARK_TRUE    ? @YES
               : *mark == MARK_FALSE ? @NO
               : *mark               ? nil
                                     : (id)NSNull.null;
      break;
    case MARK_INTEGER:
    case MARK_REAL:
    case MARK_DATE:
    case MARK_UID:
      object = readNumber(reader, offset, *mark);
      break;
    case MARK_DATA:
    case MARK_ASCII:
    case MARK_UTF16:
      object = readBytes(reader, offset, *mark);
      mutable = reader->builder->mutableLeaves;
      break;
    case MARK_ARRAY:
    case MARK_SET:
    case MARK_DICTIONARY:
      object = readContainer(reader, offset, *mark, depth);
      mutable = reader->builder->mutableContainers;
      break;
    default:
      break;
    }
    if (!object) {
      reader->fault =
          reader->fault
              ?: [NSString
                     stringWithFormat:@"Binary property list has a corrupt object, number %lu",
                                      number];
      return false;
    }
    reader->known[number] = mutable ? nil : object;
  }
  builder_push(reader->builder, [object retain]);
  return true;
}

NSString *plist_readBinary(NSData *data, builder_t *builder) {
  NSString *badTrailer = @"Binary property list is cut short, or has a corrupt trailer";
  if (data.length < HEADER_SIZE + TRAILER_SIZE)
    return badTrailer;
  uint64_t end = data.length - TRAILER_SIZE;
  const uint8_t *trailer = (const uint8_t *)data.bytes + end;
  reader_t reader = {.bytes = data.bytes,
                     .offsetSize = trailer[6],
                     .referenceSize = trailer[7],
                     .objectCount = load(trailer + 8, 8),
                     .table = load(trailer + 24, 8),
                     .budget = 256 * end + (1 << 22),
                     .builder = builder};
  uint64_t top = load(trailer + 16, 8);
  if (!reader.offsetSize || !reader.referenceSize || reader.table > end ||
      top >= reader.objectCount || reader.objectCount > (end - reader.table) / reader.offsetSize)
    return badTrailer;
  AUTO_FREE id *known = reader.known = allocateZeroedArray(reader.objectCount, sizeof(id));
  return readObject(&reader, top, 0) ? nil : reader.fault;
}

// The writer numbers all objects first, since their count decides the size of a reference.
typedef struct writer_t {
  NSMutableArray *objects;          // a container is replaced by the numbers of its members
  NSMutableData *marks;             // for each object, its mark if it is a container, or else 0
  NSMutableDictionary *leafNumbers; // so that an equal leaf is written once
} writer_t;

static uint64_t numberObject(writer_t *writer, id object) {
  document_kind_t kind = document_kindOf(object);
  // Of the numbers only integers are shared, as 1 is equal to 1.0 and to YES.
  bool shared = kind == KIND_STRING || kind == KIND_INTEGER || kind == KIND_UID;
  NSNumber *known = shared ? writer->leafNumbers[object] : nil;
  if (known)
    return known.unsignedLongValue;
  uint64_t number = writer->objects.count;
  if (shared)
    writer->leafNumbers[object] = @(number);
  uint8_t mark = kind == KIND_ARRAY ? MARK_ARRAY : kind == KIND_DICTIONARY ? MARK_DICTIONARY : 0;
  NSMutableData *members = mark ? [NSMutableData data] : nil;
  [writer->objects addObject:members ?: object];
  [writer->marks appendBytes:&mark length:1];
  if (kind == KIND_DICTIONARY) {
    NSMutableArray *keysAndValues = [NSMutableArray arrayWithArray:[object allKeys]];
    for (NSUInteger i = 0, count = keysAndValues.count; i < count; i++)
      [keysAndValues addObject:[object objectForKey:keysAndValues[i]]];
    object = keysAndValues;
  }
  for (id member in mark ? object : nil) {
    uint64_t memberNumber = numberObject(writer, member);
    [members appendBytes:&memberNumber length:sizeof memberNumber];
  }
  return number;
}

static unsigned logSizeOf(uint64_t value) {
  return value <= UINT8_MAX ? 0 : value <= UINT16_MAX ? 1 : value <= UINT32_MAX ? 2 : 3;
}

static void store(NSMutableData *output, uint64_t value, size_t size) {
  uint64_t bytes = htobe64(value);
  [output appendBytes:(const char *)(&bytes + 1) - size length:size];
}

static void storeNumber(NSMutableData *output, uint8_t type, uint64_t bits, unsigned logSize) {
  store(output, type | logSize, 1);
  store(output, bits, 1 << logSize);
}

static void storeHead(NSMutableData *output, uint8_t type, uint64_t count) {
  store(output, type | MIN(count, (uint64_t)LONG_SIZE), 1);
  if (count >= LONG_SIZE)
    storeNumber(output, MARK_INTEGER, count, logSizeOf(count));
}

static void storeString(NSMutableData *output, NSString *string) {
  size_t length = string.length, size = 1;
  AUTO_FREE unichar *characters = allocateArray(length + 1, sizeof(unichar));
  [string getCharacters:characters range:NSMakeRange(0, length)];
  for (size_t i = 0; i < length; i++)
    size = characters[i] < 128 ? size : 2;
  for (size_t i = 0; i < length; i++) {
    if (size == 1)
      ((uint8_t *)characters)[i] = characters[i];
    else
      characters[i] = htobe16(characters[i]);
  }
  storeHead(output, size == 1 ? MARK_ASCII : MARK_UTF16, length);
  [output appendBytes:characters length:length * size];
}

static void storeLeaf(NSMutableData *output, id leaf) {
  switch (document_kindOf(leaf)) {
  case KIND_STRING:
    return storeString(output, leaf);
  case KIND_BOOLEAN:
    return store(output, [leaf boolValue] ? MARK_TRUE : MARK_FALSE, 1);
  case KIND_INTEGER:
    if (!document_isHuge(leaf))
      return storeNumber(output, MARK_INTEGER, [leaf longLongValue],
                         logSizeOf([leaf longLongValue]));
    store(output, MARK_INTEGER | 4, 1);
    store(output, 0, 8);
    return store(output, [leaf unsignedLongLongValue], 8);
  case KIND_DATE:
    return storeNumber(output, MARK_DATE,
                       __builtin_bit_cast(uint64_t, [leaf timeIntervalSinceReferenceDate]), 3);
  case KIND_DATA:
    storeHead(output, MARK_DATA, [leaf length]);
    return [output appendData:leaf];
  case KIND_UID: {
    uint32_t value = ((_NSKeyedArchiverUID *)leaf).value, size = 1 << logSizeOf(value);
    store(output, MARK_UID | (size - 1), 1);
    return store(output, value, size);
  }
  default:
    if (*[leaf objCType] == 'f')
      return storeNumber(output, MARK_REAL, __builtin_bit_cast(uint32_t, [leaf floatValue]), 2);
    return storeNumber(output, MARK_REAL, __builtin_bit_cast(uint64_t, [leaf doubleValue]), 3);
  }
}

NSData *plist_writeBinary(id plist) {
  NSMutableData *output = [NSMutableData dataWithBytes:"bplist00" length:HEADER_SIZE];
  writer_t writer = {
      [NSMutableArray array], [NSMutableData data], [NSMutableDictionary dictionary]};
  numberObject(&writer, plist);
  uint64_t count = writer.objects.count;
  size_t referenceSize = 1 << logSizeOf(count);
  AUTO_FREE uint64_t *offsets = allocateArray(count, sizeof(uint64_t));
  const uint8_t *marks = writer.marks.bytes;
  for (uint64_t i = 0; i < count; i++) {
    offsets[i] = output.length;
    if (!marks[i]) {
      storeLeaf(output, writer.objects[i]);
      continue;
    }
    NSData *members = writer.objects[i];
    size_t references = members.length / sizeof(uint64_t);
    storeHead(output, marks[i], marks[i] == MARK_DICTIONARY ? references / 2 : references);
    for (size_t j = 0; j < references; j++)
      store(output, ((const uint64_t *)members.bytes)[j], referenceSize);
  }

  uint64_t table = output.length;
  size_t offsetSize = 1 << logSizeOf(table);
  for (uint64_t i = 0; i < count; i++)
    store(output, offsets[i], offsetSize);
  store(output, offsetSize << 8 | referenceSize, 8);
  store(output, count, 8);
  store(output, 0, 8); // the top object
  store(output, table, 8);
  return output;
}
