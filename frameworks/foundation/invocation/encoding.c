#include "invocation/encoding.h"

#include "support/memory.h"
#include <float.h>
#include <string.h>

typedef struct parser_t {
  const char *at;
  unsigned depth;
  bool namedFields; // inside a struct whose fields have names, where a quote may begin the next
} parser_t;

static bool parse(parser_t *parser, type_t *type);

const char *encoding_skipQualifiers(const char *encoding) {
  return encoding + strspn(encoding, "rnNoORVA");
}

static size_t scalarSize(char code) {
  static const struct {
    const char *codes;
    size_t size;
  } sizes[] = {{"cCB", 1}, {"sS", 2}, {"iIlLf", 4}, {"qQd*@#:^", 8}, {"tTD", 16}};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
    if (strchr(sizes[i].codes, code))
      return sizes[i].size;
  return 0;
}

static size_t roundUp(size_t size, size_t alignment) {
  return (size + alignment - 1) & ~(alignment - 1);
}

static bool skipQuoted(parser_t *parser) {
  const char *close = strchr(parser->at + 1, '"');
  if (close)
    parser->at = close + 1;
  return close;
}

static bool parseCount(parser_t *parser, size_t *count) {
  char *end;
  if (*parser->at < '0' || *parser->at > '9')
    return false;
  *count = strtoul(parser->at, &end, 10);
  parser->at = end;
  return *count <= ENCODING_MAX_SIZE;
}

// After '@' may come a class name in quotes, or '?' and a block's signature in angle brackets.
static bool skipObjectDetails(parser_t *parser) {
  if (*parser->at == '"') {
    const char *close = strchr(parser->at + 1, '"');
    if (close && parser->namedFields && close[1] && !strchr("\"})]", close[1]))
      return true;
    return skipQuoted(parser);
  }
  if (*parser->at != '?')
    return true;
  if (*++parser->at != '<')
    return true;
  for (unsigned open = 0; *parser->at;) {
    char c = *parser->at++;
    open += (c == '<') - (c == '>');
    if (open == 0)
      return true;
  }
  return false;
}

// The child is linked first, so that it is freed with the tree however parsing ends.
static type_t *parseChild(parser_t *parser, type_t **link) {
  *link = allocateZeroedArray(1, sizeof(type_t));
  return parse(parser, *link) ? *link : NULL;
}

static bool parseElements(parser_t *parser, type_t *type) {
  const type_t *element = parseChild(parser, &type->members);
  if (!element)
    return false;
  type->sized = element->sized;
  type->size = element->size * type->count;
  type->alignment = element->alignment;
  return true;
}

static bool parseFields(parser_t *parser, type_t *type, char close) {
  // The name of a C++ class may hold brackets of its own.
  for (unsigned open = 0; *parser->at && (open || (*parser->at != '=' && *parser->at != close));) {
    char c = *parser->at++;
    open += (c == '<' || c == '(') - (open && (c == '>' || c == ')'));
  }
  type->sized = *parser->at == '=';
  parser->at += type->sized;

  bool outer = parser->namedFields;
  parser->namedFields = *parser->at == '"';
  for (type_t **link = &type->members; *parser->at != close; link = &(*link)->next) {
    if (*parser->at == '"' && !skipQuoted(parser))
      return false;
    type_t *field = parseChild(parser, link);
    if (!field)
      return false;
    field->offset = type->code == _C_STRUCT_B ? roundUp(type->size, field->alignment) : 0;
    type->sized &= field->sized;
    if (field->offset + field->size > type->size)
      type->size = field->offset + field->size;
    if (field->alignment > type->alignment)
      type->alignment = field->alignment;
  }
  parser->at++;
  parser->namedFields = outer;
  type->size = roundUp(type->size, type->alignment);
  return true;
}

static bool parseDetails(parser_t *parser, type_t *type) {
  switch (type->code) {
  case _C_ID:
    return skipObjectDetails(parser);
  case _C_PTR: // to a vector, whose encoding is empty, or to any other type
    return (*parser->at >= '0' && *parser->at <= '9') || parseChild(parser, &type->members);
  case _C_ARY_B:
    return parseCount(parser, &type->count) && parseElements(parser, type) &&
           *parser->at++ == _C_ARY_E;
  case _C_COMPLEX:
    type->count = 2;
    return parseElements(parser, type);
  case _C_STRUCT_B:
    return parseFields(parser, type, _C_STRUCT_E);
  case _C_UNION_B:
    return parseFields(parser, type, _C_UNION_E);
  case _C_BFLD:
    return parseCount(parser, &type->count);
  case _C_VOID:
  case _C_UNDEF:
  case ' ': // clang's encoding for _Float16 and its like
    return true;
  default:
    return type->sized;
  }
}

static bool parse(parser_t *parser, type_t *type) {
  parser->at = encoding_skipQualifiers(parser->at);
  if (!*parser->at || parser->depth == ENCODING_MAX_DEPTH)
    return false;
  type->code = *parser->at++;
  type->size = scalarSize(type->code);
  type->sized = type->size != 0;
  type->alignment = type->size ?: 1;
  parser->depth++;
  bool valid = parseDetails(parser, type);
  parser->depth--;
  return valid && type->size <= ENCODING_MAX_SIZE;
}

type_t *type_parse(const char **cursor) {
  parser_t parser = {.at = *cursor};
  type_t *type = NULL;
  if (!parseChild(&parser, &type)) {
    type_free(type);
    return NULL;
  }
  *cursor = parser.at;
  return type;
}

void type_free(type_t *type) {
  while (type) {
    type_t *next = type->next;
    type_free(type->members);
    free(type);
    type = next;
  }
}

static void clearPadding(const type_t *type, char *value) {
  if (type->code == _C_LNG_DBL && LDBL_MANT_DIG == 64) { // x87's ten bytes in sixteen
    memset(value + 10, 0, type->size - 10);
  } else if (type->code == _C_ARY_B || type->code == _C_COMPLEX) {
    for (size_t at = 0; at < type->size; at += type->members->size)
      clearPadding(type->members, value + at);
  } else if (type->code == _C_STRUCT_B) {
    for (const type_t *field = type->members; field; field = field->next) {
      size_t end = field->offset + field->size;
      clearPadding(field, value + field->offset);
      memset(value + end, 0, (field->next ? field->next->offset : type->size) - end);
    }
  }
}

void encoding_clearPadding(const char *encoding, void *value) {
  AUTO_TYPE *type = type_parse(&encoding);
  clearPadding(type, value);
}

char *encoding_copyWithoutNames(const char *encoding) {
  char *copy = allocateZeroedArray(strlen(encoding) + 1, 1);
  bool quoted = false;
  for (char *end = copy; *encoding; encoding++) {
    if (*encoding == '"')
      quoted = !quoted;
    else if (!quoted)
      *end++ = *encoding;
  }
  return copy;
}
