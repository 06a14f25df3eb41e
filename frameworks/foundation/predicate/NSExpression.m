#include "predicate/expression.h"
#include "predicate/parser.h"
#include "support/nesting.h"
#include "support/raise.h"
#include <Foundation/NSInvocation.h>
#include <Foundation/NSKeyValueCoding.h>
#include <Foundation/NSNull.h>
#include <objc/runtime.h>

typedef id (^expression_block_t)(id, NSArray<NSExpression *> *, NSMutableDictionary *);

NSExpression *expression_make(NSExpressionType type, id value, NSExpression *target,
                              NSArray<NSExpression *> *children, NSPredicate *condition) {
  NSExpression *made = [[[NSExpression alloc] initWithExpressionType:type] autorelease];
  made->_value = type == NSConstantValueExpressionType ? [value retain] : [value copy];
  made->_target = [target retain];
  made->_children = [children copy];
  made->_condition = [condition retain];
  made->_height = target ? target->_height + 1 : 0;
  for (NSExpression *child in children) {
    if (![child isKindOfClass:[NSExpression class]])
      raiseFormat(NSInvalidArgumentException, @"%@ is not an NSExpression", child);
    made->_height = MAX(made->_height, child->_height + 1);
  }
  return made;
}

NSExpression *expression_substitute(NSExpression *expression, NSDictionary *bindings) {
  checkStack();
  NSExpressionType type = expression.expressionType;
  id bound = type == NSVariableExpressionType ? bindings[expression.variable] : nil;
  if (bound)
    return [bound isKindOfClass:[NSExpression class]]
               ? bound
               : [NSExpression expressionForConstantValue:bound];
  if (!expression || !(expression->_target || expression->_children))
    return expression;
  if (type == NSSubqueryExpressionType) { // its own variable hides one of the same name
    NSMutableDictionary *outer = [[bindings mutableCopy] autorelease];
    [outer removeObjectForKey:expression->_value];
    return expression_make(type, expression->_value,
                           expression_substitute(expression->_target, bindings), nil,
                           [expression->_condition predicateWithSubstitutionVariables:outer]);
  }
  NSMutableArray *children = expression->_children ? [NSMutableArray array] : nil;
  for (NSExpression *child in expression->_children)
    [children addObject:expression_substitute(child, bindings)];
  return expression_make(type, expression->_value,
                         expression_substitute(expression->_target, bindings), children,
                         [expression->_condition predicateWithSubstitutionVariables:bindings]);
}

NSArray *expression_members(id collection) {
  if ([collection isKindOfClass:[NSArray class]])
    return collection;
  if ([collection isKindOfClass:[NSOrderedSet class]])
    return [collection array];
  if ([collection isKindOfClass:[NSDictionary class]])
    return [collection allValues];
  return [collection isKindOfClass:[NSSet class]] ? [collection allObjects] : nil;
}

// ---- Evaluating ----

static NSArray *requireMembers(id collection) {
  NSArray *members = collection ? expression_members(collection) : @[];
  if (!members)
    raiseFormat(NSInvalidArgumentException,
                @"Can't evaluate a collection operation on %@ (not a collection)", collection);
  return members;
}

static id valueOfVariable(NSString *name, id object, NSMutableDictionary *context) {
  id value = context[name];
  if (!value)
    raiseFormat(NSInvalidArgumentException, @"Can't get value for '%@' in bindings %@.", name,
                context ?: @{});
  return [value isKindOfClass:[NSExpression class]]
             ? [value expressionValueWithObject:object context:context]
             : value;
}

static id callFunction(NSExpression *call, id object, NSMutableDictionary *context) {
  id target = [call->_target expressionValueWithObject:object context:context];
  if (!target)
    return nil;
  SEL sel = NSSelectorFromString(call->_value);
  NSMethodSignature *signature = [target methodSignatureForSelector:sel];
  bool takesObjects =
      signature.numberOfArguments == call->_children.count + 2 &&
      (*signature.methodReturnType == _C_ID || *signature.methodReturnType == _C_CLASS);
  for (NSUInteger i = 2; takesObjects && i < signature.numberOfArguments; i++)
    takesObjects = *[signature getArgumentTypeAtIndex:i] == _C_ID ||
                   *[signature getArgumentTypeAtIndex:i] == _C_CLASS;
  if (!takesObjects)
    raiseFormat(NSInvalidArgumentException,
                @"%s has no method %@ that takes %lu objects and returns one",
                object_getClassName(target), call->_value, call->_children.count);

  NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
  invocation.selector = sel;
  NSInteger index = 2;
  for (NSExpression *argument in call->_children)
    [invocation setArgument:(void *)&(id){[argument expressionValueWithObject:object
                                                                      context:context]}
                    atIndex:index++];
  [invocation invokeWithTarget:target];
  id result;
  [invocation getReturnValue:(void *)&result];
  return result;
}

