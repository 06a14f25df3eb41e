// glibc's <stdlib.h>, with what Darwin adds to it.
#include_next <stdlib.h>

#if defined(__USE_MISC) && !defined(ORCHARD_DARWIN_STDLIB_H)
#define ORCHARD_DARWIN_STDLIB_H

__BEGIN_DECLS
void *reallocf(void *, size_t) ORCHARD_DARWIN(reallocf);
long long strtonum(const char *, long long, long long, const char **) ORCHARD_DARWIN(strtonum);
const char *getprogname(void) ORCHARD_DARWIN(getprogname);
void setprogname(const char *) ORCHARD_DARWIN(setprogname);
int heapsort(void *, size_t, size_t, int (*)(const void *, const void *)) ORCHARD_DARWIN(heapsort);
int mergesort(void *, size_t, size_t, int (*)(const void *, const void *))
    ORCHARD_DARWIN(mergesort);
#ifdef __BLOCKS__
int atexit_b(void (^)(void)) ORCHARD_DARWIN(atexit_b);
void qsort_b(void *, size_t, size_t, int (^)(const void *, const void *)) ORCHARD_DARWIN(qsort_b);
void *bsearch_b(const void *, const void *, size_t, size_t, int (^)(const void *, const void *))
    ORCHARD_DARWIN(bsearch_b);
#endif
__END_DECLS

#endif
