#include "rewriter/Calls.h"

#include "rewriter/Operands.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"

namespace orchard {

using llvm::StringRef;

Position positionOf(const llvm::Instruction &I) {
  const llvm::DILocation *At = I.getDebugLoc();
  return At ? Position(At->getLine(), At->getColumn()) : Position();
}

bool Call::managesMemory() const {
  StringRef Name = Callee;
  if (!Name.consume_front("objc_") || Name.starts_with("autoreleasePool"))
    return false;
  return Name.starts_with("retain") || Name.starts_with("autorelease") || Name == "release" ||
         Name == "storeStrong" || Name.contains("Weak") ||
         Name.ends_with("AutoreleasedReturnValue");
}

bool Call::releasesOldValue() const {
  const auto *Load = Callee == "objc_release" ? llvm::dyn_cast<llvm::LoadInst>(operand()) : nullptr;
  const auto *Store = Load ? llvm::dyn_cast<llvm::StoreInst>(Load->getNextNode()) : nullptr;
  return Store && Store->getPointerOperand() == Load->getPointerOperand();
}

bool Call::isSuperDealloc() const {
  return Callee == "objc_msgSendSuper2" && selectorOf(*Instruction) == "dealloc";
}

bool Call::mustBeShown() const {
  StringRef Name = Callee;
  // The last three manage the fields of a C struct that has strong or weak ones.
  return managesMemory() || isSuperDealloc() || Name.starts_with("objc_autoreleasePool") ||
         Name.starts_with("objc_sync_") || Name.starts_with("_Block_object_") ||
         Name.starts_with("__destructor_") || Name.contains("_constructor_8_") ||
         Name.contains("_assignment_8_");
}

/// The blocks that run when nothing is thrown, or once something has been caught.
static llvm::SmallPtrSet<const llvm::BasicBlock *, 32> ordinaryBlocks(const llvm::Function &F) {
  llvm::SmallVector<const llvm::BasicBlock *> Pending;
  // The entry, and any code that clang has emitted though nothing leads to it.
  for (const llvm::BasicBlock &Block : F)
    if (llvm::pred_empty(&Block) && !Block.isLandingPad())
      Pending.push_back(&Block);
  for (const llvm::Instruction &I : llvm::instructions(F))
    if (const auto *Site = llvm::dyn_cast<llvm::CallBase>(&I))
      if (StringRef(calleeOf(*Site)).ends_with("_begin_catch"))
        Pending.push_back(I.getParent());
  llvm::SmallPtrSet<const llvm::BasicBlock *, 32> Reached;
  while (!Pending.empty()) {
    const llvm::BasicBlock *Block = Pending.pop_back_val();
    if (!Reached.insert(Block).second)
      continue;
    for (const llvm::BasicBlock *Next : llvm::successors(Block))
      if (!Next->isLandingPad() && !Next->getName().starts_with("ehcleanup"))
        Pending.push_back(Next);
  }
  return Reached;
}

Calls::Calls(const llvm::Function *F) {
  if (!F)
    return;
  auto Ordinary = ordinaryBlocks(*F);
  // An instruction with no position belongs with the one before it.
  Position At;
  for (const llvm::Instruction &I : llvm::instructions(F)) {
    if (positionOf(I).first)
      At = positionOf(I);
    if (const auto *Site = llvm::dyn_cast<llvm::CallBase>(&I))
      All.push_back({Site, calleeOf(*Site), At, !Ordinary.contains(I.getParent())});
  }
  for (Call &Each : All) {
    if (Each.IsUnwinding)
      continue;
    ByPosition.insert({Each.At, &Each});
    BySelector[selectorOf(*Each.Instruction)].push_back(&Each);
    if (Each.Instruction->arg_size())
      ByOperand.insert({Each.operand(), &Each});
  }
}

Call *Calls::find(Position First, Position Last, Filter Accepts) {
  Call *Earliest = nullptr;
  for (auto Next = ByPosition.lower_bound(First);
       Next != ByPosition.end() && Next->first <= Last;) {
    Call *Each = Next->second;
    Next = Each->IsClaimed ? ByPosition.erase(Next) : std::next(Next);
    if (!Each->IsClaimed && (!Earliest || Each < Earliest) && Accepts(*Each))
      Earliest = Each;
  }
  return Earliest;
}

Call *Calls::findSend(Position First, Position Last, StringRef Selector) {
  std::list<Call *> &Sends = BySelector[Selector];
  for (auto Next = Sends.begin(); Next != Sends.end();) {
    if (!(*Next)->IsClaimed && First <= (*Next)->At && (*Next)->At <= Last)
      return *Next;
    Next = (*Next)->IsClaimed ? Sends.erase(Next) : std::next(Next);
  }
  return nullptr;
}

Call *Calls::findUser(const llvm::Value *Operand, Filter Accepts) {
  for (Call *Each : llvm::make_second_range(llvm::make_range(ByOperand.equal_range(Operand))))
    if (!Each->IsClaimed && Accepts(*Each))
      return Each;
  return nullptr;
}

} // namespace orchard