static NSSet *combineSets(NSExpressionType type, id left, id right) {
  NSMutableSet *result = [NSMutableSet setWithArray:requireMembers(left)];
  NSSet *other = [NSSet setWithArray:requireMembers(right)];
  if (type == NSUnionSetExpressionType)
    [result unionSet:other];
  else if (type == NSIntersectSetExpressionType)
    [result intersectSet:other];
  else
    [result minusSet:other];
  return result;
}

static NSArray *runSubquery(NSExpression *subquery, id object, NSMutableDictionary *context) {
  NSMutableDictionary *bindings = [NSMutableDictionary dictionaryWithDictionary:context ?: @{}];
  NSMutableArray *matches = [NSMutableArray array];
  for (id member in requireMembers([subquery->_target expressionValueWithObject:object
                                                                        context:context])) {
    bindings[subquery->_value] = member;
    if ([subquery->_condition evaluateWithObject:object substitutionVariables:bindings])
      [matches addObject:member];
  }
  return matches;
}

@implementation NSExpression

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
  checkStack();
  switch (_expressionType) {
  case NSConstantValueExpressionType:
    return _value;
  case NSEvaluatedObjectExpressionType:
    return object;
  case NSVariableExpressionType:
    return valueOfVariable(_value, object, context);
  case NSKeyPathExpressionType:
    return [_target ? [_target expressionValueWithObject:object context:context] : object
        valueForKeyPath:_value];
  case NSFunctionExpressionType:
    return callFunction(self, object, context);
  case NSUnionSetExpressionType:
  case NSIntersectSetExpressionType:
  case NSMinusSetExpressionType:
    return combineSets(_expressionType,
                       [_children[0] expressionValueWithObject:object context:context],
                       [_children[1] expressionValueWithObject:object context:context]);
  case NSSubqueryExpressionType:
    return runSubquery(self, object, context);
  case NSAggregateExpressionType: {
    NSMutableArray *values = [NSMutableArray array];
    for (NSExpression *member in _children)
      [values addObject:[member expressionValueWithObject:object context:context] ?: [NSNull null]];
    return values;
  }
  case NSBlockExpressionType:
    return ((expression_block_t)_value)(object, _children ?: @[], context);
  case NSConditionalExpressionType:
    return [_children[![_condition evaluateWithObject:object substitutionVariables:context]]
        expressionValueWithObject:object
                          context:context];
  default:
    if (_expressionType != NSSymbolicExpressionType)
      RAISE_INVALID(@"Cannot evaluate %@", self);
    return self;
  }
}

// ---- Making ----

- (instancetype)initWithExpressionType:(NSExpressionType)type {
  if ((self = [super init]))
    _expressionType = type;
  return self;
}

- (void)dealloc {
  [_value release];
  [_target release];
  [_children release];
  [_condition release];
  [super dealloc];
}

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
  return parser_parse(format, arguments, NULL, [NSExpression class]);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments {
  return parser_parseWithList(format, arguments, [NSExpression class]);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
  va_list arguments;
  va_start(arguments, format);
  NSExpression *expression = [self expressionWithFormat:format arguments:arguments];
  va_end(arguments);
  return expression;
}

+ (NSExpression *)expressionForConstantValue:(id)object {
  return expression_make(NSConstantValueExpressionType, object, nil, nil, nil);
}

+ (NSExpression *)expressionForEvaluatedObject {
  return expression_make(NSEvaluatedObjectExpressionType, nil, nil, nil, nil);
}

+ (NSExpression *)expressionForAnyKey {
  return expression_make(NSAnyKeyExpressionType, nil, nil, nil, nil);
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
  REQUIRE(name);
  return expression_make(NSVariableExpressionType, name, nil, nil, nil);
}

