// The value and collection classes that can be archived, and securely.
#ifndef ORCHARD_FOUNDATION_NSVALUECODING_H
#define ORCHARD_FOUNDATION_NSVALUECODING_H

#include <Foundation/NSArray.h>
#include <Foundation/NSAttributedString.h>
#include <Foundation/NSCalendar.h>
#include <Foundation/NSCharacterSet.h>
#include <Foundation/NSData.h>
#include <Foundation/NSDate.h>
#include <Foundation/NSDateInterval.h>
#include <Foundation/NSDictionary.h>
#include <Foundation/NSHashTable.h>
#include <Foundation/NSIndexPath.h>
#include <Foundation/NSIndexSet.h>
#include <Foundation/NSLocale.h>
#include <Foundation/NSMapTable.h>
#include <Foundation/NSNull.h>
#include <Foundation/NSOrderedSet.h>
#include <Foundation/NSPointerArray.h>
#include <Foundation/NSRegularExpression.h>
#include <Foundation/NSSet.h>
#include <Foundation/NSTimeZone.h>
#include <Foundation/NSURL.h>
#include <Foundation/NSUUID.h>
#include <Foundation/NSValue.h>

@interface NSString (NSCoding) <NSSecureCoding>
@end
@interface NSAttributedString (NSCoding) <NSSecureCoding>
@end
@interface NSRegularExpression (NSCoding) <NSSecureCoding>
@end
@interface NSURL (NSCoding) <NSSecureCoding>
@end
@interface NSURLQueryItem (NSCoding) <NSSecureCoding>
@end
@interface NSData (NSCoding) <NSSecureCoding>
@end
@interface NSValue (NSCoding) <NSSecureCoding>
@end
@interface NSNull (NSCoding) <NSSecureCoding>
@end
@interface NSUUID (NSCoding) <NSSecureCoding>
@end
@interface NSDate (NSCoding) <NSSecureCoding>
@end
@interface NSDateInterval (NSCoding) <NSSecureCoding>
@end
@interface NSDateComponents (NSCoding) <NSSecureCoding>
@end
@interface NSCalendar (NSCoding) <NSSecureCoding>
@end
@interface NSTimeZone (NSCoding) <NSSecureCoding>
@end
@interface NSLocale (NSCoding) <NSSecureCoding>
@end
@interface NSArray (NSCoding) <NSSecureCoding>
@end
@interface NSDictionary (NSCoding) <NSSecureCoding>
@end
@interface NSSet (NSCoding) <NSSecureCoding>
@end
@interface NSOrderedSet (NSCoding) <NSSecureCoding>
@end
@interface NSIndexSet (NSCoding) <NSSecureCoding>
@end
@interface NSIndexPath (NSCoding) <NSSecureCoding>
@end
@interface NSHashTable (NSCoding) <NSSecureCoding>
@end
@interface NSMapTable (NSCoding) <NSSecureCoding>
@end
@interface NSPointerArray (NSCoding) <NSSecureCoding>
@end
@interface NSCharacterSet (NSCoding) <NSSecureCoding>
@end

#endif
