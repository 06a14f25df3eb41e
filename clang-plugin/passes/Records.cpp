#include "passes/Records.h"

#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace orchard {

// Relative metadata has a section to itself. A Method is the address of a list entry, so two equal
// lists must not be merged into one. LLVM and the linker's --icf both leave a section alone if its
// name is a C identifier.
static constexpr StringLiteral RelativeSection = "orchard_const";

ConstantInt *int32(Module &M, uint32_t Value) {
  return ConstantInt::get(Type::getInt32Ty(M.getContext()), Value);
}

Constant *nullPointer(Module &M) {
  return ConstantPointerNull::get(PointerType::getUnqual(M.getContext()));
}

Constant *weakHiddenSymbol(Module &M, StringRef Name) {
  if (GlobalValue *Declared = M.getNamedValue(Name))
    return Declared;
  auto *Symbol = new GlobalVariable(M, Type::getInt8Ty(M.getContext()), /*isConstant=*/false,
                                    GlobalValue::ExternalWeakLinkage, nullptr, Name);
  Symbol->setVisibility(GlobalValue::HiddenVisibility);
  return Symbol;
}

Constant *addressIn(GlobalVariable *Global, uint64_t Offset) {
  LLVMContext &Context = Global->getContext();
  return ConstantExpr::getInBoundsGetElementPtr(
      Type::getInt8Ty(Context), Global, ConstantInt::get(Type::getInt64Ty(Context), Offset));
}

Constant *relativeOffset(GlobalVariable *Holder, uint64_t Offset, Constant *Target) {
  if (Target->isNullValue())
    return int32(*Holder->getParent(), 0);
  Type *Word = Type::getInt32Ty(Holder->getContext());
  return ConstantExpr::getSub(ConstantExpr::getPtrToInt(Target, Word),
                              ConstantExpr::getPtrToInt(addressIn(Holder, Offset), Word));
}

// The inverse of relativeOffset.
static Constant *relativeTarget(Constant *Offset) {
  if (Offset->isNullValue())
    return ConstantPointerNull::get(PointerType::getUnqual(Offset->getContext()));
  while (!Offset->getType()->isPointerTy())
    Offset = cast<ConstantExpr>(Offset)->getOperand(0);
  return Offset;
}

bool canBeRelative(const Record &Fields) {
  return all_of(Fields, [](Constant *Field) {
    if (isa<ConstantInt, ConstantPointerNull>(Field))
      return true;
    auto *Target = dyn_cast<GlobalValue>(Field->stripInBoundsConstantOffsets());
    return Target && Target->isDSOLocal() && !Target->isDeclaration();
  });
}

GlobalVariable *definitionOf(Value *Pointer) {
  auto *Global = dyn_cast_or_null<GlobalVariable>(Pointer);
  return Global && Global->hasInitializer() && !Global->isWeakForLinker() ? Global : nullptr;
}

Function *methodFunction(Module &M, StringRef Symbol) {
  // The first byte tells LLVM not to mangle the name.
  Function *Method = M.getFunction(("\01" + Symbol).str());
  return Method && !Method->isDeclaration() ? Method : nullptr;
}

void reportMissing(Module &M, const Twine &Symbol) {
  M.getContext().emitError("Orchard cannot find the '" + Symbol +
                           "' that clang should have emitted; does the program define that name?");
}

StringRef stringAt(Constant *Pointer) {
  auto *Global = dyn_cast<GlobalVariable>(Pointer->stripInBoundsConstantOffsets());
  if (!Global || !Global->hasInitializer())
    return "";
  Constant *Contents = Global->getInitializer();
  if (Global->getSection() == section::selectors)
    Contents = Contents->getAggregateElement(2U);
  auto *Bytes = dyn_cast<ConstantDataArray>(Contents);
  return Bytes && Bytes->isString() ? Bytes->getAsString().split('\0').first : "";
}

std::vector<GlobalVariable *> globalsIn(Module &M, StringRef Section) {
  std::vector<GlobalVariable *> Globals;
  for (GlobalVariable &Global : M.globals())
    if (Global.getSection() == Section && Global.hasInitializer())
      Globals.push_back(&Global);
  return Globals;
}

std::vector<GlobalVariable *> listedIn(Module &M, StringRef Section) {
  std::vector<GlobalVariable *> Listed;
  for (GlobalVariable *List : globalsIn(M, Section))
    for (Value *Entry : List->getInitializer()->operands())
      if (GlobalVariable *Global = definitionOf(Entry))
        Listed.push_back(Global);
  return Listed;
}

