// The IR side, in the order in which it runs:
//
//   before the first pass   emitAccessors, emitLists,     from the model, if there is one
//                           describeIvarOffsets
//                           registerImage
//                           exportAccessors,              from the model, when optimizing for speed
//                           noteReceivers
//   after the optimizer     the fast form, at -O1 and up (FastForm.h)
//                           registerCxxLibrary, lowerARCUses, shieldFromSanitizers
//   at full LTO             retainLists, mergeCategories
//
// Each step leaves a module that it has already seen as it is.
#ifndef ORCHARD_PASSES_PASSES_H
#define ORCHARD_PASSES_PASSES_H

#include <memory>

namespace llvm {
class Module;
class PassBuilder;
} // namespace llvm

namespace orchard {

struct Model;

/// The AST side's way in. \p Unit is complete by the time the first pass runs.
void addPasses(llvm::PassBuilder &PB, std::shared_ptr<const Model> Unit);

void emitAccessors(llvm::Module &M, const Model &Unit);
void emitLists(llvm::Module &M, const Model &Unit);
void describeIvarOffsets(llvm::Module &M, const Model &Unit);
void exportAccessors(llvm::Module &M, const Model &Unit);
void noteReceivers(llvm::Module &M, const Model &Unit);
void registerImage(llvm::Module &M);
void registerCxxLibrary(llvm::Module &M);
void retainLists(llvm::Module &M);
void lowerARCUses(llvm::Module &M);
void mergeCategories(llvm::Module &M);
void shieldFromSanitizers(llvm::Module &M);

/// The module flag that turns mergeCategories off for the image that the module is linked into.
constexpr const char *NoMergeFlag = "orchard.no-merge-categories";

/// The function attribute that marks an accessor that emitAccessors has emitted.
constexpr const char *AccessorAttribute = "orchard-accessor";

/// The metadata that marks a list or a category_t that emitLists has emitted.
constexpr const char *EmittedNote = "orchard.emitted";

} // namespace orchard

#endif
