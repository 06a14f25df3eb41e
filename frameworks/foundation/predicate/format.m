// Expressions written back in the syntax of formats.
#include "predicate/expression.h"
#include "support/nesting.h"
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSString.h>

static NSString *quoted(NSString *text) {
  text = [text stringByReplacingOccurrencesOfString:@"\\"
                                         withString:@"\\\\"
                                            options:NSLiteralSearch
                                              range:NSMakeRange(0, text.length)];
  text = [text stringByReplacingOccurrencesOfString:@"\""
                                         withString:@"\\\""
                                            options:NSLiteralSearch
                                              range:NSMakeRange(0, text.length)];
  return [NSString stringWithFormat:@"\"%@\"", text];
}

static NSString *formatConstant(id value) {
  checkStack();
  if ([value isKindOfClass:[NSString class]])
    return quoted(value);
  if ([value isKindOfClass:[NSDate class]])
    return
        [NSString stringWithFormat:@"CAST(%f, \"NSDate\")", [value timeIntervalSinceReferenceDate]];
  NSArray *members = [value isKindOfClass:[NSDictionary class]] ? nil : expression_members(value);
  if (!members)
    return [value description] ?: @"nil";
  NSMutableArray *texts = [NSMutableArray array];
  for (id member in members)
    [texts addObject:formatConstant(member)];
  return [NSString stringWithFormat:@"{%@}", [texts componentsJoinedByString:@", "]];
}

static bool callsBuiltIn(NSExpression *expression) {
  return expression.expressionType == NSFunctionExpressionType &&
         expression->_target->_value == [_NSPredicateUtilities class];
}

// Nil unless the expression is written with an operator between two operands.
static NSString *operatorOf(NSExpression *expression) {
  switch (expression.expressionType) {
  case NSUnionSetExpressionType:
    return @"UNION";
  case NSIntersectSetExpressionType:
    return @"INTERSECT";
  case NSMinusSetExpressionType:
    return @"MINUS";
  default:
    if (!callsBuiltIn(expression) || expression->_children.count != 2)
      return nil;
    return @{
      @"add:to:" : @"+",
      @"from:subtract:" : @"-",
      @"multiply:by:" : @"*",
      @"divide:by:" : @"/",
      @"raise:toPower:" : @"**"
    }[expression->_value];
  }
}

static NSString *formatOperand(NSExpression *operand) {
  return operatorOf(operand) ? [NSString stringWithFormat:@"(%@)", operand] : operand.description;
}

static NSString *formatCall(NSExpression *call) {
  NSArray<NSExpression *> *arguments = call->_children;
  NSString *list = [arguments componentsJoinedByString:@", "];
  if (!callsBuiltIn(call))
    return [NSString stringWithFormat:@"FUNCTION(%@, %@%s%@)", call->_target, quoted(call->_value),
                                      arguments.count ? " , " : "", list];
  if ([call->_value isEqual:@"objectFrom:withIndex:"] && arguments.count == 2)
    return [NSString stringWithFormat:@"%@[%@]", formatOperand(arguments[0]), arguments[1]];
  return [NSString
      stringWithFormat:@"%@(%@)",
                       [call->_value isEqual:@"castObject:toType:"] ? @"CAST" : call->_value, list];
}

NSString *expression_format(NSExpression *expression) {
  checkStack();
  id value = expression->_value;
  NSArray<NSExpression *> *children = expression->_children;
  NSString *symbol = operatorOf(expression);
  if (symbol)
    return [NSString stringWithFormat:@"%@ %@ %@", formatOperand(children[0]), symbol,
                                      formatOperand(children[1])];
  switch (expression.expressionType) {
  case NSConstantValueExpressionType:
    return formatConstant(value);
  case NSEvaluatedObjectExpressionType:
    return @"SELF";
  case NSAnyKeyExpressionType:
    return @"ANYKEY";
  case NSVariableExpressionType:
    return [NSString stringWithFormat:@"$%@", value];
  case NSKeyPathExpressionType:
    return expression->_target
               ? [NSString stringWithFormat:@"%@.%@", formatOperand(expression->_target), value]
               : value;
  case NSFunctionExpressionType:
    return formatCall(expression);
  case NSAggregateExpressionType:
    return [NSString stringWithFormat:@"{%@}", [children componentsJoinedByString:@", "]];
  case NSSubqueryExpressionType:
    return [NSString stringWithFormat:@"SUBQUERY(%@, $%@, %@)", expression->_target, value,
                                      expression->_condition];
  case NSConditionalExpressionType:
    return [NSString
        stringWithFormat:@"TERNARY(%@, %@, %@)", expression->_condition, children[0], children[1]];
  case NSBlockExpressionType:
    return [NSString stringWithFormat:@"BLOCK(%p%s%@)", value, children.count ? ", " : "",
                                      [children componentsJoinedByString:@", "] ?: @""];
  default:
    return value ?: NSStringFromClass([expression class]);
  }
}
