// LLVM's ARC contraction fuses a retain with the autorelease or the store that follows it, and lets
// later code use a retain's result in place of its argument, which saves a register. LLVM 22 runs
// it only once ARC's intrinsics have become plain calls, when it finds nothing to do.
#include "passes/FastForm.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/ObjCARC.h"

using namespace llvm;

namespace orchard {

static bool isARCIntrinsic(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && Call->getCalledFunction()->getName().starts_with("llvm.objc.");
}

// LLVM would fuse these with a retain that comes before other calls, and in that retain's place.
// The result could then not be handed off, and would stay in the pool after its last use.
static SmallVector<CallInst *> returnsToKeepApart(Function &F) {
  SmallVector<CallInst *> Returns;
  for (BasicBlock &Block : F) {
    Intrinsic::ID Last = Intrinsic::not_intrinsic;
    for (Instruction &I : Block.instructionsWithoutDebug())
      if (auto *Call = dyn_cast<CallInst>(&I); Call && !Call->isLifetimeStartOrEnd()) {
        if (Call->getIntrinsicID() == Intrinsic::objc_autoreleaseReturnValue &&
            Last != Intrinsic::objc_retain)
          Returns.push_back(Call);
        Last = Call->getIntrinsicID();
      }
  }
  return Returns;
}

void contractARC(Function &F, FunctionAnalysisManager &Analyses) {
  if (F.hasOptNone() || none_of(instructions(F), isARCIntrinsic))
    return;
  // While the pass runs, those call something that it does not know.
  SmallVector<CallInst *> Apart = returnsToKeepApart(F);
  Value *Autorelease = Apart.empty() ? nullptr : Apart.front()->getCalledOperand();
  for (CallInst *Call : Apart)
    Call->setCalledOperand(PoisonValue::get(Autorelease->getType()));
  PreservedAnalyses Preserved = ObjCARCContractPass().run(F, Analyses);
  for (CallInst *Call : Apart)
    Call->setCalledOperand(Autorelease);
  Analyses.invalidate(F, Preserved);
}

} // namespace orchard
