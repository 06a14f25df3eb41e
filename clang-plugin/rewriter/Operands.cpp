#include "rewriter/Operands.h"

#include "rewriter/Listing.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

namespace orchard {

using llvm::cast, llvm::dyn_cast, llvm::isa, llvm::StringRef, llvm::Value;

std::string calleeOf(const llvm::CallBase &Call) {
  const auto *Callee = dyn_cast<llvm::Function>(Call.getCalledOperand());
  StringRef Name = Callee ? Callee->getName() : "";
  if (!Name.consume_front("llvm.objc."))
    return Name.str();
  std::string Runtime = "objc_" + Name.str();
  std::replace(Runtime.begin(), Runtime.end(), '.', '_');
  return Runtime;
}

std::optional<StringRef> textOf(const Value *V) {
  const auto *Global = dyn_cast<llvm::GlobalVariable>(V);
  if (!Global || !Global->hasInitializer() || !Global->getValueType()->isArrayTy() ||
      !Global->getValueType()->getArrayElementType()->isIntegerTy(8))
    return std::nullopt;
  const auto *Bytes = dyn_cast<llvm::ConstantDataArray>(Global->getInitializer());
  return Bytes ? Bytes->getAsString().drop_back() : "";
}

StringRef selectorOf(const llvm::CallBase &Call) {
  if (!StringRef(calleeOf(Call)).starts_with("objc_msgSend"))
    return {};
  // It is the third argument if the first is where a struct is returned.
  unsigned Index = 1 + Call.hasStructRetAttr();
  const auto *Load =
      Index < Call.arg_size() ? dyn_cast<llvm::LoadInst>(Call.getArgOperand(Index)) : nullptr;
  const auto *Reference = Load ? dyn_cast<llvm::GlobalVariable>(Load->getOperand(0)) : nullptr;
  if (!Reference || !Reference->hasInitializer())
    return {};
  return textOf(Reference->getInitializer()).value_or("");
}

std::string blockFieldFlags(StringRef Number) {
  static const llvm::StringMap<const char *> Known{
      {"3", "BLOCK_FIELD_IS_OBJECT"},
      {"7", "BLOCK_FIELD_IS_BLOCK"},
      {"8", "BLOCK_FIELD_IS_BYREF"},
      {"131", "BLOCK_FIELD_IS_OBJECT | BLOCK_BYREF_CALLER"},
      {"135", "BLOCK_FIELD_IS_BLOCK | BLOCK_BYREF_CALLER"}};
  return Number.str() + (Known.count(Number) ? std::string(" /*") + Known.at(Number) + "*/" : "");
}

static std::optional<uint64_t> offsetOf(const llvm::GetElementPtrInst &Step) {
  llvm::APInt Offset(64, 0);
  if (!Step.accumulateConstantOffset(Step.getModule()->getDataLayout(), Offset))
    return std::nullopt;
  return Offset.getZExtValue();
}

std::map<uint64_t, const Value *> initialFields(const Value *Struct) {
  std::map<uint64_t, const Value *> Fields;
  if (const auto *Global = llvm::dyn_cast_or_null<llvm::GlobalVariable>(Struct)) {
    const auto *Record = Global->hasInitializer()
                             ? dyn_cast<llvm::ConstantStruct>(Global->getInitializer())
                             : nullptr;
    for (unsigned I = 0; Record && I < Record->getNumOperands(); I++)
      Fields[Global->getParent()
                 ->getDataLayout()
                 .getStructLayout(Record->getType())
                 ->getElementOffset(I)] = Record->getOperand(I);
  } else if (Struct) {
    // A value's users are listed newest first, so the first store is the last to be seen.
    for (const llvm::User *User : Struct->users())
      if (const auto *Step = dyn_cast<llvm::GetElementPtrInst>(User); Step && offsetOf(*Step))
        for (const llvm::User *Use : Step->users())
          if (llvm::getLoadStorePointerOperand(Use) == Step && isa<llvm::StoreInst>(Use))
            Fields[offsetOf(*Step).value_or(0)] = Use->getOperand(0);
  }
  return Fields;
}

Operands::Operands(const llvm::Function *F) {
  if (!F)
    return;
  for (const llvm::Instruction &I : llvm::instructions(F))
    for (const llvm::DbgVariableRecord &Record : llvm::filterDbgVars(I.getDbgRecordRange())) {
      const auto *Storage = llvm::dyn_cast_or_null<llvm::AllocaInst>(Record.getAddress());
      StringRef Name = Record.getVariable()->getName();
      // A block's captures are all declared on the variable that points to the block.
      if (!Storage || Name.empty() || Storage->getName() == "block.addr")
        continue;
      name(Storage, "&" + Name.str());
      Variables.insert({{Name, Record.getVariable()->getLine()}, Storage});
    }
}

const llvm::AllocaInst *Operands::takeVariable(StringRef Name, unsigned Line) {
  auto [First, End] = Variables.equal_range({Name, Line});
  return First == End ? nullptr : Variables.extract(First).mapped();
}

std::string dereference(const std::string &Address) {
  return Address[0] == '&' ? Address.substr(1) : "*" + Address;
}

static std::string fieldOf(const std::string &Address, StringRef Field) {
  if (Address[0] == '*')
    return "&(" + Address + ")->" + Field.str();
  return (Address[0] == '&' ? Address + "." : "&" + Address + "->") + Field.str();
}

Operands::Place Operands::traceLoad(const llvm::LoadInst &Load) const {
  const Value *Address = Load.getPointerOperand();
  if (Address->getName().starts_with("OBJC_CLASSLIST_REFERENCES_"))
    return trace(cast<llvm::GlobalVariable>(Address)->getInitializer());
  // Clang keeps an argument or a temporary in a slot of its own making, which the source lacks.
  if (isa<llvm::AllocaInst>(Address) && !isNamed(Address) &&
      (Address->getName().contains(".addr") || Address->getName().starts_with("cond-cleanup")))
    for (const llvm::User *User : Address->users())
      if (isa<llvm::StoreInst>(User) && !isa<llvm::Constant, llvm::LoadInst>(User->getOperand(0)) &&
          User->getOperand(1) == Address)
        return trace(User->getOperand(0));
  Place Slot = trace(Address);
  std::string Text = dereference(Slot.Text);
  return {Text, Slot.Pointee ? Slot.Pointee : Ivars.lookup(Text)};
}

Operands::Place Operands::traceField(const llvm::GetElementPtrInst &Step) const {
  Place Base = trace(Step.getPointerOperand());
  if (std::optional<uint64_t> Offset = offsetOf(Step)) {
    if (Base.Of)
      if (auto Found = Base.Of->Fields.find(*Offset); Found != Base.Of->Fields.end())
        return {fieldOf(Base.Text, Found->second.Name), nullptr, Found->second.Pointee};
    // Clang names the step to a struct's field after the field.
    if (Step.getSourceElementType()->isStructTy() && Step.hasName() &&
        !Step.getName().contains('.'))
      return {fieldOf(Base.Text, Step.getName().rtrim("0123456789"))};
    return {*Offset ? "((char *)" + Base.Text + " + " + std::to_string(*Offset) + ")" : Base.Text};
  }
  std::string Index = describe(Step.getOperand(Step.getNumOperands() - 1));
  if (StringRef(Index).starts_with("OBJC_IVAR_$_"))
    return {fieldOf(Base.Text, StringRef(Index).split('.').second)};
  return {"&" + (Base.Text[0] == '&' ? Base.Text.substr(1) : Base.Text) + "[" + Index + "]"};
}

static std::string describeConstant(const llvm::Constant &C) {
  if (const auto *Integer = dyn_cast<llvm::ConstantInt>(&C))
    return std::to_string(Integer->getSExtValue());
  if (C.isNullValue())
    return "nil";
  if (C.getName().starts_with("_unnamed_cfstring_")) {
    std::optional<StringRef> Text = textOf(initialFields(&C)[16]);
    return Text ? "CFSTR(" + quoted(*Text) + ")" : "literal";
  }
  if (!C.hasName())
    return "constant";
  // A static local's symbol starts with its function's.
  StringRef Name = C.getName();
  return "&" + (Name.starts_with("OBJC_") ? Name : Name.substr(Name.rfind('.') + 1)).str();
}

Operands::Place Operands::trace(const Value *V) const {
  if (auto Found = Named.find(V); Found != Named.end())
    return Found->second;
  if (V->getName().starts_with("arraydestroy"))
    return {"&each_element"};
  if (const auto *Load = dyn_cast<llvm::LoadInst>(V))
    return traceLoad(*Load);
  if (const auto *Step = dyn_cast<llvm::GetElementPtrInst>(V))
    return traceField(*Step);
  if (const auto *Cast = dyn_cast<llvm::CastInst>(V))
    return trace(Cast->getOperand(0));
  if (const auto *Constant = dyn_cast<llvm::Constant>(V))
    return {describeConstant(*Constant)};

  StringRef Name = V->getName();
  if (isa<llvm::Argument>(V))
    return {Name.empty() ? "argument" : Name.str(), Ivars.lookup(Name)};
  if (isa<llvm::AllocaInst>(V))
    return {Name == "retval"               ? "&result"
            : Name.starts_with("icr.temp") ? "&writeback"
                                           : "&temporary"};

  if (const auto *Call = dyn_cast<llvm::CallBase>(V); Call && calleeOf(*Call) == "objc_begin_catch")
    return {"exception"};
  // ARC's functions return their argument.
  if (const auto *Call = dyn_cast<llvm::CallBase>(V))
    if (Call->getCalledOperand()->getName().starts_with("llvm.objc.") && Call->arg_size() == 1 &&
        !StringRef(calleeOf(*Call)).contains("Weak"))
      return trace(Call->getArgOperand(0));
  return {"temporary"};
}

} // namespace orchard
