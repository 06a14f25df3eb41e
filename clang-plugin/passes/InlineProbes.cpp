// Inlines the method cache probe at a send. The probe only picks the callee:
//
//   receiver > 0 ? -> bucket->key == sel ? -> bucket->imp ---+-> the original call
//        |                 |                                 |
//        +-----------------+-> objc_msgSend -----------------+
//
// The call or invoke itself stays, and with it its attributes, bundles and unwind edge. It already
// has the method's own type, since objc_msgSend passes every register on.
#include "passes/FastForm.h"

#include "orchard/abi.h"
#include "passes/Probe.h"

using namespace llvm;

namespace orchard {

namespace {
class SendProbe : ProbeBuilder {
public:
  explicit SendProbe(const Send &Site) : ProbeBuilder(*Site.Call), Site(Site) {}

  void emit();

private:
  Value *superField(uint64_t Offset);
  void passReceiverOnHit(Value *Receiver, const PHINode &Callee);

  const Send &Site;
};
} // namespace

// The objc_super has usually just been filled in, so its fields need not be read back.
Value *SendProbe::superField(uint64_t Offset) {
  Value *Super = Call.getArgOperand(Site.ReceiverIndex);
  const DataLayout &Layout = Call.getDataLayout();
  for (Instruction *I = Call.getPrevNode(); I; I = I->getPrevNode()) {
    if (!I->mayWriteToMemory())
      continue;
    auto *Store = dyn_cast<StoreInst>(I);
    APInt At(64, 0);
    if (!Store || !Store->getValueOperand()->getType()->isPointerTy() ||
        Store->getPointerOperand()->stripAndAccumulateInBoundsConstantOffsets(Layout, At) != Super)
      break;
    if (At == Offset)
      return Store->getValueOperand();
  }
  return B.CreateLoad(B.getPtrTy(), B.CreateInBoundsPtrAdd(Super, B.getInt64(Offset)));
}

// A method takes the receiver where objc_msgSendSuper2 takes the objc_super.
void SendProbe::passReceiverOnHit(Value *Receiver, const PHINode &Callee) {
  PHINode *Argument = PHINode::Create(B.getPtrTy(), 2, "receiver", Call.getParent()->begin());
  for (BasicBlock *From : Callee.blocks())
    Argument->addIncoming(From == Miss ? Call.getArgOperand(Site.ReceiverIndex) : Receiver, From);
  Call.setArgOperand(Site.ReceiverIndex, Argument);
  // The argument's attributes, such as nonnull, held for the objc_super but not for a receiver.
  Call.setAttributes(
      Call.getAttributes().removeParamAttributes(B.getContext(), Site.ReceiverIndex));
}

void SendProbe::emit() {
  Value *Receiver = Site.IsSuper ? superField(0) : Call.getArgOperand(Site.ReceiverIndex);
  Value *CurrentClass = Site.IsSuper ? superField(sizeof(void *)) : nullptr;
  Value *Selector = Call.getArgOperand(Site.ReceiverIndex + 1);

  BasicBlock *Join = splitAtCall("send");
  Miss = block("probe.miss");
  BranchInst::Create(Join, Miss)->setDebugLoc(Call.getDebugLoc());
  PHINode *Callee = PHINode::Create(B.getPtrTy(), 2, "callee", Join->begin());
  Callee->addIncoming(Call.getCalledOperand(), Miss);
  Call.setCalledOperand(Callee);

  Value *Class = Site.IsSuper ? load(B.getPtrTy(), CurrentClass, CLASS_SUPERCLASS_OFFSET,
                                     AtomicOrdering::Acquire, "superclass")
                              : classOf(Receiver);
  Value *Wanted = B.CreatePtrToInt(Selector, B.getInt64Ty());
  Bucket Found = findBucket(Class, Site, /*NeedsImp=*/true,
                            [&](Value *Key) { return B.CreateICmpEQ(Key, Wanted); });
  Callee->addIncoming(Found.Imp, B.GetInsertBlock());
  B.CreateBr(Join);
  if (Site.IsSuper)
    passReceiverOnHit(Receiver, *Callee);
}

void inlineProbe(const Send &Site) { SendProbe(Site).emit(); }

} // namespace orchard
