// The BSD parts of Darwin's libc. The headers give each a symbol that begins with orchard_, which
// leaves the plain symbol to libbsd.
#include <Block.h>
#include <stdlib.h>
#include <string.h>

#define FROM_LIBBSD(name, parameters, arguments, result)                                           \
  extern result bsd_##name parameters __asm__(#name);                                              \
  result name parameters { return bsd_##name arguments; }

typedef int (*compare_t)(const void *, const void *);
typedef int (^compare_block_t)(const void *, const void *);

// clang-format off
#if !__GLIBC_PREREQ(2, 38)
FROM_LIBBSD(strlcpy, (char *to, const char *from, size_t size), (to, from, size), size_t)
FROM_LIBBSD(strlcat, (char *to, const char *from, size_t size), (to, from, size), size_t)
#endif
FROM_LIBBSD(strnstr, (const char *text, const char *part, size_t n), (text, part, n), char *)
FROM_LIBBSD(reallocf, (void *memory, size_t size), (memory, size), void *)
FROM_LIBBSD(strtonum, (const char *text, long long low, long long high, const char **error),
            (text, low, high, error), long long)
FROM_LIBBSD(getprogname, (void), (), const char *)
FROM_LIBBSD(heapsort, (void *base, size_t n, size_t size, compare_t f), (base, n, size, f), int)
FROM_LIBBSD(mergesort, (void *base, size_t n, size_t size, compare_t f), (base, n, size, f), int)

extern void bsd_setprogname(const char *name) __asm__("setprogname");
void setprogname(const char *name) { bsd_setprogname(name); }
// clang-format on

static void callAtExit(int status __unused, void *block) {
  ((void (^)(void))block)();
  _Block_release(block);
}

int atexit_b(void (^block)(void)) { return on_exit(callAtExit, _Block_copy(block)); }

static int callBlock(const void *left, const void *right, void *block) {
  return ((compare_block_t)block)(left, right);
}

void qsort_b(void *base, size_t count, size_t size, compare_block_t compare) {
  qsort_r(base, count, size, callBlock, compare);
}

typedef struct search_t {
  const void *key;
  compare_block_t compare;
} search_t;

static int compareWithKey(const void *key, const void *item) {
  const search_t *search = key;
  return search->compare(search->key, item);
}

void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                compare_block_t compare) {
  return bsearch(&(search_t){key, compare}, base, count, size, compareWithKey);
}

static void fill(char *bytes, const char *pattern, size_t period, size_t size) {
  for (size_t i = 0; i < size; i++)
    bytes[i] = pattern[i % period];
}

void memset_pattern4(void *bytes, const void *pattern, size_t size) {
  fill(bytes, pattern, 4, size);
}
void memset_pattern8(void *bytes, const void *pattern, size_t size) {
  fill(bytes, pattern, 8, size);
}
void memset_pattern16(void *bytes, const void *pattern, size_t size) {
  fill(bytes, pattern, 16, size);
}
