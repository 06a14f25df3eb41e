// Recursive descent, from the loosest binding to the tightest:
//
//   OR, AND, NOT, comparisons, UNION and its kin, | ^ &, << >>, + -, * /, - ~, **, a.b and a[i]
//
// An opening parenthesis may begin a predicate or an expression. So each rule returns whichever it
// found, and a rule that needs one kind checks for it. Nothing is read twice.
#include "predicate/parser.h"

#include "predicate/expression.h"
#include "predicate/scanner.h"
#include "support/nesting.h"
#include <Foundation/NSComparisonPredicate.h>
#include <Foundation/NSCompoundPredicate.h>
#include <Foundation/NSValue.h>

enum { MAX_DEPTH = 256 };

typedef struct parser_t {
  format_scanner_t scanner;
  unsigned depth;
} parser_t;

static id parseAny(parser_t *parser);

static OBJC_NORETURN void fail(parser_t *parser, NSString *cause) {
  formatScanner_fail(&parser->scanner, cause);
}

// Keywords may be in either case.
static bool isAt(parser_t *parser, NSString *text) {
  format_scanner_t *scanner = &parser->scanner;
  return (scanner->kind == TOKEN_SYMBOL || scanner->kind == TOKEN_WORD) &&
         [scanner->value length] == text.length &&
         [text caseInsensitiveCompare:scanner->value] == NSOrderedSame;
}

static id take(parser_t *parser) {
  id value = parser->scanner.value;
  formatScanner_advance(&parser->scanner);
  return value;
}

static bool accept(parser_t *parser, NSString *text) { return isAt(parser, text) && take(parser); }

static void expect(parser_t *parser, NSString *text) {
  if (!accept(parser, text))
    fail(parser, [NSString stringWithFormat:@"expected '%@'", text]);
}

static void checkDepth(parser_t *parser, NSUInteger depth) {
  if (depth > MAX_DEPTH)
    fail(parser, [NSString stringWithFormat:@"nested more than %d deep", MAX_DEPTH]);
}

static id nested(parser_t *parser, id (*rule)(parser_t *)) {
  checkDepth(parser, ++parser->depth);
  checkStack();
  id result = rule(parser);
  parser->depth--;
  return result;
}

static NSPredicate *asPredicate(parser_t *parser, id found) {
  if (![found isKindOfClass:[NSPredicate class]])
    fail(parser, @"expected a comparison");
  return found;
}

static NSExpression *asExpression(parser_t *parser, id found) {
  if (![found isKindOfClass:[NSExpression class]])
    fail(parser, @"expected a value, and not a condition, to end");
  checkDepth(parser, ((NSExpression *)found)->_height);
  return found;
}

static NSExpression *parseExpression(parser_t *parser) {
  return asExpression(parser, nested(parser, parseAny));
}
static NSPredicate *parsePredicate(parser_t *parser) {
  return asPredicate(parser, nested(parser, parseAny));
}
static NSExpression *constant(id value) { return [NSExpression expressionForConstantValue:value]; }

static NSExpression *call(parser_t *parser, NSString *function, id first, id second) {
  NSArray *arguments = second ? @[ asExpression(parser, first), asExpression(parser, second) ]
                              : @[ asExpression(parser, first) ];
  return [NSExpression expressionForFunction:function arguments:arguments];
}

// ---- Values ----

static NSArray<NSExpression *> *parseList(parser_t *parser, NSString *close) {
  NSMutableArray *members = [NSMutableArray array];
  while (!accept(parser, close)) {
    if (members.count)
      expect(parser, @",");
    [members addObject:parseExpression(parser)];
  }
  return members;
}

static NSExpression *parseSubquery(parser_t *parser) {
  NSExpression *collection = parseExpression(parser);
  expect(parser, @",");
  if (parser->scanner.kind != TOKEN_VARIABLE)
    fail(parser, @"expected a variable");
  NSString *variable = take(parser);
  expect(parser, @",");
  NSPredicate *condition = parsePredicate(parser);
  expect(parser, @")");
  return [NSExpression expressionForSubquery:collection
                       usingIteratorVariable:variable
                                   predicate:condition];
}

static NSExpression *parseConditional(parser_t *parser) {
  NSPredicate *condition = parsePredicate(parser);
  expect(parser, @",");
  NSArray *branches = parseList(parser, @")");
  if (branches.count != 2)
    fail(parser, @"TERNARY needs a condition and two values");
  return [NSExpression expressionForConditional:condition
                                 trueExpression:branches[0]
                                falseExpression:branches[1]];
}

