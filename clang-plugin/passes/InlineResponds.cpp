// Answers class_respondsToSelector and -respondsToSelector: from the method cache, with no call.
// A bucket's key says both "yes" (the SEL) and "no" (the SEL plus KEY_MISSING), and the runtime
// invalidates it when the answer changes. Any other key leaves the question to the original call.
#include "passes/FastForm.h"

#include "orchard/abi.h"
#include "passes/Probe.h"

using namespace llvm;

namespace orchard {

namespace {
class RespondsProbe : ProbeBuilder {
public:
  explicit RespondsProbe(const Question &Site) : ProbeBuilder(*Site.Call), Site(Site) {}

  void emit();

private:
  BasicBlock *splitAfterCall();
  Value *askedClass();

  const Question &Site;
};
} // namespace

BasicBlock *RespondsProbe::splitAfterCall() {
  auto *Invoke = dyn_cast<InvokeInst>(&Call);
  if (!Invoke)
    return Miss->splitBasicBlock(Call.getNextNode(), "answered");
  BasicBlock *Next = Invoke->getNormalDest();
  BasicBlock *Join = BasicBlock::Create(B.getContext(), "answered", Call.getFunction(), Next);
  BranchInst::Create(Next, Join)->setDebugLoc(Call.getDebugLoc());
  Next->replacePhiUsesWith(Miss, Join);
  Invoke->setNormalDest(Join);
  return Join;
}

Value *RespondsProbe::askedClass() {
  Value *Subject = Call.getArgOperand(0);
  if (!Site.IsMessage) {
    requireObject(Subject);
    return Subject;
  }
  Value *Class = classOf(Subject);
  Value *Flags =
      load(B.getInt16Ty(), Class, offsetof(class_t, cache.flags), AtomicOrdering::Acquire, "flags");
  continueIf(B.CreateIsNotNull(B.CreateAnd(Flags, FAST_DEFAULT_CORE)), "probe.default");
  return Class;
}

void RespondsProbe::emit() {
  Miss = splitAtCall("probe.miss");
  BasicBlock *Join = splitAfterCall();
  PHINode *Answer = PHINode::Create(Call.getType(), 2, "responds", Join->begin());
  Call.replaceAllUsesWith(Answer);
  Answer->addIncoming(&Call, Miss);

  Value *Wanted = B.CreatePtrToInt(Call.getArgOperand(1), B.getInt64Ty());
  Bucket Found = findBucket(askedClass(), Site, /*NeedsImp=*/false, [&](Value *Key) {
    return B.CreateICmpEQ(B.CreateAnd(Key, ~KEY_MISSING), Wanted);
  });
  Answer->addIncoming(B.CreateZExt(B.CreateICmpEQ(Found.Key, Wanted), Call.getType()),
                      B.GetInsertBlock());
  B.CreateBr(Join);
}

void inlineResponds(const Question &Site) { RespondsProbe(Site).emit(); }

} // namespace orchard
