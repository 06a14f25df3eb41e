// Guesses whose accessors a file calls. The IR has no types for receivers, so the IR side needs
// this to choose an accessor to inline. A wrong guess costs one comparison.
#ifndef ORCHARD_FRONTEND_RECEIVERS_H
#define ORCHARD_FRONTEND_RECEIVERS_H

#include "Model.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class Decl;
} // namespace clang

namespace orchard {

/// For each simple accessor that the code in \p TopLevel sends, the class that it names most often.
ProbableReceivers guessReceivers(llvm::ArrayRef<const clang::Decl *> TopLevel);

} // namespace orchard

#endif
