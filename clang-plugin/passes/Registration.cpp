// Makes an image known to the runtime. Clang fills the metadata sections but, on ELF, tells no one
// about them. So every Objective-C module gets the same COMDAT group, of which the linker keeps
// one:
//
//   locator ---------> image_record_t -> __start_ and __stop_ of each section
//   constructor -> orchard_image_init(&record)
//   note: the ABI version, for tools
//
// A second group tells the runtime which C++ library the image uses, if any:
//
//   constructor -> orchard_cxx_init(&record)
//   cxx_record_t -> __cxa_begin_catch and its kin, weakly
#include "passes/Passes.h"

#include "orchard/abi-cxx.h"
#include "passes/Records.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace orchard {

static void joinGroup(GlobalObject &Member, Comdat *Group) {
  Member.setLinkage(GlobalValue::LinkOnceODRLinkage);
  Member.setVisibility(GlobalValue::HiddenVisibility);
  Member.setComdat(Group);
}

static GlobalVariable *emitRecord(Module &M, Comdat *Group, ArrayRef<Constant *> Fields) {
  Constant *Contents = ConstantStruct::getAnon(Fields);
  auto *Global = new GlobalVariable(M, Contents->getType(), /*isConstant=*/true,
                                    GlobalValue::LinkOnceODRLinkage, Contents, Group->getName());
  Global->setAlignment(Align(alignof(void *)));
  joinGroup(*Global, Group);
  return Global;
}