// FUNCTION(target, "selector", arguments...), or FUNCTION("built-in", arguments...).
static NSExpression *customCall(parser_t *parser, NSArray<NSExpression *> *parts) {
  for (NSUInteger i = MIN(parts.count, 2UL); i-- > 0;) {
    id name =
        parts[i].expressionType == NSConstantValueExpressionType ? parts[i].constantValue : nil;
    if (![name isKindOfClass:[NSString class]])
      continue;
    NSArray *arguments = [parts subarrayWithRange:NSMakeRange(i + 1, parts.count - i - 1)];
    return i ? [NSExpression expressionForFunction:parts[0] selectorName:name arguments:arguments]
             : [NSExpression expressionForFunction:name arguments:arguments];
  }
  fail(parser, @"FUNCTION needs a target and the name of a selector");
}

// After the opening parenthesis.
static NSExpression *parseCall(parser_t *parser, NSString *name) {
  NSString *keyword = name.uppercaseString;
  if ([keyword isEqual:@"SUBQUERY"])
    return parseSubquery(parser);
  if ([keyword isEqual:@"TERNARY"])
    return parseConditional(parser);
  NSArray *arguments = parseList(parser, @")");
  if ([keyword isEqual:@"FUNCTION"])
    return customCall(parser, arguments);
  if ([keyword isEqual:@"CAST"])
    name = @"castObject:toType:";
  else if (arguments.count && ![name hasSuffix:@":"])
    name = [name stringByAppendingString:@":"];
  if ([name isEqual:@"avg:"])
    name = @"average:";
  if (!expression_isBuiltIn(name))
    fail(parser, [NSString stringWithFormat:@"%@ is not a supported function", name]);
  // sum(1, 2) is short for sum({1, 2}).
  if (arguments.count > 1 && [name rangeOfString:@":"].location == name.length - 1)
    arguments = @[ [NSExpression expressionForAggregate:arguments] ];
  return [NSExpression expressionForFunction:name arguments:arguments];
}

static id parseWord(parser_t *parser) {
  for (NSString *reserved in @[
         @"AND", @"OR", @"NOT", @"IN", @"ALL", @"ANY", @"SOME", @"NONE", @"LIKE", @"MATCHES",
         @"CONTAINS", @"BEGINSWITH", @"ENDSWITH", @"BETWEEN"
       ])
    if (isAt(parser, reserved))
      fail(parser, @"a reserved word needs '#' before it to be a key");
  if (accept(parser, @"TRUEPREDICATE"))
    return [NSPredicate predicateWithValue:YES];
  if (accept(parser, @"FALSEPREDICATE"))
    return [NSPredicate predicateWithValue:NO];
  if (accept(parser, @"TRUE") || accept(parser, @"YES"))
    return constant(@YES);
  if (accept(parser, @"FALSE") || accept(parser, @"NO"))
    return constant(@NO);
  if (accept(parser, @"NULL") || accept(parser, @"NIL"))
    return constant(nil);
  if (accept(parser, @"SELF"))
    return [NSExpression expressionForEvaluatedObject];
  if (accept(parser, @"ANYKEY"))
    return [NSExpression expressionForAnyKey];
  NSString *name = take(parser);
  return accept(parser, @"(") ? parseCall(parser, name) : [NSExpression expressionForKeyPath:name];
}

static id parsePrimary(parser_t *parser) {
  switch (parser->scanner.kind) {
  case TOKEN_WORD:
    return parseWord(parser);
  case TOKEN_KEY:
    return [NSExpression expressionForKeyPath:take(parser)];
  case TOKEN_VARIABLE:
    return [NSExpression expressionForVariable:take(parser)];
  case TOKEN_VALUE: {
    id value = take(parser);
    return [value isKindOfClass:[NSExpression class]] ? value : constant(value);
  }
  default:
    if (accept(parser, @"{"))
      return [NSExpression expressionForAggregate:parseList(parser, @"}")];
    if (!accept(parser, @"("))
      fail(parser, @"expected a value");
    id inner = nested(parser, parseAny);
    expect(parser, @")");
    return inner;
  }
}

// After a dot. All the keys make one path, as an operator such as @sum needs those that follow it.
static NSExpression *parseKeys(parser_t *parser, NSExpression *left) {
  bool extends = left.expressionType == NSKeyPathExpressionType;
  NSMutableArray *keys =
      extends ? [NSMutableArray arrayWithObject:left.keyPath] : [NSMutableArray array];
  do {
    if (parser->scanner.kind != TOKEN_WORD && parser->scanner.kind != TOKEN_KEY)
      fail(parser, @"expected a key");
    [keys addObject:take(parser)];
  } while (accept(parser, @"."));
  NSExpression *target = extends                                                  ? left->_target
                         : left.expressionType == NSEvaluatedObjectExpressionType ? nil
                                                                                  : left;
  return expression_make(NSKeyPathExpressionType, [keys componentsJoinedByString:@"."], target, nil,
                         nil);
}

