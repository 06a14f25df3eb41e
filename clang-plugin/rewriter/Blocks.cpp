// A block is a struct with a function, a descriptor and a copy of each variable that it uses. A
// __block variable moves into a struct of its own, which the blocks point to. The order of the
// fields, the flags and the helpers are all read from the IR.
#include "rewriter/Body.h"

#include "llvm/IR/DebugInfoMetadata.h"

using namespace clang;

namespace orchard {

// Offsets in a block, in its descriptor, and in a __block variable's struct.
enum : uint8_t { BlockIsa = 0, BlockFlags = 8, BlockDescriptor = 24, BlockHeaderSize = 32 };
enum : uint8_t { DescriptorSize = 8, DescriptorCopy = 16, DescriptorDispose = 24 };
enum : uint8_t { ByrefForwarding = 8, ByrefFlags = 16, ByrefCopy = 24, ByrefDispose = 32 };

struct Body::Block {
  const BlockDecl *Decl;
  std::string Prefix, Suffix;
  const llvm::Function *Invoke;
  QualType Result;
  std::string Signature;
  const llvm::Value *Storage = nullptr; ///< a local or a constant
  std::map<uint64_t, const llvm::Value *> Fields = {};
  std::vector<const VarDecl *> Captures = {}; ///< in the order of their offsets; null is `this`
  Shape *Layout = nullptr;

