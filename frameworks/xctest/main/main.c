// The main of a program that has tests and none of its own. It is alone in an archive, from which
// the linker takes it only then. <XCTest/XCTestDefines.h> defines the pointer.
extern int (*const runner)(int, char **) __asm__("main.or.XCTest");

int main(int argc, char **argv) { return runner(argc, argv); }