static NSExpression *parseIndex(parser_t *parser) {
  bool isSymbol = isAt(parser, @"FIRST") || isAt(parser, @"LAST") || isAt(parser, @"SIZE");
  NSExpression *index = isSymbol ? expression_make(NSSymbolicExpressionType,
                                                   [take(parser) uppercaseString], nil, nil, nil)
                                 : parseExpression(parser);
  expect(parser, @"]");
  return index;
}

static id parsePostfix(parser_t *parser) {
  id left = parsePrimary(parser);
  while (true) {
    if (accept(parser, @"."))
      left = parseKeys(parser, asExpression(parser, left));
    else if (accept(parser, @"["))
      left = call(parser, @"objectFrom:withIndex:", left, parseIndex(parser));
    else
      return left;
  }
}

// ---- Arithmetic ----

static id parseUnary(parser_t *parser) {
  if (accept(parser, @"~"))
    return call(parser, @"onesComplement:", nested(parser, parseUnary), nil);
  if (accept(parser, @"-")) {
    NSExpression *operand = asExpression(parser, nested(parser, parseUnary));
    NSExpression *negated = call(parser, @"from:subtract:", constant(@0), operand);
    bool isNumber = operand.expressionType == NSConstantValueExpressionType &&
                    [operand.constantValue isKindOfClass:[NSNumber class]];
    return isNumber ? constant([negated expressionValueWithObject:nil context:nil]) : negated;
  }
  id base = parsePostfix(parser);
  return accept(parser, @"**") ? call(parser, @"raise:toPower:", base, nested(parser, parseUnary))
                               : base;
}

// An operator stands for a function, or else for an operation on sets.
static const struct {
  NSString *symbol;
  int precedence;
  NSString *function;
  NSExpressionType type;
} binaryOperators[] = {
    {@"UNION", 1, nil, NSUnionSetExpressionType},
    {@"INTERSECT", 1, nil, NSIntersectSetExpressionType},
    {@"MINUS", 1, nil, NSMinusSetExpressionType},
    {@"|", 2, @"bitwiseOr:with:", 0},
    {@"^", 3, @"bitwiseXor:with:", 0},
    {@"&", 4, @"bitwiseAnd:with:", 0},
    {@"<<", 5, @"leftshift:by:", 0},
    {@">>", 5, @"rightshift:by:", 0},
    {@"+", 6, @"add:to:", 0},
    {@"-", 6, @"from:subtract:", 0},
    {@"*", 7, @"multiply:by:", 0},
    {@"/", 7, @"divide:by:", 0},
};

// Takes the operators that bind more tightly than `floor`.
static id parseBinary(parser_t *parser, int floor) {
  enum { COUNT = sizeof binaryOperators / sizeof *binaryOperators };
  id left = parseUnary(parser);
  while (true) {
    size_t i = 0;
    while (i < COUNT &&
           !(binaryOperators[i].precedence > floor && accept(parser, binaryOperators[i].symbol)))
      i++;
    if (i == COUNT)
      return left;
    id right = parseBinary(parser, binaryOperators[i].precedence);
    left = binaryOperators[i].function
               ? call(parser, binaryOperators[i].function, left, right)
               : expression_make(binaryOperators[i].type, nil, nil,
                                 @[ asExpression(parser, left), asExpression(parser, right) ], nil);
  }
}

// ---- Conditions ----

static bool parseOperator(parser_t *parser, NSPredicateOperatorType *type) {
  static const struct {
    NSString *symbol;
    NSPredicateOperatorType type;
  } operators[] = {
      {@"==", NSEqualToPredicateOperatorType},
      {@"=", NSEqualToPredicateOperatorType},
      {@"!=", NSNotEqualToPredicateOperatorType},
      {@"<>", NSNotEqualToPredicateOperatorType},
      {@"<", NSLessThanPredicateOperatorType},
      {@">", NSGreaterThanPredicateOperatorType},
      {@"<=", NSLessThanOrEqualToPredicateOperatorType},
      {@"=<", NSLessThanOrEqualToPredicateOperatorType},
      {@">=", NSGreaterThanOrEqualToPredicateOperatorType},
      {@"=>", NSGreaterThanOrEqualToPredicateOperatorType},
      {@"MATCHES", NSMatchesPredicateOperatorType},
      {@"LIKE", NSLikePredicateOperatorType},
      {@"BEGINSWITH", NSBeginsWithPredicateOperatorType},
      {@"ENDSWITH", NSEndsWithPredicateOperatorType},
      {@"IN", NSInPredicateOperatorType},
      {@"CONTAINS", NSContainsPredicateOperatorType},
      {@"BETWEEN", NSBetweenPredicateOperatorType},
  };
  for (size_t i = 0; i < sizeof operators / sizeof *operators; i++) {
    *type = operators[i].type;
    if (accept(parser, operators[i].symbol))
      return true;
  }
  return false;
}

