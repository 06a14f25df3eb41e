// libdw can fetch debugging information from a server, which Foundation never asks it to. In a
// static link these take the place of that part, whose use of dlopen makes the linker warn. They
// are weak, so a program that calls for the real one gets it.

// NOLINTBEGIN(bugprone-reserved-identifier, misc-use-internal-linkage): the names are libdw's
void __libdwfl_debuginfod_end(void);
int __libdwfl_debuginfod_find_debuginfo(void);
int __libdwfl_debuginfod_find_executable(void);

__attribute__((weak)) void __libdwfl_debuginfod_end(void) {}
__attribute__((weak)) int __libdwfl_debuginfod_find_debuginfo(void) { return -1; }
__attribute__((weak)) int __libdwfl_debuginfod_find_executable(void) { return -1; }
// NOLINTEND(bugprone-reserved-identifier, misc-use-internal-linkage)
