// The patterns of LIKE and MATCHES. Each must match the whole text.
#ifndef ORCHARD_FOUNDATION_PATTERNS_H
#define ORCHARD_FOUNDATION_PATTERNS_H

#include <Foundation/NSString.h>

// '*' stands for any characters, and '?' for one. A backslash takes the meaning from what follows.
bool pattern_isLike(NSString *text, NSString *pattern);

// A compiled regular expression, which threads can share.
@interface NSPredicatePattern : NSObject
// Raises NSInternalInconsistencyException if it is malformed.
+ (instancetype)patternWithSource:(NSString *)source ignoringCase:(bool)ignoresCase;
@property(readonly, copy) NSString *source;
- (bool)matches:(NSString *)text;
@end

#endif
