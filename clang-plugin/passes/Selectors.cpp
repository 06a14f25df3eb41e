// Selectors without relocations. Each name has a selector_t, which the linker makes unique within
// the image, and which the compiler has already hashed. Code computes a SEL as `name + *delta`.
#include "passes/FastForm.h"

#include "passes/Records.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace orchard {

static GlobalVariable *emitSelectorRecord(Module &M, StringRef Name) {
  std::string Padded = Name.str();
  Padded.resize(alignTo(Name.size() + 1, alignof(selector_t)));
  Constant *Contents = ConstantStruct::getAnon(
      {int32(M, Name.size()), int32(M, selector_hash(Name.data(), Name.size())),
       ConstantDataArray::getString(M.getContext(), Padded, /*AddNull=*/false)});
  auto *Global =
      new GlobalVariable(M, Contents->getType(), /*isConstant=*/true,
                         GlobalValue::LinkOnceODRLinkage, Contents, SELECTOR_SYMBOL_PREFIX + Name);
  Global->setVisibility(GlobalValue::HiddenVisibility);
  Global->setComdat(M.getOrInsertComdat(Global->getName()));
  Global->setSection(section::selectors);
  Global->setAlignment(Align(alignof(selector_t)));
  return Global;
}

Constant *selectorName(Module &M, StringRef Name) {
  GlobalVariable *Global = M.getNamedGlobal((SELECTOR_SYMBOL_PREFIX + Name).str());
  return addressIn(Global ? Global : emitSelectorRecord(M, Name), sizeof(selector_t));
}

static GlobalVariable *emitDelta(Module &M, StringRef Name) {
  Type *Word = Type::getInt64Ty(M.getContext());
  auto *Delta = new GlobalVariable(M, Word, /*isConstant=*/false, GlobalValue::PrivateLinkage,
                                   Constant::getNullValue(Word), "_OBJC_SELECTOR_DELTA_$_" + Name);
  Delta->setExternallyInitialized(true);
  Delta->setAlignment(Align(sizeof(intptr_t)));
  return Delta;
}

// The sum may point into another image, which LLVM does not allow of a pointer that is derived from
// the name. So it is computed on integers.
static void computeSelector(LoadInst *Load, Constant *Name, GlobalVariable *Delta) {
  IRBuilder<> B(Load);
  LoadInst *Distance = B.CreateLoad(B.getInt64Ty(), Delta, "delta");
  Distance->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(B.getContext(), {}));
  Value *Sum = B.CreateAdd(Distance, B.CreatePtrToInt(Name, B.getInt64Ty()));
  Load->replaceAllUsesWith(B.CreateBitOrPointerCast(Sum, Load->getType(), "sel"));
  Load->eraseFromParent();
}

static void emitDeltaList(Module &M, ArrayRef<Constant *> NamesAndDeltas) {
  auto *ListType = ArrayType::get(Type::getInt32Ty(M.getContext()), NamesAndDeltas.size());
  auto *List = new GlobalVariable(M, ListType, /*isConstant=*/true, GlobalValue::PrivateLinkage,
                                  nullptr, "_OBJC_SELECTOR_DELTAS");
  SmallVector<Constant *> Fields;
  for (Constant *Target : NamesAndDeltas)
    Fields.push_back(relativeOffset(List, Fields.size() * sizeof(relative_t), Target));
  List->setInitializer(ConstantArray::get(ListType, Fields));
  List->setSection(section::selectorDeltas);
  List->setAlignment(Align(alignof(selector_delta_t)));
  appendToUsed(M, {List});
}

// One load is smaller than an address and an addition, so code built for size keeps its references.
static SmallVector<LoadInst *> replaceableLoads(GlobalVariable *Reference) {
  SmallVector<LoadInst *> Loads;
  for (User *U : Reference->users())
    if (auto *Load = dyn_cast<LoadInst>(U))
      if (!Load->getFunction()->hasOptSize() && !Load->use_empty() &&
          (Load->getType()->isPointerTy() || Load->getType()->isIntegerTy(64)))
        Loads.push_back(Load);
  return Loads;
}

void useSelectorRecords(MetadataWriter &Writer) {
  Module &M = Writer.M;
  SmallVector<Constant *> NamesAndDeltas;
  for (GlobalVariable *Reference : globalsIn(M, section::selectorRefs)) {
    StringRef Text = stringAt(Reference->getInitializer());
    if (Text.empty())
      continue;
    if (SmallVector<LoadInst *> Loads = replaceableLoads(Reference); !Loads.empty()) {
      Constant *Name = selectorName(M, Text);
      GlobalVariable *Delta = emitDelta(M, Text);
      NamesAndDeltas.append({Name, Delta});
      for (LoadInst *Load : Loads)
        computeSelector(Load, Name, Delta);
    }
    // The reference stays if anything else uses it, such as a table that LLVM made from a switch.
    // Pointing it at the selector_t saves the runtime from hashing the name at start-up.
    Reference->setInitializer(selectorName(M, Text));
    Writer.eraseIfUnused(Reference);
  }
  if (!NamesAndDeltas.empty())
    emitDeltaList(M, NamesAndDeltas);
}

} // namespace orchard
