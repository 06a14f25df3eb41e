// What predicates and the parser need of expressions, beyond their public methods.
#ifndef ORCHARD_FOUNDATION_EXPRESSION_H
#define ORCHARD_FOUNDATION_EXPRESSION_H

#include <Foundation/NSExpression.h>
#include <Foundation/NSPredicate.h>

// FIRST, LAST or SIZE, as an index.
#define NSSymbolicExpressionType ((NSExpressionType)11)

// Every kind of expression has the same parts, and leaves some of them nil.
@interface NSExpression () {
@public
  id _value; // the constant, the block, or the name of the key path, variable, function or symbol
  NSExpression *_target;              // of a key path or a function; a subquery's collection
  NSArray<NSExpression *> *_children; // arguments, members, or the two sides
  NSPredicate *_condition;
  NSUInteger _height; // of the tree
}
@end

NSExpression *expression_make(NSExpressionType type, id value, NSExpression *target,
                              NSArray<NSExpression *> *children, NSPredicate *condition);

// Replaces the variables that have a binding.
NSExpression *expression_substitute(NSExpression *expression, NSDictionary *bindings);

// The expression as a format would spell it.
NSString *expression_format(NSExpression *expression);

// The members of an array, a set or an ordered set, a dictionary's values, and otherwise nil.
NSArray *expression_members(id collection);

// The class whose class methods are the built-in functions, under the name that it has on a Mac.
@interface _NSPredicateUtilities : NSObject
@end

bool expression_isBuiltIn(NSString *function);

#endif
