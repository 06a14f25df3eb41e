// glibc's <sys/xattr.h>, and beside it Darwin's forms, which take more arguments. Those name the
// attributes that Linux calls user.NAME. `position` is for resource forks, and must be 0.
#include_next <sys/xattr.h>

#if defined(__clang__) && !defined(ORCHARD_DARWIN_SYS_XATTR_H)
#define ORCHARD_DARWIN_SYS_XATTR_H

#include <errno.h>

#ifndef ENOATTR
#define ENOATTR ENODATA
#endif
#define XATTR_MAXNAMELEN 127
// An option, like XATTR_CREATE and XATTR_REPLACE.
#define XATTR_NOFOLLOW 0x100

__BEGIN_DECLS
__attribute__((overloadable)) ssize_t getxattr(const char *, const char *, void *, size_t,
                                               __uint32_t, int) ORCHARD_DARWIN(getxattr);
__attribute__((overloadable)) ssize_t fgetxattr(int, const char *, void *, size_t, __uint32_t, int)
    ORCHARD_DARWIN(fgetxattr);
__attribute__((overloadable)) int setxattr(const char *, const char *, const void *, size_t,
                                           __uint32_t, int) ORCHARD_DARWIN(setxattr);
__attribute__((overloadable)) int fsetxattr(int, const char *, const void *, size_t, __uint32_t,
                                            int) ORCHARD_DARWIN(fsetxattr);
__attribute__((overloadable)) int removexattr(const char *, const char *, int)
    ORCHARD_DARWIN(removexattr);
__attribute__((overloadable)) int fremovexattr(int, const char *, int) ORCHARD_DARWIN(fremovexattr);
__attribute__((overloadable)) ssize_t listxattr(const char *, char *, size_t, int)
    ORCHARD_DARWIN(listxattr);
__attribute__((overloadable)) ssize_t flistxattr(int, char *, size_t, int)
    ORCHARD_DARWIN(flistxattr);
__END_DECLS

#endif
