// Refuses, by name, each flag with which clang would compile code that cannot work with Orchard.
#ifndef ORCHARD_FRONTEND_CONFIGURATION_H
#define ORCHARD_FRONTEND_CONFIGURATION_H

namespace clang {
class ASTContext;
class CompilerInstance;
} // namespace clang

namespace orchard {

/// Before the file is parsed. Returns false if it has reported an error.
bool checkConfiguration(clang::CompilerInstance &CI);

/// After it: the flags for string literals matter only to a file that has one.
void checkStringFlags(clang::ASTContext &Context);

} // namespace orchard

#endif
