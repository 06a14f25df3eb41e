#include "passes/Borrows.h"

#include "passes/FastForm.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace orchard {

static const IntrinsicInst *asIntrinsic(const Value *V, Intrinsic::ID ID) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  return Call && Call->getIntrinsicID() == ID && !Call->hasOperandBundles() ? Call : nullptr;
}

Value *objectOf(Value *Pointer) {
  while (const IntrinsicInst *Retain = asIntrinsic(Pointer, Intrinsic::objc_retain))
    Pointer = Retain->getArgOperand(0);
  return Pointer;
}

Value *retainedBy(const Instruction &I) {
  const IntrinsicInst *Call = asIntrinsic(&I, Intrinsic::objc_retain);
  return Call ? objectOf(Call->getArgOperand(0)) : nullptr;
}

Value *releasedBy(const Instruction &I) {
  const IntrinsicInst *Call = asIntrinsic(&I, Intrinsic::objc_release);
  return Call ? objectOf(Call->getArgOperand(0)) : nullptr;
}

// Such as sqrt, which LLVM does not call pure because it may set errno.
static bool isMathFunction(const CallInst &Call, const TargetLibraryInfo &Library) {
  auto IsReal = [](const Value *V) { return V->getType()->isFloatingPointTy(); };
  LibFunc Known = NotLibFunc;
  return IsReal(&Call) && all_of(Call.args(), IsReal) && Library.getLibFunc(Call, Known) &&
         Call.getCalledFunction()->isDeclaration();
}

static bool onlyComputes(const CallInst &Call, const TargetLibraryInfo &Library) {
  if (Call.isMustTailCall() || !Call.doesNotThrow())
    return false;
  if (const auto *Copy = dyn_cast<MemIntrinsic>(&Call))
    return !Copy->isVolatile();
  if (const auto *Builtin = dyn_cast<IntrinsicInst>(&Call))
    return Builtin->isAssumeLikeIntrinsic() || !Builtin->mayHaveSideEffects();
  return isMathFunction(Call, Library);
}

bool endsBorrows(const Instruction &I, const TargetLibraryInfo &Library) {
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return !onlyComputes(*Call, Library);
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return !Store->isSimple();
  if (I.isTerminator())
    return isa<InvokeInst, ReturnInst, ResumeInst>(I);
  return !isa<LoadInst>(I) && I.isAtomic() && !I.hasMetadata(KeepsBorrowsNote);
}

// `tree.left = [Tree new]` retains the new object in the setter, and releases it just after. Those
// can cancel out if there is no old value to release in between, so that case gets its own path.
static void separateFirstStore(CallInst &Store) {
  Value *Address = Store.getArgOperand(0);
  Value *Object = Store.getArgOperand(1);
  IRBuilder<> B(&Store);
  Instruction *WasNil = nullptr;
  Instruction *Otherwise = nullptr;
  SplitBlockAndInsertIfThenElse(B.CreateIsNull(B.CreateLoad(B.getPtrTy(), Address, "old")),
                                Store.getIterator(), &WasNil, &Otherwise,
                                MDBuilder(B.getContext()).createBranchWeights(1, 1));
  Store.moveBefore(*Otherwise->getParent(), Otherwise->getIterator());
  B.SetInsertPoint(WasNil);
  B.CreateIntrinsic(Intrinsic::objc_retain, /*Types=*/{}, Object);
  B.CreateStore(Object, Address);
}

// The stores of inlined setters whose object this function also releases.
static SmallVector<CallInst *> storesOfOwnedObjects(Function &F) {
  SmallPtrSet<Value *, 16> Released;
  for (const Instruction &I : instructions(F))
    Released.insert(releasedBy(I));
  SmallVector<CallInst *> Stores;
  for (BasicBlock &Block : F) {
    if (!Block.front().hasMetadata(KeepsBorrowsNote))
      continue;
    for (Instruction &I : Block)
      if (asIntrinsic(&I, Intrinsic::objc_storeStrong) &&
          Released.contains(objectOf(I.getOperand(1))))
        Stores.push_back(cast<CallInst>(&I));
  }
  return Stores;
}

// Without an inlined accessor there is no pair that LLVM has not removed already. A computed jump
// has edges that cannot take code, and longjmp has edges that cannot be seen.
static bool mayBorrow(const Function &F) {
  auto IsAccessor = [](const BasicBlock &Block) {
    return Block.front().hasMetadata(KeepsBorrowsNote);
  };
  auto IsComputedJump = [](const BasicBlock &Block) {
    return isa<IndirectBrInst, CallBrInst>(Block.getTerminator());
  };
  return any_of(F, IsAccessor) && any_of(instructions(F), releasedBy) &&
         none_of(F, IsComputedJump) && !F.callsFunctionThatReturnsTwice() &&
         !F.isPresplitCoroutine();
}

void borrowObjects(Function &F, FunctionAnalysisManager &Analyses) {
  if (!mayBorrow(F))
    return;
  for (CallInst *Store : storesOfOwnedObjects(F))
    separateFirstStore(*Store);
  Analyses.invalidate(F, PreservedAnalyses::none());
  if (BorrowPlan Plan = chooseBorrows(F, Analyses); !Plan.Retains.empty())
    emitBorrows(F, Plan, Analyses.getResult<TargetLibraryAnalysis>(F));
}

} // namespace orchard
