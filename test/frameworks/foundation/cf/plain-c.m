// Core Foundation works from C, with no autorelease pool, and with callbacks of the program's own.
// RUN: %objc -x c -Wall -Wextra -Werror %s -framework CoreFoundation -o %t && %run %t
#undef NDEBUG
#include <CoreFoundation/CoreFoundation.h>

static void strings(void) {
  CFMutableStringRef text = CFStringCreateMutableCopy(NULL, 0, CFSTR("  Caf"));
  CFStringAppendFormat(text, NULL, CFSTR("%@ no. %d "), CFSTR("é"), 5);
  CFStringTrimWhitespace(text);
  char bytes[16];
  assert(CFStringGetCString(text, bytes, sizeof bytes, kCFStringEncodingUTF8) &&
         !strcmp(bytes, "Café no. 5"));
  assert(!CFStringGetCString(text, bytes, sizeof bytes, kCFStringEncodingASCII));
  CFIndex size;
  assert(CFStringGetBytes(text, CFRangeMake(2, 3), kCFStringEncodingASCII, '?', false,
                          (UInt8 *)bytes, 16, &size) == 3 &&
         size == 3 && !memcmp(bytes, "f? ", 3));
  assert(CFStringFind(text, CFSTR("e\u0301"), 0).location == kCFNotFound);
  assert(CFStringFind(text, CFSTR("e\u0301"), kCFCompareNonliteral).location == 3);
  assert(!strcmp(CFStringGetCStringPtr(CFSTR("fig"), kCFStringEncodingUTF8), "fig"));
  assert(CFStringConvertIANACharSetNameToEncoding(CFSTR("Latin1")) == kCFStringEncodingISOLatin1);
  assert(CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingGB_18030_2000) == 0x80000632);

  CFStringTokenizerRef words =
      CFStringTokenizerCreate(NULL, text, CFRangeMake(0, 8), kCFStringTokenizerUnitWord, NULL);
  assert(CFStringTokenizerAdvanceToNextToken(words) && CFStringTokenizerAdvanceToNextToken(words));
  assert(CFStringTokenizerGetCurrentTokenRange(words).location == 5 &&
         !CFStringTokenizerAdvanceToNextToken(words));
  CFRelease(words);
  assert(CFStringTransform(text, NULL, kCFStringTransformStripCombiningMarks, false) &&
         CFStringHasPrefix(text, CFSTR("Cafe ")));
  CFRelease(text);
}

static int owned;
static const void *own(CFAllocatorRef allocator, const void *item) {
  (void)allocator;
  owned++;
  return item;
}
static void disown(CFAllocatorRef allocator, const void *item) {
  (void)allocator, (void)item;
  owned--;
}
static CFComparisonResult ascending(const void *left, const void *right, void *context) {
  (void)context;
  return (left > right) - (left < right);
}

static void collections(void) {
  CFMutableArrayRef list =
      CFArrayCreateMutable(NULL, 0, &(CFArrayCallBacks){.retain = own, .release = disown});
  for (long i = 3; i >= 0; i--)
    CFArrayAppendValue(list, (void *)i);
  CFRange all = {0, 4};
  CFArraySortValues(list, all, ascending, NULL);
  assert(owned == 4 && !CFArrayGetValueAtIndex(list, 0) &&
         CFArrayGetFirstIndexOfValue(list, all, (void *)3) == 3);
  CFArrayRef copy = CFArrayCreateCopy(NULL, list);
  assert(owned == 8 && CFEqual(copy, list) &&
         CFArrayBSearchValues(copy, all, (void *)2, ascending, NULL) == 2);
  CFRelease(copy);
  CFRelease(list);
  assert(owned == 0);

  CFMutableDictionaryRef map = CFDictionaryCreateMutable(NULL, 0, NULL, NULL);
  CFDictionarySetValue(map, NULL, NULL);
  CFDictionaryAddValue(map, NULL, (void *)1);
  CFDictionaryReplaceValue(map, (void *)1, (void *)1);
  const void *value = map;
  assert(CFDictionaryGetCount(map) == 1 && CFDictionaryGetValueIfPresent(map, NULL, &value) &&
         !value);
  CFRelease(map);

  CFSetRef set = CFSetCreate(NULL, (const void *[]){CFSTR("a"), CFSTR("b"), CFSTR("a")}, 3,
                             &kCFTypeSetCallBacks);
  assert(CFSetGetCount(set) == 2 && CFSetContainsValue(set, CFSTR("b")) &&
         CFGetTypeID(set) == CFSetGetTypeID());
  CFRelease(set);
}

static void values(void) {
  CFNumberRef number = CFNumberCreate(NULL, kCFNumberDoubleType, &(double){300.5});
  short whole;
  float single;
  assert(!CFNumberGetValue(number, kCFNumberShortType, &whole) && whole == 300);
  assert(CFNumberGetValue(number, kCFNumberFloatType, &single) &&
         CFNumberGetType(number) == kCFNumberFloat64Type);
  CFRelease(number);

  CFMutableDataRef data = CFDataCreateMutable(NULL, 0);
  CFDataAppendBytes(data, (const UInt8 *)&(uint32_t){CFSwapInt32HostToBig(0x61626364)}, 4);
  CFDataDeleteBytes(data, CFRangeMake(1, 1));
  assert(CFDataGetLength(data) == 3 && !memcmp(CFDataGetBytePtr(data), "acd", 3));
  CFRelease(data);

  CFUUIDRef uuid = CFUUIDCreate(NULL);
  CFStringRef name = CFUUIDCreateString(NULL, uuid);
  CFUUIDRef parsed = CFUUIDCreateFromString(NULL, name);
  assert(CFEqual(uuid, parsed) && CFStringGetLength(name) == 36);
  CFRelease(parsed);
  CFRelease(name);
  CFRelease(uuid);
}

int main(void) {
  strings();
  collections();
  values();
}