  std::string name(StringRef Part) const { return Prefix + Part.str() + Suffix; }
  const llvm::Value *field(uint64_t Offset) const {
    return Fields.count(Offset) ? Fields.at(Offset) : nullptr;
  }
};

static uint64_t integerIn(const llvm::Value *Field) {
  const auto *Integer = dyn_cast_or_null<llvm::ConstantInt>(Field);
  return Integer ? Integer->getZExtValue() : 0;
}

static std::string flagNames(uint64_t Flags, bool IsByref) {
  static const std::pair<unsigned, const char *> OfBlocks[] = {
      {23, "BLOCK_IS_NOESCAPE"},        {25, "BLOCK_HAS_COPY_DISPOSE"}, {26, "BLOCK_HAS_CTOR"},
      {28, "BLOCK_IS_GLOBAL"},          {29, "BLOCK_USE_STRET"},        {30, "BLOCK_HAS_SIGNATURE"},
      {31, "BLOCK_HAS_EXTENDED_LAYOUT"}};
  static const char *const ByrefLayouts[] = {"EXTENDED", "NON_OBJECT", "STRONG", "WEAK",
                                             "UNRETAINED"};
  std::vector<std::string> Set;
  if (IsByref) {
    if (Flags >> 25 & 1)
      Set.emplace_back("BLOCK_BYREF_HAS_COPY_DISPOSE");
    if (uint64_t Layout = Flags >> 28; Layout && Layout <= std::size(ByrefLayouts))
      Set.push_back(std::string("BLOCK_BYREF_LAYOUT_") + ByrefLayouts[Layout - 1]);
  } else {
    for (auto [Bit, Name] : OfBlocks)
      if (Flags >> Bit & 1)
        Set.emplace_back(Name);
  }
  return Set.empty() ? "0" : llvm::join(Set, " | ");
}

/// The struct that points to a block's function.
static const llvm::Value *storageOf(const llvm::Function &Invoke) {
  for (const llvm::User *User : Invoke.users()) {
    if (const auto *Store = dyn_cast<llvm::StoreInst>(User))
      return Store->getPointerOperand()->stripInBoundsOffsets();
    if (isa<llvm::ConstantStruct>(User) && !User->user_empty())
      return *User->user_begin();
  }
  return nullptr;
}

/// Debug information describes the struct, as the type of the function's first parameter.
static std::map<uint64_t, StringRef> capturedNames(const llvm::Function *Invoke) {
  std::map<uint64_t, StringRef> Offsets;
  if (!Invoke || !Invoke->getSubprogram())
    return Offsets;
  const llvm::DIDerivedType *Pointer = nullptr;
  for (const llvm::BasicBlock &Part : *Invoke)
    for (const llvm::Instruction &I : Part)
      for (const llvm::DbgVariableRecord &Record : llvm::filterDbgVars(I.getDbgRecordRange()))
        if (Record.getVariable()->getArg() == 1)
          Pointer = dyn_cast<llvm::DIDerivedType>(Record.getVariable()->getType());
  if (const auto *Struct =
          dyn_cast_or_null<llvm::DICompositeType>(Pointer ? Pointer->getBaseType() : nullptr))
    for (const llvm::DINode *Node : Struct->getElements())
      if (const auto *Field = cast<llvm::DIType>(Node);
          Field->getOffsetInBits() / 8 >= BlockHeaderSize)
        Offsets[Field->getOffsetInBits() / 8] = Field->getName();
  return Offsets;
}

void Body::hoistHelper(const llvm::Value *Helper, const std::string &Name,
                       const std::string &Struct, const Shape &Layout, SourceRange Source) {
  const auto *Function = cast<llvm::Function>(Helper);
  Operands Parameters(Function);
  std::vector<std::string> Declared;
  for (const llvm::Argument &Parameter : Function->args()) {
    std::string Role = Parameter.getArgNo() + 1 < Function->arg_size() ? "dst" : "src";
    Parameters.name(&Parameter, Role, &Layout);
    Declared.push_back((Struct + Twine(" *") + Role).str());
  }
  File.addHelper(File.Hoisted, Function, "static void " + callTo(Name, Declared), Source,
                 Parameters);
}

void Body::hoistBlock(const Block &Literal) {
  const BlockDecl *D = Literal.Decl;
  std::string Struct = "struct " + Literal.name("impl");
  SourceRange Source = D->getCaretLocation();

  // The function is printed first, so that the blocks inside it are hoisted above this one.
  Body Inner(File, Literal.Invoke, Stem, Method);
  Inner.Within = D;
  if (Literal.Invoke)
    Inner.Names.name(Literal.Invoke->getArg(Literal.Invoke->hasStructRetAttr()), "__cself",
                     Literal.Layout);
  Lines Function = Inner.printFunction(
      "static " +
          declare(Context, Literal.Result,
                  Literal.name("func") + File.declareParameters(D->parameters(), D->isVariadic(),
                                                                {Struct + " *__cself"})),
      D, 0);

  Lines &Out = File.Hoisted;
  addBlankLine(Out);
  Out.push_back({Struct + " {", Source});
  Out.push_back({"struct __block_impl impl;", Source, 1});
  Out.push_back({"struct " + Literal.name("desc") + " *Desc;", Source, 1});
  for (const VarDecl *Variable : Literal.Captures) {
    if (!Variable) {
      Out.push_back({"void *this;", Source, 1});
      continue;
    }
    std::string Name = Variable->getNameAsString();
    QualType Type = Variable->getType();
    if (Variable->isEscapingByref())
      Out.push_back({File.Byrefs[Variable].Struct + " *" + Name + ";", Source, 1, "by ref"});
    else if (Variable->isNonEscapingByref())
      Out.push_back({declare(Context, Context.getPointerType(Type), Name) + ";", Source, 1,
                     "by address, as the block cannot escape"});
    else
      Out.push_back(
          {declare(Context, Type, Name) + ";", Source, 1,
           Type.getObjCLifetime() == Qualifiers::OCL_Strong ? "by copy, __strong" : "by copy"});
  }
  Out.push_back({"};", Source});
  addBlankLine(Out);
  llvm::append_range(Out, Function);

  auto Descriptor = initialFields(Literal.field(BlockDescriptor));
  bool HasHelpers = llvm::isa_and_nonnull<llvm::Function>(Descriptor[DescriptorCopy]);
  if (HasHelpers) {
    hoistHelper(Descriptor[DescriptorCopy], Literal.name("copy"), Struct, *Literal.Layout, Source);
    hoistHelper(Descriptor[DescriptorDispose], Literal.name("dispose"), Struct, *Literal.Layout,
                Source);
  }
  addBlankLine(Out);
  Out.push_back({"static struct " + Literal.name("desc") + " {", Source});
  Out.push_back({"size_t reserved, Block_size;", Source, 1});
  if (HasHelpers) {
    Out.push_back({"void (*copy)(" + Struct + " *, " + Struct + " *);", Source, 1});
    Out.push_back({"void (*dispose)(" + Struct + " *);", Source, 1});
  }
  Out.push_back({"const char *signature;", Source, 1});
  Out.push_back({"} " + Literal.name("desc") + "_DATA = {", Source});
  Out.push_back({".Block_size = sizeof(" + Struct + "),", Source, 1});
  if (uint64_t Size = integerIn(Descriptor[DescriptorSize]))
    Out.back().Note = std::to_string(Size);
  if (HasHelpers) {
    Out.push_back({".copy = " + Literal.name("copy") + ",", Source, 1});
    Out.push_back({".dispose = " + Literal.name("dispose") + ",", Source, 1});
  }
  Out.push_back({".signature = " + quoted(Literal.Signature) + ",", Source, 1});
  Out.push_back({"};", Source});
}

Body::Printed Body::block(const BlockExpr *E) {
  const BlockDecl *D = E->getBlockDecl();
  Block Literal{D,
                "__" + Stem + "_block_",
                "_" + std::to_string(File.nextNumber(Stem)),
                File.takeFunction(D),
                E->getFunctionType()->getReturnType(),
                D->isDependentContext() ? "" : Context.getObjCEncodingForBlock(E)};
  Literal.Storage = Literal.Invoke ? storageOf(*Literal.Invoke) : nullptr;
  Literal.Fields = initialFields(Literal.Storage);
  Literal.Layout = &Shapes.emplace_back();

  // A constant is no field of the block, though the AST calls it a capture.
  llvm::StringMap<const VarDecl *> ByName;
  for (const BlockDecl::Capture &Capture : D->captures()) {
    ByName[Capture.getVariable()->getName()] = Capture.getVariable();
    if (!Literal.Invoke)
      Literal.Captures.push_back(Capture.getVariable());
  }
  if (!Literal.Invoke && D->capturesCXXThis())
    Literal.Captures.push_back(nullptr);
  std::vector<const llvm::Value *> Stored;
  for (auto [Offset, Name] : capturedNames(Literal.Invoke)) {
    const VarDecl *Variable = ByName.lookup(Name);
    const Shape *Pointee =
        Variable && Variable->isEscapingByref() ? &File.Byrefs[Variable].Layout : nullptr;
    Literal.Layout->Fields[Offset] = {Name.str(), Pointee};
    Literal.Captures.push_back(Variable);
    Stored.push_back(Literal.field(Offset));
  }
  Stored.resize(Literal.Captures.size());
  hoistBlock(Literal);

  std::string Name = Literal.Prefix + Literal.Suffix.substr(1);
  bool IsStatic = Literal.Captures.empty() && !D->isDependentContext();
  StringRef Isa = Literal.field(BlockIsa) ? Literal.field(BlockIsa)->getName()
                  : IsStatic              ? "_NSConcreteGlobalBlock"
                                          : "_NSConcreteStackBlock";
  if (Literal.Storage)
    Names.name(Literal.Storage, "&" + Name, Literal.Layout);
  bool HadARC = std::exchange(HasARC, false);
  auto Add = [&, OuterDepth = IsStatic ? 0 : Depth](const std::string &Text, unsigned Indent) {
    Line Next{Text, Focus, OuterDepth + Indent};
    Next.HasARC = std::exchange(HasARC, false);
    if (IsStatic)
      File.Hoisted.push_back(std::move(Next));
    else
      Steps.push_back({std::move(Next)});
  };
  if (IsStatic)
    addBlankLine(File.Hoisted);
  Add((IsStatic ? "static struct " : "struct ") + Literal.name("impl") + " " + Name + " = {", 0);
  Add(".impl.isa = &" + Isa.str() + ",", 1);
  if (Literal.Storage)
    Add(".impl.Flags = " + flagNames(integerIn(Literal.field(BlockFlags)), false) + ",", 1);
  Add(".impl.FuncPtr = " + Literal.name("func") + ",", 1);
  Add(".Desc = &" + Literal.name("desc") + "_DATA,", 1);
  for (auto [Variable, Value] : llvm::zip(Literal.Captures, Stored)) {
    std::string Field = Variable ? Variable->getNameAsString() : "this";
    std::string Text = Variable ? reference(Variable, /*FollowsForwarding=*/false) : Field;
    if (Variable && (Variable->isEscapingByref() || Variable->isNonEscapingByref()) &&
        Text == Field)
      Text.insert(0, "&");
    else if (Variable && !Variable->isEscapingByref() && Literal.Storage &&
             Variable->getType().getObjCLifetime() == Qualifiers::OCL_Weak)
      continue;
    if (const Call *Retain = claim(find([&, Value = Value](const Call &C) {
          return C.Instruction == Value && C.managesMemory();
        })))
      Text = callTo(Retain->Callee, Text);
    Add(("." + Twine(Field) + " = " + Text + ",").str(), 1);
  }
  Add("};", 0);
  while (const Call *Copy = claim(find([&](const Call &C) {
           return C.Callee == "objc_copyWeak" &&
                  C.operand()->stripInBoundsOffsets() == Literal.Storage;
         })))
    Add(callTo(Copy->Callee, {Names.describe(Copy->operand()),
                              Names.describe(Copy->Instruction->getArgOperand(1))}) +
            ";",
        0);
  HasARC = HadARC;
  return wrapInARC({"&" + Name, Literal.Storage});
}

void Body::byrefVariable(const VarDecl *Variable) {
  std::string Name = Variable->getNameAsString();
  std::string Suffix = Name + "_" + std::to_string(File.nextNumber("byref " + Name));
  Byref &Box = File.Byrefs[Variable];
  Box.Struct = "struct __Block_byref_" + Suffix;
  const llvm::AllocaInst *Storage =
      Names.takeVariable(Name, File.positionAt(Variable->getLocation()).first);
  auto Fields = initialFields(Storage);
  Box.Layout.Fields[ByrefForwarding] = {"__forwarding", &Box.Layout};
  if (Storage) {
    auto *Type = cast<llvm::StructType>(Storage->getAllocatedType());
    Box.Layout.Fields[File.M.getDataLayout().getStructLayout(Type)->getMemberOffsets().back()] = {
        Name};
    Names.name(Storage, "&" + Name, &Box.Layout);
  }
  uint64_t Flags = integerIn(Fields[ByrefFlags]);
  bool HasHelpers = Flags >> 25 & 1;
  std::string Copy = "__Block_byref_id_object_copy_" + Suffix;
  std::string Dispose = "__Block_byref_id_object_dispose_" + Suffix;

  Lines &Out = File.Hoisted;
  addBlankLine(Out);
  Out.push_back({Box.Struct + " {", Focus});
  Out.push_back({"void *__isa;", Focus, 1});
  Out.push_back({Box.Struct + " *__forwarding;", Focus, 1, "itself, or its copy on the heap"});
  Out.push_back({"int __flags;", Focus, 1});
  Out.push_back({"int __size;", Focus, 1});
  if (HasHelpers) {
    Out.push_back({"void (*__Block_byref_id_object_copy)(void *, void *);", Focus, 1});
    Out.push_back({"void (*__Block_byref_id_object_dispose)(void *);", Focus, 1});
  }
  bool HasLayout = Flags >> 28 == 1;
  if (HasLayout)
    Out.push_back({"const char *__layout;", Focus, 1});
  Out.push_back({declare(Context, Variable->getType(), Name) + ";", Focus, 1});
  Out.push_back({"};", Focus});
  if (HasHelpers) {
    hoistHelper(Fields[ByrefCopy], Copy, Box.Struct, Box.Layout, Focus);
    hoistHelper(Fields[ByrefDispose], Dispose, Box.Struct, Box.Layout, Focus);
  }

  const Expr *Initializer = Variable->getInit();
  if (isa_and_nonnull<ImplicitValueInitExpr>(Initializer))
    Initializer = nullptr;
  Call *Weak = find([&](const Call &C) {
    return C.Callee == "objc_initWeak" && C.operand()->stripInBoundsOffsets() == Storage;
  });
  std::string Value = Initializer && !Weak ? retained(Initializer).Text : "";
  bool ValueHasARC = std::exchange(HasARC, false);
  add(Box.Struct + " " + Name + " = {", Role::Extra);
  Depth++;
  add(".__forwarding = &" + Name + ",", Role::Extra);
  add(".__flags = " + flagNames(Flags, true) + ",", Role::Extra);
  add(".__size = sizeof " + Name + ",", Role::Extra);
  if (HasHelpers) {
    add(".__Block_byref_id_object_copy = " + Copy + ",", Role::Extra);
    add(".__Block_byref_id_object_dispose = " + Dispose + ",", Role::Extra);
  }
  HasARC = ValueHasARC;
  if (!Value.empty())
    add("." + Name + " = " + Value + ",", Role::Extra);
  Depth--;
  add("};");
  if (Initializer && Weak) {
    Value = text(Initializer);
    add(callTo(claim(Weak)->Callee, {"&" + Name + "." + Name, Value}) + ";");
  }
}

} // namespace orchard
