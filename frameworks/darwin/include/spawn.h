// glibc's header has a field called __used, which the macro in <sys/cdefs.h> would remove.
#include <sys/cdefs.h>

#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")
