#include "model/encoding.h"

#include <orchard/encoding.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

// Clang encodes a vector or a _BitInt as nothing at all, and a half-precision float as a space.
static const char unencoded[] = "/* a type with no encoding */";

typedef struct parser {
  const char *next;
  const char *problem; // the first one; from then on `next` is an empty string
} parser;

// C wraps a type around the declared name, as in `int (*name)[4]`.
typedef struct declarator {
  text_buffer *left;
  text_buffer right;
} declarator;

static void reject(parser *in, const char *problem) {
  if (!in->problem)
    in->problem = problem;
  in->next = "";
}

static bool accept(parser *in, char expected) {
  if (*in->next != expected)
    return false;
  in->next++;
  return true;
}

static void expect(parser *in, char expected) {
  if (!accept(in, expected))
    reject(in, "malformed encoding");
}

static void append_span(text_buffer *out, orchard_span span) {
  if (span.length)
    append_bytes(out, span.start, span.length);
}

static bool is_question_mark(orchard_span span) { return span.length == 1 && *span.start == '?'; }

static void space_before_name(text_buffer *text) {
  if (text->count && !strchr("*( ", text->items[text->count - 1]))
    append(text, " ");
}

static void write_type(parser *in, declarator *out, const orchard_type *type);

static void write_declaration(parser *in, text_buffer *out, const orchard_type *type,
                              orchard_span name) {
  declarator around = {.left = out};
  write_type(in, &around, type);
  if (name.length)
    space_before_name(out);
  append_span(out, name);
  append(out, text_of(&around.right));
}

static void write_object(text_buffer *out, orchard_span name) {
  if (is_question_mark(name)) {
    append(out, "id /* block */");
    return;
  }
  bool names_class = name.length && *name.start != '<';
  append(out, names_class ? "" : "id");
  for (size_t i = 0; i < name.length; i++) {
    bool between_protocols = starts_with(name.start + i, "><"); // <A><B> is <A, B>
    append_bytes(out, between_protocols ? ", " : name.start + i, between_protocols ? 2 : 1);
    i += between_protocols;
  }
  append(out, names_class ? " *" : "");
}

// A record goes by its name; only an anonymous one shows its fields.
static void write_record(parser *in, text_buffer *out, const orchard_type *type) {
  append(out, type->code == '{' ? "struct " : "union ");
  if (!is_question_mark(type->name)) {
    append_span(out, type->name);
    return;
  }
  append(out, type->listsFields ? "{ " : "{ ... ");
  for (const orchard_type *field = type->members; field; field = field->next) {
    write_declaration(in, out, field, field->fieldName);
    append(out, "; ");
  }
  append(out, "}");
}

static void write_pointer(parser *in, declarator *out, const orchard_type *target) {
  if (target->code == '?') {
    append(out->left, "void (*");
    append(&out->right, ")()");
    return;
  }
  bool to_array = target->code == '[';
  append(&out->right, to_array ? ")" : "");
  write_type(in, out, target);
  space_before_name(out->left);
  append(out->left, to_array ? "(*" : "*");
}

static const char *const scalars[128] = {
    ['c'] = "char",    ['C'] = "unsigned char", ['s'] = "short",    ['S'] = "unsigned short",
    ['i'] = "int",     ['I'] = "unsigned int",  ['l'] = "int32_t",  ['L'] = "uint32_t",
    ['q'] = "long",    ['Q'] = "unsigned long", ['t'] = "__int128", ['T'] = "unsigned __int128",
    ['f'] = "float",   ['d'] = "double",        ['B'] = "bool",     ['D'] = "long double",
    ['v'] = "void",    ['*'] = "char *",        ['#'] = "Class",    [':'] = "SEL",
    [' '] = unencoded, ['?'] = unencoded,
};

static const char *const qualifiers[128] = {
    ['r'] = "const ",  ['n'] = "in ",    ['N'] = "inout ",  ['o'] = "out ",
    ['O'] = "bycopy ", ['R'] = "byref ", ['V'] = "oneway ", ['A'] = "_Atomic ",
};

static const char *look_up(const char *const table[128], char code) {
  return (unsigned char)code < 128 ? table[(unsigned char)code] : NULL;
}

static void write_type(parser *in, declarator *out, const orchard_type *type) {
  for (size_t i = 0; i < type->qualifiers.length; i++)
    append(out->left, look_up(qualifiers, type->qualifiers.start[i]));

  if (look_up(scalars, type->code)) {
    append(out->left, look_up(scalars, type->code));
  } else if (type->code == '@') {
    write_object(out->left, type->name);
  } else if (type->code == '^') {
    write_pointer(in, out, type->members);
  } else if (type->code == 'j') {
    append(out->left, "_Complex ");
    write_type(in, out, type->members);
  } else if (type->code == '[') {
    append(&out->right, "[");
    append_span(&out->right, type->name);
    append(&out->right, "]");
    write_type(in, out, type->members);
  } else if (type->code == '{' || type->code == '(') {
    write_record(in, out->left, type);
  } else if (type->code == 'b') {
    append(out->left, "unsigned int");
    append(&out->right, " : ");
    append_span(&out->right, type->name);
  } else if (!type->code) {
    append(out->left, unencoded);
  } else {
    reject(in, "malformed encoding");
  }
}

