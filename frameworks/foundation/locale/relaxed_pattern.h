// A Mac reads dates a little more freely than ICU's strict mode does. By the pattern "yyyy-MM-dd"
// it reads "2020-1-2" and "2020/01/02". So a text that fails is tried again by a relaxed pattern,
// here "yyyy MM d": ICU lets a space stand for any separators, and one letter for any width.
#ifndef ORCHARD_FOUNDATION_RELAXED_PATTERN_H
#define ORCHARD_FOUNDATION_RELAXED_PATTERN_H

#import <Foundation/NSString.h>

NSString *pattern_relax(NSString *string);

// A separator may be another than the pattern's, but may not be left out.
bool pattern_findsItsSeparators(NSString *pattern, NSString *text);

#endif
