#include "passes/ScalarAccessors.h"

#include "Model.h"
#include "passes/Passes.h"
#include "passes/Records.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace orchard {

// Metadata on a selector reference, which carries the guess through the optimizer.
static constexpr StringLiteral ReceiverNote = "orchard.receiver";
static constexpr StringLiteral OffsetSuffix = ".offset";

// T, if the signature is `T (id, SEL)` or `void (id, SEL, T)` and one instruction accesses a T.
static Type *scalarOf(FunctionType *Signature, const AttributeList &Attributes) {
  bool IsSetter = Signature->getReturnType()->isVoidTy();
  if (Signature->isVarArg() || Signature->getNumParams() != (IsSetter ? 3 : 2) ||
      !Signature->getParamType(0)->isPointerTy() || !Signature->getParamType(1)->isPointerTy() ||
      Attributes.hasAttrSomewhere(Attribute::ByVal) ||
      Attributes.hasAttrSomewhere(Attribute::StructRet))
    return nullptr;
  Type *Scalar = IsSetter ? Signature->getParamType(2) : Signature->getReturnType();
  if (Scalar->isIntegerTy())
    return is_contained({1U, 8U, 16U, 32U, 64U}, Scalar->getIntegerBitWidth()) ? Scalar : nullptr;
  return Scalar->isPointerTy() || Scalar->isFloatTy() || Scalar->isDoubleTy() ? Scalar : nullptr;
}

// The GNU assembler cannot define an alias whose name needs quotes.
static std::string escaped(StringRef Text) {
  std::string Result;
  for (char Byte : Text)
    Result +=
        isAlnum(Byte) || Byte == '_' ? std::string(1, Byte) : "$" + toHex(StringRef(&Byte, 1));
  return Result;
}

static std::string aliasName(StringRef Class, StringRef Selector, Type *Scalar) {
  std::string Name = "_OBJC_ACCESSOR_$_" + escaped(Class) + "." + escaped(Selector) + ".";
  raw_string_ostream(Name) << *Scalar;
  return Name;
}

// ---- The defining file ----

static bool isOneInstruction(const Synthesis &Property, const Accessor &Plan) {
  return is_contained({Access::Plain, Access::Unordered}, Plan.How) && !Plan.IsDirect &&
         Property.Value.IsScalar && Property.Ivar.Alignment >= Property.Ivar.Size;
}

static Function *exportAccessor(Module &M, StringRef Class, const Synthesis &Property,
                                const std::optional<Accessor> &Plan) {
  if (!Plan || !isOneInstruction(Property, *Plan))
    return nullptr;
  Function *F = methodFunction(M, Plan->Symbol);
  GlobalVariable *Offset = M.getNamedGlobal(Property.Ivar.OffsetSymbol);
  // The alias must lead to the offset that the runtime slides, so no image may preempt that.
  if (!F || !Offset || Offset->isDeclaration() || !Offset->isDSOLocal())
    return nullptr;
  Type *Scalar = scalarOf(F->getFunctionType(), F->getAttributes());
  if (!Scalar || M.getDataLayout().getTypeStoreSize(Scalar) != Property.Ivar.Size)
    return nullptr;

  std::string Name = aliasName(Class, Plan->Selector, Scalar);
  for (GlobalAlias *Alias :
       {GlobalAlias::create(GlobalValue::ExternalLinkage, Name, F),
        GlobalAlias::create(GlobalValue::ExternalLinkage, Name + OffsetSuffix, Offset)})
    Alias->setVisibility(GlobalValue::HiddenVisibility);
  return F;
}

void exportScalarAccessors(Module &M, const Model &Unit) {
  SmallVector<GlobalValue *> Exported;
  for (const Implementation &Class : Unit.Implementations)
    for (const Synthesis &Property : Class.Syntheses)
      for (const std::optional<Accessor> *Plan : {&Property.Getter, &Property.Setter})
        if (Function *F = exportAccessor(M, Class.ClassName, Property, *Plan))
          Exported.push_back(F);
  // LLVM would otherwise rename each function after its alias, and backtraces would show that.
  if (!Exported.empty())
    appendToCompilerUsed(M, Exported);
}

// ---- The calling file ----

void noteReceivers(Module &M, const Model &Unit) {
  LLVMContext &Context = M.getContext();
  for (GlobalVariable *Reference : globalsIn(M, section::selectorRefs))
    if (auto Guess = Unit.Receivers.find(stringAt(Reference->getInitializer()));
        Guess != Unit.Receivers.end())
      Reference->setMetadata(ReceiverNote,
                             MDNode::get(Context, MDString::get(Context, Guess->second)));
}

StringRef guessedReceiver(const Send &Site) {
  MDNode *Note = Site.Reference->getMetadata(ReceiverNote);
  return Note ? cast<MDString>(Note->getOperand(0))->getString() : "";
}

// The accesses are volatile, so that they happen at each send, and the offset is never read before
// the class is realized.
static Function *emitStandIn(Module &M, FunctionType *Signature, Type *Scalar, Constant *Offset) {
  Function *Body = Function::Create(Signature, GlobalValue::PrivateLinkage, "scalar", M);
  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", Body));
  Value *Distance = B.CreateLoad(B.getInt32Ty(), Offset, /*isVolatile=*/true, "offset");
  Value *Ivar = B.CreateInBoundsPtrAdd(Body->getArg(0), B.CreateZExt(Distance, B.getInt64Ty()));
  Type *Stored = Scalar->isIntegerTy(1) ? B.getInt8Ty() : Scalar;
  if (Signature->getReturnType()->isVoidTy()) {
    B.CreateStore(B.CreateZExtOrBitCast(Body->getArg(2), Stored), Ivar, /*isVolatile=*/true)
        ->setAtomic(AtomicOrdering::Unordered);
    B.CreateRetVoid();
  } else {
    LoadInst *Load = B.CreateLoad(Stored, Ivar, /*isVolatile=*/true);
    Load->setAtomic(AtomicOrdering::Unordered);
    B.CreateRet(B.CreateTruncOrBitCast(Load, Scalar));
  }
  return Body;
}

std::optional<InlineCandidate> importScalarAccessor(const Send &Site) {
  StringRef Class = guessedReceiver(Site);
  FunctionType *Signature = Site.Call->getFunctionType();
  Type *Scalar = scalarOf(Signature, Site.Call->getAttributes());
  if (Class.empty() || !Scalar || Signature->getNumParams() != 2 + Site.Selector.count(':'))
    return std::nullopt;

  Module &M = *Site.Call->getModule();
  std::string Name = aliasName(Class, Site.Selector, Scalar);
  GlobalValue *Imp = M.getNamedValue(Name);
  if (!Imp) {
    Imp = Function::Create(Signature, GlobalValue::ExternalWeakLinkage, Name, M);
    Imp->setVisibility(GlobalValue::HiddenVisibility);
  }
  Constant *Offset = weakHiddenSymbol(M, (Name + OffsetSuffix).str());
  return InlineCandidate{Imp, emitStandIn(M, Signature, Scalar, Offset)};
}

} // namespace orchard
