// Plans the accessors of one synthesized property: gathers the facts, asks for the strategy, and
// works out what that means for the getter and for the setter.
#ifndef ORCHARD_FRONTEND_SYNTHESIZE_H
#define ORCHARD_FRONTEND_SYNTHESIZE_H

#include "Model.h"
#include "llvm/ADT/StringSet.h"

namespace orchard {

struct Options;

/// \p Taken holds the selectors of the class's accessors so far, and gains this property's.
Synthesis planSynthesis(const clang::ObjCPropertyImplDecl *Impl, const Options &Opts,
                        llvm::StringSet<> &Taken);

enum class Lock : uint8_t { None, Unknown, Property, WeakTable };

/// Which of the runtime's locks the accessor takes.
Lock lockOf(const Synthesis &Property, const Accessor &Plan);

} // namespace orchard

#endif
