// What takes the place of code that orchard-test could not build. A Mac's XCTest also brings the
// categories of the interface frameworks along, as it links them.
#include "case/internal.h"

#include <orchard/quartz_values.h>
#include <orchard/test_log.h>
#include <orchard/uikit_values.h>

void orchard_test_notBuilt(const char *file, unsigned long line, const char *reason) {
  NSString *description = [@"not built: " stringByAppendingString:@(reason)];
  reportIssue(nil, makeIssue(XCTIssueTypeAssertionFailure, description, @(file), line));
  @throw [[_XCTestCaseInterruptionException alloc] initWithName:@"_XCTestCaseInterruptionException"
                                                         reason:description
                                                       userInfo:nil];
}

// clang-format off
#define BOXES(Type)                                                                                \
  + (NSValue *)valueWith##Type:(Type)value {                                                       \
    return [self value:&value withObjCType:@encode(Type)];                                         \
  }                                                                                                \
  - (Type)Type##Value {                                                                            \
    Type unboxed;                                                                                  \
    [self getValue:&unboxed size:sizeof(Type)];                                                    \
    return unboxed;                                                                                \
  }
// clang-format on

@implementation NSValue (CATransform3DAdditions)
BOXES(CATransform3D)
@end

@implementation NSValue (NSValueUIGeometryExtensions)
BOXES(CGPoint)
BOXES(CGVector)
BOXES(CGSize)
BOXES(CGRect)
BOXES(CGAffineTransform)
BOXES(UIEdgeInsets)
BOXES(UIOffset)
@end

@implementation NSIndexPath (UIKitAdditions)

+ (instancetype)indexPathForRow:(NSInteger)row inSection:(NSInteger)section {
  return [self indexPathWithIndexes:(NSUInteger[]){section, row} length:2];
}
+ (instancetype)indexPathForItem:(NSInteger)item inSection:(NSInteger)section {
  return [self indexPathForRow:item inSection:section];
}
- (NSInteger)section {
  return (NSInteger)[self indexAtPosition:0];
}
- (NSInteger)row {
  return (NSInteger)[self indexAtPosition:1];
}
- (NSInteger)item {
  return self.row;
}

@end
