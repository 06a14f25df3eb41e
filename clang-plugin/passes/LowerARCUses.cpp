// ARC marks a value as still in use with two intrinsics that only LLVM's ARC contraction removes.
// In an LTO build that is the linker's job, and a linker that skips it crashes on them: any with
// LLVM 19, and bfd or gold at -O0 with 22. By now the ARC optimizer is done, and an empty asm
// statement keeps the value alive as well.
#include "passes/Passes.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace orchard {

void lowerARCUses(Module &M) {
  // Clang sets this flag in every module that it prepares for LTO.
  if (!M.getModuleFlag("EnableSplitLTOUnit"))
    return;
  for (StringRef Name : {"llvm.objc.clang.arc.noop.use", "llvm.objc.clang.arc.use"}) {
    Function *Marker = M.getFunction(Name);
    if (!Marker)
      continue;
    for (User *U : make_early_inc_range(Marker->users())) {
      auto *Call = cast<CallInst>(U);
      IRBuilder<> B(Call);
      for (Value *Used : Call->args()) {
        auto *Signature = FunctionType::get(B.getVoidTy(), Used->getType(), /*isVarArg=*/false);
        B.CreateCall(InlineAsm::get(Signature, "", "r", /*hasSideEffects=*/true), Used)
            ->setDoesNotThrow();
      }
      Call->eraseFromParent();
    }
  }
}

} // namespace orchard
