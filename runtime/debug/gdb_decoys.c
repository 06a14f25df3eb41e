// When gdb steps into a messenger, it looks for the method through the class layout of Mac OS X
// 10.4, and prints an error. It finds the messengers by these names, and failing that by the same
// without the underscore. So with these in the symbol table, it leaves the real ones alone.
__attribute__((used)) static const char _objc_msgSend, _objc_msgSend_stret, _objc_msgSendSuper,
    _objc_msgSendSuper_stret;