static Record readFields(Constant *Struct, const Shape &S) {
  Record Fields;
  for (auto [Index, Kind] : enumerate(S.Fields)) {
    Constant *Field = Struct->getAggregateElement(Index);
    bool IsRelative = Kind == 'p' && !Field->getType()->isPointerTy();
    Fields.push_back(IsRelative ? relativeTarget(Field) : Field);
  }
  return Fields;
}

Record readRecord(GlobalVariable *Global, const Shape &S) {
  return readFields(Global->getInitializer(), S);
}

static StructType *recordType(LLVMContext &Context, const Shape &S, Form F) {
  SmallVector<Type *, 10> Fields;
  for (char Kind : S.Fields) {
    if (Kind == 'p' && F == Form::Plain)
      Fields.push_back(PointerType::getUnqual(Context));
    else
      Fields.push_back(Type::getInt32Ty(Context));
  }
  // Linking modules can rename or drop clang's type.
  StructType *Named = StructType::getTypeByName(Context, S.TypeName);
  return Named && Named->elements().equals(Fields) ? Named : StructType::get(Context, Fields);
}

Constant *plainRecord(Module &M, const Record &Fields, const Shape &S) {
  return ConstantStruct::get(recordType(M.getContext(), S, Form::Plain), Fields);
}

static Constant *relativeRecord(StructType *Struct, Record Fields, GlobalVariable *Holder,
                                uint64_t Offset) {
  for (Constant *&Field : Fields) {
    if (Field->getType()->isPointerTy())
      Field = relativeOffset(Holder, Offset, Field);
    Offset += sizeof(relative_t);
  }
  return ConstantStruct::get(Struct, Fields);
}

GlobalVariable *classROOf(Value *Class) {
  GlobalVariable *Defined = definitionOf(Class);
  return Defined ? definitionOf(Defined->getInitializer()->getAggregateElement(field::Bits))
                 : nullptr;
}

static Form formByFlag(Constant *Pointer, uint32_t Flag) {
  Constant *Flags = cast<GlobalVariable>(Pointer)->getInitializer()->getAggregateElement(0U);
  return (cast<ConstantInt>(Flags)->getZExtValue() & Flag) ? Form::Relative : Form::Plain;
}

Form formOfClassRO(GlobalVariable *RO) { return formByFlag(RO, RO_RELATIVE); }

Form formOfList(Constant *List) { return formByFlag(List, LIST_RELATIVE); }

std::vector<Record> readList(Constant *List, const Shape &S) {
  std::vector<Record> Entries;
  if (GlobalVariable *Global = definitionOf(List))
    for (Value *Entry : Global->getInitializer()->getAggregateElement(2U)->operands())
      Entries.push_back(readFields(cast<Constant>(Entry), S));
  return Entries;
}

std::vector<Constant *> readProtocolList(Constant *List) {
  std::vector<Constant *> Protocols;
  if (GlobalVariable *Global = definitionOf(List))
    for (Value *Entry : Global->getInitializer()->getAggregateElement(1U)->operands())
      if (!isa<ConstantPointerNull>(Entry))
        Protocols.push_back(cast<Constant>(Entry));
  return Protocols;
}

void sortByHash(std::vector<Record> &Methods) {
  // The index keeps duplicates in their order, so that the same one wins.
  std::vector<std::pair<uint32_t, size_t>> Order;
  for (auto [Index, Entry] : enumerate(Methods)) {
    StringRef Name = stringAt(Entry[field::MethodName]);
    Order.emplace_back(selector_hash(Name.data(), Name.size()), Index);
  }
  sort(Order);
  std::vector<Record> Sorted;
  for (size_t Index : make_second_range(Order))
    Sorted.push_back(std::move(Methods[Index]));
  Methods = std::move(Sorted);
}

MetadataWriter::MetadataWriter(Module &M) : M(M) {
  SmallVector<GlobalValue *> Globals;
  if (GlobalVariable *Array = collectUsedGlobalVariables(M, Globals, /*CompilerUsed=*/true)) {
    auto *Contents = dyn_cast<ConstantArray>(Array->getInitializer());
    Array->eraseFromParent();
    if (Contents && Contents->use_empty())
      Contents->destroyConstant();
  }
  Used.insert(Globals.begin(), Globals.end());
}

MetadataWriter::~MetadataWriter() {
  Used.remove_if([this](GlobalValue *Global) { return Erased.contains(Global); });
  for (GlobalValue *Global : Erased) {
    Global->removeDeadConstantUsers();
    Global->eraseFromParent();
  }
  appendToCompilerUsed(M, Used.getArrayRef());
}