+ (NSExpression *)expressionForKeyPath:(NSString *)path {
  REQUIRE(path);
  return expression_make(NSKeyPathExpressionType, path, nil, nil, nil);
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments {
  if (!expression_isBuiltIn(name))
    raiseFormat(NSInvalidArgumentException, @"%@ is not a supported method.", name);
  return [self expressionForFunction:[self expressionForConstantValue:[_NSPredicateUtilities class]]
                        selectorName:name
                           arguments:arguments];
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments {
  REQUIRE(target && name);
  return expression_make(NSFunctionExpressionType, name, target, arguments ?: @[], nil);
}

+ (NSExpression *)expressionForAggregate:(NSArray<NSExpression *> *)members {
  return expression_make(NSAggregateExpressionType, nil, nil, requireMembers(members), nil);
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right {
  return expression_make(NSUnionSetExpressionType, nil, nil, @[ left, right ], nil);
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right {
  return expression_make(NSIntersectSetExpressionType, nil, nil, @[ left, right ], nil);
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right {
  return expression_make(NSMinusSetExpressionType, nil, nil, @[ left, right ], nil);
}

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate {
  REQUIRE(collection && variable && predicate);
  return expression_make(NSSubqueryExpressionType, variable, collection, nil, predicate);
}

+ (NSExpression *)expressionForBlock:(expression_block_t)block
                           arguments:(NSArray<NSExpression *> *)arguments {
  REQUIRE(block);
  return expression_make(NSBlockExpressionType, block, nil, arguments, nil);
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)ifTrue
                           falseExpression:(NSExpression *)ifFalse {
  REQUIRE(predicate);
  return expression_make(NSConditionalExpressionType, nil, nil, @[ ifTrue, ifFalse ], predicate);
}

// ---- Parts ----

#define TYPE(name) (1UL << NS##name##ExpressionType)
#define SET_TYPES (TYPE(UnionSet) | TYPE(IntersectSet) | TYPE(MinusSet))
// Raises unless the expression is of one of these types.
#define PART(types, part)                                                                          \
  (_expressionType < 64 && (types) >> _expressionType & 1                                          \
       ? (void)0                                                                                   \
       : RAISE_INVALID(@"not applicable to %@", self),                                             \
   (part))

// clang-format off
- (id)constantValue { return PART(TYPE(ConstantValue), _value); }
- (NSString *)keyPath { return PART(TYPE(KeyPath), _value); }
- (NSString *)variable { return PART(TYPE(Variable) | TYPE(Subquery), _value); }
- (NSString *)function { return PART(TYPE(Function), _value); }
- (NSArray *)arguments { return PART(TYPE(Function) | TYPE(Block), _children); }
- (id)collection { return PART(TYPE(Aggregate) | TYPE(Subquery), (id)_target ?: _children); }
- (NSPredicate *)predicate { return PART(TYPE(Subquery) | TYPE(Conditional), _condition); }
- (NSExpression *)leftExpression { return PART(SET_TYPES, _children[0]); }
- (NSExpression *)rightExpression { return PART(SET_TYPES, _children[1]); }
- (NSExpression *)trueExpression { return PART(TYPE(Conditional), _children[0]); }
- (NSExpression *)falseExpression { return PART(TYPE(Conditional), _children[1]); }
- (expression_block_t)expressionBlock { return PART(TYPE(Block), _value); }
// clang-format on

- (NSExpression *)operand {
  return PART(TYPE(Function) | TYPE(KeyPath),
              _target ?: [NSExpression expressionForEvaluatedObject]);
}

- (NSString *)description {
  return expression_format(self);
}

- (id)copyWithZone:(NSZone *)zone {
  return [self retain];
}

- (NSUInteger)hash {
  return _expressionType + [_value hash];
}

static bool same(id one, id other) { return one == other || [one isEqual:other]; }

- (BOOL)isEqual:(id)object {
  NSExpression *other = object;
  return [other isKindOfClass:[NSExpression class]] && other->_expressionType == _expressionType &&
         same(_value, other->_value) && same(_target, other->_target) &&
         same(_children, other->_children) && same(_condition, other->_condition);
}

@end
