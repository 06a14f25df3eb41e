// What JSON and property lists share. Both are trees of the same few kinds of object, and each
// reader builds its tree from the leaves up, on a stack.
#ifndef ORCHARD_FOUNDATION_DOCUMENT_H
#define ORCHARD_FOUNDATION_DOCUMENT_H

#include "string/text.h"
#include <Foundation/NSArray.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>
#include <Foundation/NSValue.h>

@class NSInputStream, NSOutputStream;

// How deep arrays and dictionaries may nest, as on a Mac.
enum { DOCUMENT_MAX_DEPTH = 512 };

typedef enum document_kind_t {
  KIND_OTHER,
  KIND_STRING,
  KIND_BOOLEAN,
  KIND_INTEGER,
  KIND_REAL,
  KIND_DECIMAL,
  KIND_NULL,
  KIND_DATA,
  KIND_DATE,
  KIND_UID,
  KIND_ARRAY,
  KIND_DICTIONARY,
} document_kind_t;

document_kind_t document_kindOf(id object);

// A keyed archive's reference to an entry in its table of objects.
@interface _NSKeyedArchiverUID : NSObject <NSCopying>
+ (instancetype)UIDWithValue:(uint32_t)value;
@property(readonly) uint32_t value;
@end

// The stack holds the finished members of every container that is still open. A dictionary's
// members are its keys and values in turn.
typedef struct builder_t {
  id *objects;
  size_t count, capacity;
  bool mutableContainers, mutableLeaves;
  bool firstKeyWins; // of two equal keys in a dictionary
} builder_t;

// Takes over the caller's reference.
void builder_push(builder_t *builder, id object);
// Returns false, and pushes nothing, if the bytes are not UTF-8.
bool builder_pushString(builder_t *builder, const void *utf8, size_t length);
// These replace the objects from index `start` on with a container of them.
void builder_closeArray(builder_t *builder, size_t start);
void builder_closeDictionary(builder_t *builder, size_t start);
// The top object, autoreleased.
id builder_pop(builder_t *builder);
void builder_destroy(builder_t *builder);
#define AUTO_DESTROY __attribute__((cleanup(builder_destroy)))

// Text in UTF-8, UTF-16 or UTF-32, as UTF-8 with no byte order mark. Nil if it cannot be converted.
NSData *document_utf8(NSData *text);
// The line, from 1, of the byte at `offset`. A line ends with LF, CR or both.
size_t document_lineAt(const char *text, size_t offset);

// Numbers as text, whatever the process's locale is. The first is false unless all is a number.
bool document_parseDouble(const char *text, double *value);
void document_appendDouble(text_buffer_t *output, double value);
void document_appendInteger(text_buffer_t *output, NSNumber *number);
// What a writer has put together, as UTF-8. Nil if it has half a surrogate pair.
NSData *document_encode(const text_buffer_t *output);

// Whether the number is an integer beyond the range of int64_t.
bool document_isHuge(NSNumber *number);

// The streams must be open. They fail with nil or false, and their own error.
NSData *document_readStream(NSInputStream *stream, NSError **error);
bool document_writeStream(NSOutputStream *stream, NSData *data, NSError **error);

#endif