static NSComparisonPredicateOptions parseOptions(parser_t *parser) {
  if (!accept(parser, @"["))
    return 0;
  NSString *letters = parser->scanner.kind == TOKEN_WORD ? [take(parser) lowercaseString] : @"?";
  NSComparisonPredicateOptions options = 0;
  for (NSUInteger i = 0; i < letters.length; i++) {
    NSRange bit = [@"cdnl" rangeOfString:[letters substringWithRange:NSMakeRange(i, 1)]];
    if (!bit.length)
      fail(parser, @"the options are c, d, n and l");
    options |= 1UL << bit.location;
  }
  expect(parser, @"]");
  return options;
}

// A selector may stand for the operator, as in "SELF isKindOfClass: %@".
static NSPredicate *parseMessage(parser_t *parser, NSExpression *receiver) {
  NSString *name = take(parser);
  if ([name rangeOfString:@":"].location != name.length - 1)
    fail(parser, @"a selector that stands for an operator takes one argument");
  return [NSComparisonPredicate
      predicateWithLeftExpression:receiver
                  rightExpression:asExpression(parser, parseBinary(parser, 0))
                   customSelector:NSSelectorFromString(name)];
}

static id parseComparison(parser_t *parser) {
  bool none = accept(parser, @"NONE");
  NSComparisonPredicateModifier modifier = NSDirectPredicateModifier;
  if (none || accept(parser, @"ANY") || accept(parser, @"SOME"))
    modifier = NSAnyPredicateModifier;
  else if (accept(parser, @"ALL"))
    modifier = NSAllPredicateModifier;

  id left = parseBinary(parser, 0);
  if (modifier == NSDirectPredicateModifier && parser->scanner.kind == TOKEN_WORD &&
      [parser->scanner.value hasSuffix:@":"])
    return parseMessage(parser, asExpression(parser, left));
  NSPredicateOperatorType type;
  if (!parseOperator(parser, &type)) {
    if (modifier != NSDirectPredicateModifier)
      fail(parser, @"expected a comparison");
    return left;
  }
  NSComparisonPredicateOptions options = parseOptions(parser);
  NSPredicate *comparison = [NSComparisonPredicate
      predicateWithLeftExpression:asExpression(parser, left)
                  rightExpression:asExpression(parser, parseBinary(parser, 0))
                         modifier:modifier
                             type:type
                          options:options];
  return none ? [NSCompoundPredicate notPredicateWithSubpredicate:comparison] : comparison;
}

static id parseNot(parser_t *parser) {
  if (!accept(parser, @"NOT") && !accept(parser, @"!"))
    return parseComparison(parser);
  return [NSCompoundPredicate
      notPredicateWithSubpredicate:asPredicate(parser, nested(parser, parseNot))];
}

// A chain of any length makes one compound predicate.
static id parseChain(parser_t *parser, NSCompoundPredicateType type) {
  bool isOr = type == NSOrPredicateType;
  NSMutableArray *parts = [NSMutableArray array];
  do
    [parts addObject:isOr ? parseChain(parser, NSAndPredicateType) : parseNot(parser)];
  while (accept(parser, isOr ? @"OR" : @"AND") || accept(parser, isOr ? @"||" : @"&&"));
  if (parts.count == 1)
    return parts[0];
  for (id part in parts)
    asPredicate(parser, part);
  return [[[NSCompoundPredicate alloc] initWithType:type subpredicates:parts] autorelease];
}

static id parseAny(parser_t *parser) { return parseChain(parser, NSOrPredicateType); }

id parser_parse(NSString *format, NSArray *array, va_list *list, Class wanted) {
  parser_t parser = {.scanner = {.format = format, .list = list, .array = array}};
  formatScanner_advance(&parser.scanner);
  id result = parseAny(&parser);
  if (parser.scanner.kind != TOKEN_END)
    fail(&parser, @"expected the end");
  return wanted == [NSPredicate class] ? (id)asPredicate(&parser, result)
                                       : asExpression(&parser, result);
}

// A parameter of the type va_list may be a pointer, so only a copy's address has the right type.
id parser_parseWithList(NSString *format, va_list list, Class wanted) {
  va_list copy;
  va_copy(copy, list);
  id result = parser_parse(format, nil, &copy, wanted);
  va_end(copy);
  return result;
}
