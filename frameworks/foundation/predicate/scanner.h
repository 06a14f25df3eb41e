// The tokens of a predicate's format. An argument becomes a token that holds its object, and is
// never read as text, so no argument can change what a format means.
#ifndef ORCHARD_FOUNDATION_PREDICATE_SCANNER_H
#define ORCHARD_FOUNDATION_PREDICATE_SCANNER_H

#include <Foundation/NSArray.h>
#include <Foundation/NSString.h>

typedef enum token_kind_t {
  TOKEN_END,
  TOKEN_SYMBOL,   // an operator or a bracket
  TOKEN_WORD,     // a keyword, a key, or the name of a function with its colons
  TOKEN_KEY,      // never a keyword: #size, @count, or an argument for %K
  TOKEN_VARIABLE, // without its '$'
  TOKEN_VALUE,    // a number, a string, or any other argument
} token_kind_t;

typedef struct format_scanner_t {
  NSString *format;
  NSUInteger next;
  va_list *list; // the arguments, or null if they are in `array`
  NSArray *array;
  NSUInteger argumentsTaken;

  // The current token.
  token_kind_t kind;
  id value;
  NSUInteger start;
} format_scanner_t;

void formatScanner_advance(format_scanner_t *scanner);

// Raises NSInvalidArgumentException with the cause, and the place of the current token.
void formatScanner_fail(const format_scanner_t *scanner, NSString *cause) OBJC_NORETURN;

#endif
