// Decoding what errors and exceptions both hold. A coder with no keys gives its next object.
#ifndef ORCHARD_FOUNDATION_DETAILS_H
#define ORCHARD_FOUNDATION_DETAILS_H

#include <Foundation/NSArray.h>
#include <Foundation/NSCoder.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSError.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSString.h>
#include <Foundation/NSURL.h>
#include <Foundation/NSValue.h>

static inline NSString *details_decodeString(NSCoder *coder, NSString *key) {
  return coder.allowsKeyedCoding ? [coder decodeObjectOfClass:[NSString class] forKey:key]
                                 : [coder decodeObject];
}

// A secure coder allows the usual values, and whatever its caller allows.
static inline NSDictionary *details_decodeUserInfo(NSCoder *coder, NSString *key) {
  NSArray *usual = @[
    [NSArray class], [NSData class], [NSDate class], [NSDictionary class], [NSError class],
    [NSNull class], [NSNumber class], [NSSet class], [NSString class], [NSURL class]
  ];
  NSSet *classes = [coder.allowedClasses ?: [NSSet set] setByAddingObjectsFromArray:usual];
  id info = coder.allowsKeyedCoding ? [coder decodeObjectOfClasses:classes forKey:key]
                                    : [coder decodeObject];
  return [info isKindOfClass:[NSDictionary class]] ? info : nil;
}

#endif
