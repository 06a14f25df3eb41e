// glibc's <string.h>, with what Darwin adds to it.
#include_next <string.h>

#if defined(__USE_MISC) && !defined(ORCHARD_DARWIN_STRING_H)
#define ORCHARD_DARWIN_STRING_H

__BEGIN_DECLS
#if !__GLIBC_PREREQ(2, 38)
size_t strlcpy(char *, const char *, size_t) ORCHARD_DARWIN(strlcpy);
size_t strlcat(char *, const char *, size_t) ORCHARD_DARWIN(strlcat);
#endif
char *strnstr(const char *, const char *, size_t) ORCHARD_DARWIN(strnstr);
void memset_pattern4(void *, const void *, size_t) ORCHARD_DARWIN(memset_pattern4);
void memset_pattern8(void *, const void *, size_t) ORCHARD_DARWIN(memset_pattern8);
void memset_pattern16(void *, const void *, size_t) ORCHARD_DARWIN(memset_pattern16);
#ifndef __USE_GNU
char *strcasestr(const char *, const char *);
void *memmem(const void *, size_t, const void *, size_t);
#endif
__END_DECLS

#endif
