// The parser of <orchard/encoding.h>, by recursive descent. The inspector compiles this file too,
// so it uses nothing but the C library.
#include <objc/runtime.h>
#include <orchard/encoding.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define SPELL_(token) #token
#define SPELL(token) SPELL_(token)

enum { BYTE_BITS = 8, INT_BITS = 32 };

typedef struct parser_t {
  const char *at;
  const char *problem; // if it is something other than a malformed encoding
  unsigned depth;
  bool inNamedField; // where a quote may begin the name of the next field
} parser_t;

static bool parse(parser_t *parser, orchard_type **link);

const char *orchard_type_skip_qualifiers(const char *encoding) {
  return encoding + strspn(encoding, "rnNoORVA");
}

// ---- Layout ----

static size_t scalarSize(char code) {
  static const struct {
    const char *codes;
    size_t size;
  } sizes[] = {{"cCB", 1}, {"sS", 2}, {"iIlLf", 4}, {"qQd*@#:^", 8}, {"tTD", 16}};
  for (size_t i = 0; code && i < sizeof sizes / sizeof *sizes; i++)
    if (strchr(sizes[i].codes, code))
      return sizes[i].size;
  return 0;
}

static size_t roundUp(size_t size, size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

static void layOutElements(orchard_type *type) {
  const orchard_type *element = type->members;
  type->sized = element->sized && type->count <= ORCHARD_ENCODING_MAX_SIZE;
  type->sizeIsGuessed = element->sizeIsGuessed;
  type->size = type->sized ? element->size * type->count : 0;
  type->alignment = element->alignment;
}

// Places a field at or after the bit `next`, and returns the bit that follows it. A bit-field goes
// on in the current int if it fits there.
static size_t placeField(orchard_type *record, orchard_type *field, size_t next) {
  size_t bits = field->size * BYTE_BITS;
  if (field->code == _C_BFLD) {
    bits = field->count;
    if (bits == 0 || next % INT_BITS + bits > INT_BITS)
      next = roundUp(next, INT_BITS);
    bool endsRun = !field->next || field->next->code != _C_BFLD;
    record->sized &= bits <= INT_BITS;
    record->sizeIsGuessed |= endsRun && (next + bits) % INT_BITS != 0;
    field->alignment = sizeof(int);
  } else {
    next = roundUp(next, field->alignment * BYTE_BITS);
    record->sized &= field->sized;
    record->sizeIsGuessed |= field->sizeIsGuessed;
  }
  field->offset = next / BYTE_BITS;
  return next + bits;
}

static void layOutFields(orchard_type *type) {
  size_t end = 0;
  type->sized = type->listsFields;
  for (orchard_type *field = type->members; field; field = field->next) {
    size_t fieldEnd = placeField(type, field, type->code == _C_STRUCT_B ? end : 0);
    end = fieldEnd > end ? fieldEnd : end;
    if (field->alignment > type->alignment)
      type->alignment = field->alignment;
  }
  type->size = roundUp(end, type->alignment * BYTE_BITS) / BYTE_BITS;
}

// ---- Syntax ----

static bool accept(parser_t *parser, char expected) {
  bool found = *parser->at == expected;
  parser->at += found;
  return found;
}

static orchard_span take(parser_t *parser, size_t length) {
  parser->at += length;
  return (orchard_span){parser->at - length, length};
}

static bool takeQuoted(parser_t *parser, orchard_span *inside) {
  parser->at++;
  *inside = take(parser, strcspn(parser->at, "\""));
  return accept(parser, '"');
}

static bool parseCount(parser_t *parser, orchard_type *type) {
  type->name = take(parser, strspn(parser->at, DIGITS));
  for (size_t i = 0; i < type->name.length && type->count <= ORCHARD_ENCODING_MAX_SIZE; i++)
    type->count = (10 * type->count) + (size_t)(type->name.start[i] - '0');
  return type->name.length != 0;
}

// After '@' may come a class name in quotes, or '?' and a block's signature in angle brackets.
static bool parseObject(parser_t *parser, orchard_type *type) {
  if (*parser->at == '"') {
    const char *close = strchr(parser->at + 1, '"');
    bool namesNextField = close && parser->inNamedField && !strchr("\"})", close[1]);
    return namesNextField || takeQuoted(parser, &type->name);
  }
  if (*parser->at != _C_UNDEF)
    return true;
  type->name = take(parser, 1);
  size_t open = accept(parser, '<');
  for (; open && *parser->at; parser->at++)
    open += (size_t)((*parser->at == '<') - (*parser->at == '>'));
  return open == 0;
}

// The name of a C++ record may hold anything between angle brackets or parentheses.
static size_t tagLength(const char *tag, char close) {
  size_t length = 0;
  for (size_t open = 0; tag[length]; length++) {
    char c = tag[length];
    if (!open && (c == '=' || c == close))
      break;
    if (c == '<' || c == '(')
      open++;
    else if (open && (c == '>' || c == ')'))
      open--;
  }
  return length;
}

static bool parseRecord(parser_t *parser, orchard_type *type, char close) {
  type->name = take(parser, tagLength(parser->at, close));
  type->listsFields = accept(parser, '=');
  for (orchard_type **link = &type->members; !accept(parser, close); link = &(*link)->next) {
    const char *start = parser->at;
    orchard_span name = {0};
    parser->inNamedField = *start == '"';
    if ((parser->inNamedField && !takeQuoted(parser, &name)) || !parse(parser, link) ||
        parser->at == start)
      return false;
    (*link)->fieldName = name;
  }
  layOutFields(type);
  return true;
}

// What follows the type's first character.
static bool parseDetails(parser_t *parser, orchard_type *type) {
  switch (type->code) {
  case _C_ID:
    return parseObject(parser, type);
  case _C_PTR:
    return parse(parser, &type->members);
  case _C_BFLD:
    return parseCount(parser, type);
  case _C_STRUCT_B:
    return parseRecord(parser, type, _C_STRUCT_E);
  case _C_UNION_B:
    return parseRecord(parser, type, _C_UNION_E);
  case _C_ARY_B:
    parser->inNamedField = false;
    if (!parseCount(parser, type) || !parse(parser, &type->members))
      return false;
    layOutElements(type);
    return accept(parser, _C_ARY_E);
  case _C_COMPLEX:
    type->count = 2;
    if (!parse(parser, &type->members))
      return false;
    layOutElements(type);
    return true;
  default:
    return true;
  }
}

// The new type is linked first, so that it is freed with the tree however parsing ends.
static bool parse(parser_t *parser, orchard_type **link) {
  if (parser->depth == ORCHARD_ENCODING_MAX_DEPTH) {
    parser->problem = "encoding nested more than " SPELL(ORCHARD_ENCODING_MAX_DEPTH) " deep";
    return false;
  }
  orchard_type *type = *link = calloc(1, sizeof *type);
  if (!type) {
    parser->problem = "out of memory";
    return false;
  }
  const char *start = parser->at;
  type->qualifiers = take(parser, (size_t)(orchard_type_skip_qualifiers(start) - start));
  if (!strchr(DIGITS "\"]}),", *parser->at)) // these and the terminator can only follow a type
    type->code = *parser->at++;
  type->size = scalarSize(type->code);
  type->sized = type->size != 0;
  type->alignment = type->size ?: 1;

  parser->depth++;
  bool valid = parseDetails(parser, type);
  parser->depth--;
  type->text = (orchard_span){start, (size_t)(parser->at - start)};
  if (!type->sized || type->size > ORCHARD_ENCODING_MAX_SIZE) {
    type->sized = false;
    type->size = 0;
  }
  return valid;
}

orchard_type *orchard_type_parse(const char **cursor, const char **problem) {
  parser_t parser = {.at = *cursor};
  orchard_type *type = NULL;
  if (parse(&parser, &type)) {
    *cursor = parser.at;
    return type;
  }
  orchard_type_free(type);
  if (problem)
    *problem = parser.problem ?: "malformed encoding";
  return NULL;
}

void orchard_type_free(orchard_type *type) {
  while (type) {
    orchard_type *next = type->next;
    orchard_type_free(type->members);
    free(type);
    type = next;
  }
}
