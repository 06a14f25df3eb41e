#include "support/raise.h"
#include <Foundation/NSData.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSKeyedArchiver.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSURL.h>
#include <Foundation/NSUUID.h>
#include <Foundation/NSValue.h>
#include <Foundation/NSValueTransformer.h>

NSValueTransformerName const NSNegateBooleanTransformerName = @"NSNegateBoolean";
NSValueTransformerName const NSIsNilTransformerName = @"NSIsNil";
NSValueTransformerName const NSIsNotNilTransformerName = @"NSIsNotNil";
NSValueTransformerName const NSKeyedUnarchiveFromDataTransformerName = @"NSKeyedUnarchiveFromData";
NSValueTransformerName const NSSecureUnarchiveFromDataTransformerName =
    @"NSSecureUnarchiveFromData";

// clang-format off
@interface _NSNegateBooleanTransformer : NSValueTransformer
@end
@implementation _NSNegateBooleanTransformer
+ (Class)transformedValueClass { return [NSNumber class]; }
- (id)transformedValue:(id)value { return !value ? nil : [value boolValue] ? @NO : @YES; }
@end

@interface _NSIsNilTransformer : NSValueTransformer
@end
@implementation _NSIsNilTransformer
+ (Class)transformedValueClass { return [NSNumber class]; }
+ (BOOL)allowsReverseTransformation { return NO; }
- (id)transformedValue:(id)value { return value ? @NO : @YES; }
@end

@interface _NSIsNotNilTransformer : _NSIsNilTransformer
@end
@implementation _NSIsNotNilTransformer
- (id)transformedValue:(id)value { return value ? @YES : @NO; }
@end

@interface _NSKeyedUnarchiveFromDataTransformer : NSValueTransformer
@end
// clang-format on

@implementation _NSKeyedUnarchiveFromDataTransformer

- (id)transformedValue:(id)data {
  return data ? [NSKeyedUnarchiver unarchiveObjectWithData:data] : nil;
}

- (id)reverseTransformedValue:(id)value {
  return value ? [NSKeyedArchiver archivedDataWithRootObject:value] : nil;
}

@end

@implementation NSSecureUnarchiveFromDataTransformer

+ (NSArray<Class> *)allowedTopLevelClasses {
  return @[
    [NSArray class], [NSDictionary class], [NSSet class], [NSString class], [NSNumber class],
    [NSDate class], [NSData class], [NSURL class], [NSUUID class], [NSNull class]
  ];
}

- (id)transformedValue:(id)data {
  NSError *error = nil;
  NSSet *allowed = [NSSet setWithArray:[[self class] allowedTopLevelClasses]];
  id value =
      data ? [NSKeyedUnarchiver unarchivedObjectOfClasses:allowed fromData:data error:&error] : nil;
  if (error)
    RAISE_INVALID(@"%@", error);
  return value;
}

- (id)reverseTransformedValue:(id)value {
  NSError *error = nil;
  NSData *data = value ? [NSKeyedArchiver archivedDataWithRootObject:value
                                               requiringSecureCoding:YES
                                                               error:&error]
                       : nil;
  if (error)
    RAISE_INVALID(@"%@", error);
  return data;
}

@end

// The caller holds NSValueTransformer's @synchronized.
static NSMutableDictionary<NSValueTransformerName, NSValueTransformer *> *registry(void) {
  static NSMutableDictionary *transformers;
  if (!transformers)
    transformers = [@{
      NSNegateBooleanTransformerName : [[_NSNegateBooleanTransformer new] autorelease],
      NSIsNilTransformerName : [[_NSIsNilTransformer new] autorelease],
      NSIsNotNilTransformerName : [[_NSIsNotNilTransformer new] autorelease],
      NSKeyedUnarchiveFromDataTransformerName :
          [[_NSKeyedUnarchiveFromDataTransformer new] autorelease],
      NSSecureUnarchiveFromDataTransformerName :
          [[NSSecureUnarchiveFromDataTransformer new] autorelease],
    } mutableCopy];
  return transformers;
}

@implementation NSValueTransformer

+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSValueTransformerName)name {
  REQUIRE(name);
  @synchronized([NSValueTransformer class]) {
    registry()[name] = transformer;
  }
}

static NSValueTransformer *registered(NSValueTransformerName name) {
  @synchronized([NSValueTransformer class]) {
    return [[registry()[name] retain] autorelease];
  }
}

// A subclass is found by its own name. Its +initialize may register another instance under it.
+ (NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name {
  if (!registered(name) && [NSClassFromString(name) isSubclassOfClass:[NSValueTransformer class]] &&
      !registered(name))
    [self setValueTransformer:[[NSClassFromString(name) new] autorelease] forName:name];
  return registered(name);
}

+ (NSArray<NSValueTransformerName> *)valueTransformerNames {
  @synchronized([NSValueTransformer class]) {
    return registry().allKeys;
  }
}

+ (Class)transformedValueClass {
  return Nil;
}

+ (BOOL)allowsReverseTransformation {
  return YES;
}

- (id)transformedValue:(id)value {
  return value;
}

- (id)reverseTransformedValue:(id)value {
  if (![[self class] allowsReverseTransformation])
    raiseFormat(NSInternalInconsistencyException,
                @"Transformer does not support reverse transformation.");
  return [self transformedValue:value];
}

@end
