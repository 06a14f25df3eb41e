// Linux's header has a field called __unused, which the macro in <sys/cdefs.h> would remove.
#include <sys/cdefs.h>

#pragma push_macro("__unused")
#undef __unused
#include_next <linux/sysctl.h>
#pragma pop_macro("__unused")
