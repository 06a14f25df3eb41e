// Guarded inlining. Where a probed selector is that of a synthesized accessor in this module, or
// that of a simple one anywhere in the image:
//
//   imp == accessor ? the accessor's body : imp(self, _cmd, ...)
//
// The probe still runs every time, so overrides and swizzling work as they do for any send.
#include "passes/FastForm.h"

#include "passes/Borrows.h"
#include "passes/Passes.h"
#include "passes/Records.h"
#include "passes/SharedAccessors.h"
#include "llvm/Analysis/ObjCARCUtil.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/CallPromotionUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace orchard {

// `Shop`, from the symbol of `-[Shop name]` or of `-[Shop(Sale) price]`.
static StringRef classNameIn(const Function &Method) {
  StringRef Name = Method.getName();
  if (!Name.consume_front("\01-["))
    return "";
  return Name.substr(0, Name.find_first_of("( "));
}

static bool isSentToSelf(const Send &Site) {
  const auto *Receiver = dyn_cast<Argument>(Site.Call->getArgOperand(Site.ReceiverIndex));
  return Receiver && Receiver->getArgNo() == (Receiver->getParent()->hasStructRetAttr() ? 1 : 0);
}

namespace {
class AccessorTable {
public:
  explicit AccessorTable(Module &M) {
    for (GlobalVariable *Class : listedIn(M, section::classes)) {
      GlobalVariable *RO = classROOf(Class);
      if (!RO)
        continue;
      for (const Record &Entry :
           readList(readRecord(RO, ClassROShape)[field::BaseMethods], MethodShape)) {
        auto *Imp = dyn_cast<Function>(Entry[field::MethodImp]);
        if (Imp && Imp->hasFnAttribute(AccessorAttribute))
          BySelector[stringAt(Entry[field::MethodName])][classNameIn(*Imp)] = Imp;
      }
    }
  }

  // For self, the sender's own accessor. Otherwise that of the class that the source suggests, or
  // failing that the sender's own, or the only one.
  Function *guess(const Send &Site) const {
    auto Found = BySelector.find(Site.Selector);
    if (Found == BySelector.end())
      return nullptr;
    const auto &ByClass = Found->second;
    Function *Own = ByClass.lookup(classNameIn(*Site.Call->getFunction()));
    if (Own && Site.IsSuper)
      return nullptr;
    if (Own && isSentToSelf(Site))
      return Own;
    if (std::optional<ReceiverGuess> Guess = guessedReceiver(Site))
      return ByClass.lookup(Guess->Class);
    if (Own)
      return Own;
    return ByClass.size() == 1 ? ByClass.begin()->second : nullptr;
  }

private:
  StringMap<SmallDenseMap<StringRef, Function *, 2>> BySelector;
};
} // namespace

static bool canInline(const CallBase &Call, const Function &Accessor) {
  if (Call.getFunctionType() != Accessor.getFunctionType() || Accessor.size() != 1 ||
      Accessor.hasFnAttribute(Attribute::NoInline) ||
      Accessor.getFnAttribute("target-features") !=
          Call.getFunction()->getFnAttribute("target-features"))
    return false;
  // A plain pointer and a struct that is passed in memory have the same IR type.
  return all_of(Accessor.args(), [&](const Argument &Parameter) {
    unsigned Index = Parameter.getArgNo();
    return Call.getParamByValType(Index) == Accessor.getParamByValType(Index) &&
           Call.getParamStructRetType(Index) == Accessor.getParamStructRetType(Index);
  });
}

// LLVM cancels a getter's autorelease against the sender's retain only if nothing uses its result.
// Otherwise the object would go into the pool, and outlive its last use. The getter itself needs
// the result, to make a tail call.
static void inlineBody(CallBase &Call) {
  Instruction *Return = Call.getCalledFunction()->front().getTerminator();
  auto *Result =
      Return->getNumOperands() ? dyn_cast<IntrinsicInst>(Return->getOperand(0)) : nullptr;
  bool Cancels = Result && Result->getIntrinsicID() == Intrinsic::objc_autoreleaseReturnValue &&
                 objcarc::hasAttachedCallOpBundle(&Call);
  if (Cancels)
    Return->setOperand(0, Result->getArgOperand(0));
  InlineFunctionInfo Info;
  InlineFunction(Call, Info);
  if (Cancels)
    Return->setOperand(0, Result);
}

static void inlineIfFound(CallBase &Call, InlineCandidate Accessor) {
  // The accessor is only a guess, so the ordinary call must not be laid out as if it were cold.
  MDNode *Weights = MDBuilder(Call.getContext()).createBranchWeights(15, 1);
  CallBase &Direct = versionCallSite(Call, Accessor.Imp, Weights);
  Direct.setCalledFunction(Accessor.Body);
  // A loop that polls a property must read it each time, as it did through the send, even after
  // link-time optimization. This fence is for the optimizer only, and emits no instruction.
  FenceInst *Fence = IRBuilder<>(&Direct).CreateFence(AtomicOrdering::SequentiallyConsistent,
                                                      SyncScope::SingleThread);
  // A result with no bundle may be claimed by what follows, or by the sender's caller. Borrows must
  // then end before the send, because a call after it would spoil that handoff.
  if (!Direct.getType()->isPointerTy() || objcarc::hasAttachedCallOpBundle(&Direct))
    Fence->setMetadata(KeepsBorrowsNote, MDNode::get(Call.getContext(), {}));
  // Inlined code takes its place in the debug information from the call.
  if (DISubprogram *Scope = Direct.getFunction()->getSubprogram(); Scope && !Direct.getDebugLoc())
    Direct.setDebugLoc(DILocation::get(Call.getContext(), /*Line=*/0, /*Column=*/0, Scope));
  inlineBody(Direct);
}

void inlineAccessors(Module &M, ArrayRef<Send> Probed) {
  if (Probed.empty())
    return;
  AccessorTable Accessors(M);
  for (const Send &Site : Probed) {
    if (Site.Call->isMustTailCall())
      continue;
    if (Function *Local = Accessors.guess(Site); Local && canInline(*Site.Call, *Local)) {
      inlineIfFound(*Site.Call, {Local, Local});
    } else if (auto Imported = importAccessor(Site)) {
      inlineIfFound(*Site.Call, *Imported);
      if (Imported->Body->use_empty())
        Imported->Body->eraseFromParent();
    }
  }
}

} // namespace orchard
