// What clang's driver does for a Mac and not for Linux, where it changes what Objective-C compiles
// or means. The plugin starts before the first token is read, so it can still arrange these.
#ifndef ORCHARD_FRONTEND_MACDEFAULTS_H
#define ORCHARD_FRONTEND_MACDEFAULTS_H

namespace clang {
class CompilerInstance;
} // namespace clang

namespace orchard {

void applyMacDefaults(clang::CompilerInstance &CI);

} // namespace orchard

#endif
