// Stepping through the words, sentences or paragraphs of a string.
#ifndef ORCHARD_COREFOUNDATION_CFSTRINGTOKENIZER_H
#define ORCHARD_COREFOUNDATION_CFSTRINGTOKENIZER_H

#include <CoreFoundation/CFBase.h>
#include <CoreFoundation/CFLocale.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef struct CF_BRIDGED_TYPE(id) __CFStringTokenizer *CFStringTokenizerRef;

enum {
  kCFStringTokenizerUnitWord,
  kCFStringTokenizerUnitSentence,
  kCFStringTokenizerUnitParagraph,
};

typedef CF_OPTIONS(CFOptionFlags, CFStringTokenizerTokenType) {
  kCFStringTokenizerTokenNone = 0,
  kCFStringTokenizerTokenNormal = 1,
  kCFStringTokenizerTokenHasHasNumbersMask = 8,
};

CF_EXPORT CFTypeID CFStringTokenizerGetTypeID(void);
CF_EXPORT CFStringTokenizerRef CFStringTokenizerCreate(CFAllocatorRef alloc, CFStringRef string,
                                                       CFRange range, CFOptionFlags options,
                                                       CFLocaleRef locale);
CF_EXPORT void CFStringTokenizerSetString(CFStringTokenizerRef tokenizer, CFStringRef string,
                                          CFRange range);
CF_EXPORT CFStringTokenizerTokenType
CFStringTokenizerAdvanceToNextToken(CFStringTokenizerRef tokenizer);
CF_EXPORT CFStringTokenizerTokenType
CFStringTokenizerGoToTokenAtIndex(CFStringTokenizerRef tokenizer, CFIndex index);
CF_EXPORT CFRange CFStringTokenizerGetCurrentTokenRange(CFStringTokenizerRef tokenizer);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