// Declares `name`, which may be empty, with the next type.
static const char *parse_declaration(parser *in, const char *name) {
  text_buffer text = {0};
  const char *problem;
  orchard_type *type = orchard_type_parse(&in->next, &problem);
  if (type)
    write_declaration(in, &text, type, (orchard_span){name, strlen(name)});
  else
    reject(in, problem);
  orchard_type_free(type);
  return text_of(&text);
}

// Declares `name` with the type at `in`, which must end at one of `terminators` or the string's
// end.
static const char *declare(parser *in, const char *name, const char *terminators) {
  const char *declaration = parse_declaration(in, name);
  if (!strchr(terminators, *in->next))
    reject(in, "malformed encoding");
  return in->problem ? arena_format("/* %s */ %s", in->problem, name) : declaration;
}

const char *declare_type(const char *encoding, const char *name) {
  return declare(&(parser){.next = encoding}, name, "");
}

static uint64_t value_of(const char *digits, size_t length) {
  uint64_t value = 0;
  for (size_t i = 0; i < length && value <= UINT32_MAX; i++)
    value = 10 * value + (uint64_t)(digits[i] - '0');
  return value;
}

// A parameter with no encoding runs two offsets together, as 8 and 16 in "v32@0:816". Offsets only
// grow and stay within the frame, which tells them apart.
static size_t offset_length(const char *digits, uint64_t previous, uint64_t frame_size) {
  size_t length = 0;
  while (length <= 10 && digits[length] >= '0' && digits[length] <= '9')
    length++;
  if (value_of(digits, length) <= frame_size)
    return length;
  for (size_t shorter = 1; shorter < length; shorter++)
    if (value_of(digits, shorter) > previous)
      return shorter;
  return length;
}

static const char *in_words(const char *type) {
  if (strcmp(type, "id") == 0)
    return "an object";
  if (strcmp(type, "id /* block */") == 0)
    return "a block";
  return strcmp(type, unencoded) == 0 ? "a type with no encoding" : type;
}

signature parse_signature(const char *encoding) {
  parser in = {.next = encoding};
  signature parsed = {.result = parse_declaration(&in, "")};
  size_t length = strspn(in.next, DIGITS);
  uint64_t frame_size = value_of(in.next, length), offset = 0;
  in.next += length;

  text_buffer words = {0};
  append(&words, in_words(parsed.result));
  size_t count = 0;
  for (; *in.next; count++) {
    const char *start = in.next;
    const char *type = parse_declaration(&in, "");
    if (count >= 2)
      PUSH(parsed.parameters, type);
    append_item(&words, ", ", count == 0 ? "self" : count == 1 ? "_cmd" : in_words(type));
    length = offset_length(in.next, offset, frame_size);
    offset = value_of(in.next, length);
    append(&words, length ? " at " : "");
    append_bytes(&words, in.next, length);
    in.next += length;
    if (in.next == start)
      reject(&in, "malformed encoding");
  }
  if (count < 2)
    reject(&in, "malformed encoding");
  parsed.words = text_of(&words);
  return in.problem ? (signature){.words = in.problem} : parsed;
}

static void append_parenthesized(text_buffer *out, const char *type) {
  append(out, "(");
  append(out, type);
  append(out, ")");
}

void append_method_declaration(text_buffer *out, char sign, const char *selector,
                               const signature *types) {
  append(out, sign == '+' ? "+ " : "- ");
  if (!types->result) {
    append(out, arena_format("/* %s */ %s", types->words, selector));
    return;
  }
  append_parenthesized(out, types->result);
  for (size_t i = 0; i < types->parameters.count && strchr(selector, ':'); i++) {
    size_t length = strcspn(selector, ":") + 1;
    append_bytes(out, selector, length);
    selector += length;
    append_parenthesized(out, types->parameters.items[i]);
    char name[32];
    snprintf(name, sizeof name, "arg%zu%s", i + 1, *selector ? " " : "");
    append(out, name);
  }
  append(out, selector);
}

const char *declare_property(const char *name, const char *attributes, bool is_class_property) {
  static const char *const keywords[128] = {
      ['R'] = "readonly",  ['C'] = "copy",    ['&'] = "strong",  ['W'] = "weak",
      ['N'] = "nonatomic", ['G'] = "getter=", ['S'] = "setter=",
  };
  parser in = {.next = attributes};
  expect(&in, 'T');
  const char *declaration = declare(&in, name, ",");

  text_buffer list = {0};
  append(&list, is_class_property ? "class" : "");
  while (accept(&in, ',')) {
    size_t length = strcspn(in.next, ",");
    if (look_up(keywords, *in.next)) {
      append_item(&list, ", ", look_up(keywords, *in.next));
      append_bytes(&list, in.next + 1, length - 1);
    }
    in.next += length;
  }
  text_buffer text = {0};
  append(&text, "@property");
  if (list.count)
    append_parenthesized(&text, text_of(&list));
  append_item(&text, " ", declaration);
  return text_of(&text);
}
