// Objective-C's types as C sees them. Generics, protocols and nullability exist only for the
// compiler's checks, so they go, and a block pointer is shown as a function pointer.
#ifndef ORCHARD_REWRITER_TYPES_H
#define ORCHARD_REWRITER_TYPES_H

#include "clang/AST/ASTContext.h"

namespace orchard {

clang::PrintingPolicy policyOf(const clang::ASTContext &Context);

/// Such as `NSArray *Name`. With no name it is the type alone.
std::string declare(const clang::ASTContext &Context, clang::QualType Type,
                    const llvm::Twine &Name = "");

} // namespace orchard

#endif