void MetadataWriter::erase(GlobalVariable *Global) {
  Global->setInitializer(nullptr);
  Erased.insert(Global);
}

void MetadataWriter::eraseIfUnused(GlobalVariable *Global) {
  Global->removeDeadConstantUsers();
  if (Global->use_empty())
    erase(Global);
}

void MetadataWriter::eraseUnusedNames() {
  for (GlobalVariable &Global : M.globals())
    if (Global.hasPrivateLinkage() && Global.getName().starts_with("OBJC_METH_VAR_NAME_"))
      eraseIfUnused(&Global);
}

GlobalVariable *MetadataWriter::replace(Constant *Old, const Twine &Name, Type *Contents, Form F) {
  GlobalVariable *Previous = definitionOf(Old);
  if (Previous && Previous->getValueType() == Contents)
    return Previous;

  auto *Global = new GlobalVariable(M, Contents, /*isConstant=*/F == Form::Relative,
                                    GlobalValue::PrivateLinkage, nullptr, Name);
  if (F == Form::Relative) {
    Global->setSection(RelativeSection);
    Global->setAlignment(Align(alignof(relative_t)));
  } else {
    Global->setAlignment(Align(sizeof(void *)));
    keep(Global);
  }
  if (Previous) {
    Global->takeName(Previous);
    erase(Previous);
    Previous->removeDeadConstantUsers();
    Previous->replaceAllUsesWith(Global);
  }
  return Global;
}

GlobalVariable *MetadataWriter::writePlain(Constant *Old, const Twine &Name, Constant *Contents) {
  GlobalVariable *Global = replace(Old, Name, Contents->getType(), Form::Plain);
  Global->setInitializer(Contents);
  return Global;
}

Constant *MetadataWriter::writeList(Constant *Old, const Twine &Name, ArrayRef<Record> Entries,
                                    const Shape &S, Form F) {
  if (Entries.empty())
    return nullPointer(M);
  StructType *EntryType = recordType(M.getContext(), S, F);
  ArrayType *EntriesType = ArrayType::get(EntryType, Entries.size());
  Type *Word = Type::getInt32Ty(M.getContext());
  StructType *ListType = StructType::get(Word, Word, EntriesType);
  GlobalVariable *List = replace(Old, Name, ListType, F);

  uint32_t EntrySize = M.getDataLayout().getTypeAllocSize(EntryType);
  SmallVector<Constant *> Written;
  for (const Record &Entry : Entries) {
    uint64_t Offset = sizeof(entsize_list_t) + (Written.size() * EntrySize);
    Written.push_back(F == Form::Plain ? ConstantStruct::get(EntryType, Entry)
                                       : relativeRecord(EntryType, Entry, List, Offset));
  }
  uint32_t Flags = F == Form::Relative ? LIST_RELATIVE : 0;
  List->setInitializer(
      ConstantStruct::get(ListType, {int32(M, EntrySize | Flags), int32(M, Entries.size()),
                                     ConstantArray::get(EntriesType, Written)}));
  return List;
}

Constant *MetadataWriter::writeProtocolList(Constant *Old, const Twine &Name,
                                            ArrayRef<Constant *> Protocols) {
  if (Protocols.empty())
    return nullPointer(M);
  SmallVector<Constant *> Entries(Protocols);
  Entries.push_back(nullPointer(M));
  Constant *Count = ConstantInt::get(Type::getInt64Ty(M.getContext()), Protocols.size());
  Constant *Array =
      ConstantArray::get(ArrayType::get(Entries.back()->getType(), Entries.size()), Entries);
  return writePlain(Old, Name, ConstantStruct::getAnon({Count, Array}));
}

void MetadataWriter::writeClassRO(GlobalVariable *Old, Record Fields, Form F) {
  if (F == Form::Plain) {
    writePlain(Old, "", plainRecord(M, Fields, ClassROShape));
    return;
  }
  Fields[field::Flags] =
      int32(M, cast<ConstantInt>(Fields[field::Flags])->getZExtValue() | RO_RELATIVE);
  StructType *Struct = recordType(M.getContext(), ClassROShape, F);
  GlobalVariable *RO = replace(Old, "", Struct, F);
  RO->setAlignment(Align(alignof(relative_class_ro_t)));
  RO->setInitializer(relativeRecord(Struct, Fields, RO, 0));
}

} // namespace orchard
