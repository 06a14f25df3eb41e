// The formats of predicates and expressions.
#ifndef ORCHARD_FOUNDATION_PREDICATE_PARSER_H
#define ORCHARD_FOUNDATION_PREDICATE_PARSER_H

#include <Foundation/NSArray.h>

// `wanted` is NSPredicate or NSExpression. The arguments are in `list`, or in `array` if that is
// null. Raises NSInvalidArgumentException for a format that is malformed or nested too deeply.
id parser_parse(NSString *format, NSArray *array, va_list *list, Class wanted);
id parser_parseWithList(NSString *format, va_list list, Class wanted);

#endif