static GlobalVariable *emitImageRecord(Module &M, Comdat *Group) {
  SmallVector<Constant *> Fields{int32(M, ORCHARD_ABI_VERSION)};
#define ADD_BOUNDS(Field, Section, Entry)                                                          \
  Fields.append(                                                                                   \
      {weakHiddenSymbol(M, "__start_" #Section), weakHiddenSymbol(M, "__stop_" #Section)});
  ORCHARD_IMAGE_SECTIONS(ADD_BOUNDS)
#undef ADD_BOUNDS
  return emitRecord(M, Group, Fields);
}

static GlobalVariable *emitNote(Module &M, Comdat *Group) {
  Constant *Contents = ConstantStruct::getAnon(
      {int32(M, sizeof IMAGE_NOTE_NAME), int32(M, sizeof(uint32_t)), int32(M, IMAGE_NOTE_VERSION),
       ConstantDataArray::getString(M.getContext(), IMAGE_NOTE_NAME),
       int32(M, ORCHARD_ABI_VERSION)});
  auto *Note =
      new GlobalVariable(M, Contents->getType(), /*isConstant=*/true,
                         GlobalValue::LinkOnceODRLinkage, Contents, Group->getName() + ".note");
  Note->setSection(IMAGE_NOTE_SECTION);
  Note->setAlignment(Align(alignof(image_note_t)));
  joinGroup(*Note, Group);
  return Note;
}

// Adds a function without arguments to the group, and points the builder at its body.
static Function *beginFunction(IRBuilder<> &B, Module &M, Comdat *Group, StringRef Name,
                               Type *Result) {
  Function *F = Function::createWithDefaultAttr(FunctionType::get(Result, /*isVarArg=*/false),
                                                GlobalValue::LinkOnceODRLinkage, /*AddrSpace=*/0,
                                                Group->getName() + "." + Name, &M);
  joinGroup(*F, Group);
  // The copies must be interchangeable, and coverage reports should not list them.
  F->addFnAttr(Attribute::NoProfile);
  F->addFnAttr(Attribute::NoSanitizeCoverage);
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", F));
  return F;
}

// An image_locator_t. It is one global, so that its two entries stay together in .init_array.
static GlobalVariable *emitLocator(Module &M, GlobalVariable *Image) {
  IRBuilder<> B(M.getContext());
  Comdat *Group = Image->getComdat();
  Function *Getter = beginFunction(B, M, Group, "record", B.getPtrTy());
  B.CreateRet(Image);

  Value *Marker = M.getOrInsertFunction("orchard_image_marker", B.getVoidTy()).getCallee();
  Constant *Contents = ConstantStruct::getAnon({cast<Constant>(Marker), Getter});
  auto *Locator =
      new GlobalVariable(M, Contents->getType(), /*isConstant=*/false,
                         GlobalValue::LinkOnceODRLinkage, Contents, Group->getName() + ".locator");
  Locator->setSection((".init_array." + Twine(IMAGE_INIT_PRIORITY)).str());
  Locator->setAlignment(Align(alignof(image_locator_t)));
  joinGroup(*Locator, Group);
  return Locator;
}

static void emitConstructor(Module &M, GlobalVariable *Argument, StringRef Callee, int Priority) {
  IRBuilder<> B(M.getContext());
  Function *Constructor = beginFunction(B, M, Argument->getComdat(), "constructor", B.getVoidTy());
  // It is called once, so a PLT entry would only add bytes.
  AttributeList Eager = AttributeList().addFnAttribute(M.getContext(), Attribute::NonLazyBind);
  B.CreateCall(M.getOrInsertFunction(Callee, Eager, B.getVoidTy(), B.getPtrTy()), Argument);
  B.CreateRetVoid();
  appendToGlobalCtors(M, Constructor, Priority, Argument);
}

// No code refers to these lists, so --gc-sections would drop them. On ELF, llvm.used sets
// SHF_GNU_RETAIN.
void retainLists(Module &M) {
  SmallVector<GlobalValue *> Lists;
  for (GlobalVariable &Global : M.globals())
    if (is_contained({section::classes, section::nonlazyClasses, section::categories,
                      section::nonlazyCategories, section::libraryCategories},
                     Global.getSection()))
      Lists.push_back(&Global);
  appendToUsed(M, Lists);
}

// As in Apple's two-level namespace, a library's references to its own class lead to that class
// and to its ivar offsets, even if an earlier image has a class of the same name.
static void bindClassesLocally(Module &M) {
  auto Bind = [](GlobalVariable *Symbol) {
    if (Symbol && !Symbol->isDSOLocal())
      Symbol->setVisibility(GlobalValue::ProtectedVisibility);
  };
  for (GlobalVariable *Class : listedIn(M, section::classes)) {
    Bind(Class);
    Bind(definitionOf(readRecord(Class, ClassShape)[field::Isa]));
  }
  for (GlobalVariable &Global : M.globals())
    if (Global.getName().starts_with("OBJC_IVAR_$_"))
      Bind(definitionOf(&Global));
}

void registerImage(Module &M) {
  std::string Name = ("orchard.image.v" + Twine(ORCHARD_ABI_VERSION)).str();
  if (M.getNamedValue(Name))
    return;

  GlobalVariable *Image = emitImageRecord(M, M.getOrInsertComdat(Name));
  emitConstructor(M, Image, "orchard_image_init", IMAGE_INIT_PRIORITY);
  bindClassesLocally(M);
  // Linkers keep .init_array unasked. With SHF_GNU_RETAIN, gold would make a second one.
  appendToCompilerUsed(M, {emitLocator(M, Image)});
  appendToUsed(M, {emitNote(M, Image->getComdat())});
  retainLists(M);
}

// A symbol that the module's own code uses stays a strong reference.
static Constant *weakReference(Module &M, StringRef Name) {
  GlobalValue *Symbol = M.getNamedValue(Name);
  Type *Nothing = Type::getVoidTy(M.getContext());
  if (!Symbol && Name.starts_with("_ZTI")) // a type_info, and the rest are functions
    Symbol = cast<GlobalValue>(M.getOrInsertGlobal(Name, PointerType::getUnqual(M.getContext())));
  if (!Symbol)
    Symbol = cast<GlobalValue>(M.getOrInsertFunction(Name, Nothing).getCallee());
  if (Symbol->isDeclaration() && Symbol->use_empty())
    Symbol->setLinkage(GlobalValue::ExternalWeakLinkage);
  return Symbol;
}

void registerCxxLibrary(Module &M) {
  std::string Name = ("orchard.cxx.v" + Twine(ORCHARD_ABI_VERSION)).str();
  if (M.getNamedValue(Name))
    return;
  SmallVector<Constant *> Fields;
#define ADD_REFERENCE(Field, Symbol) Fields.push_back(weakReference(M, Symbol));
  ORCHARD_CXX_SYMBOLS(ADD_REFERENCE)
#undef ADD_REFERENCE
  emitConstructor(M, emitRecord(M, M.getOrInsertComdat(Name), Fields), "orchard_cxx_init",
                  CXX_INIT_PRIORITY);
}

} // namespace orchard
