// A class is a struct for its instances, a function for each method, and records for the runtime.
#include "rewriter/Body.h"

#include "frontend/Layout.h"
#include "llvm/IR/InstIterator.h"

using namespace clang;

namespace orchard {

std::string functionName(StringRef Symbol) {
  Symbol.consume_front("\1");
  if (!Symbol.ends_with("]"))
    return Symbol.str();
  std::string Name = Symbol[0] == '-' ? "_I_" : "_C_";
  for (char C : Symbol.drop_front(2).drop_back())
    if (C != ')' && C != '.')
      Name += StringRef("( :").contains(C) ? '_' : C;
  return Name;
}

static const ObjCIvarDecl *firstIvarOf(const ObjCInterfaceDecl *Class) {
  return const_cast<ObjCInterfaceDecl *>(Class)->all_declared_ivar_begin();
}

const Shape *Unit::ivarsOf(const ObjCInterfaceDecl *Class) {
  auto [Entry, IsNew] = IvarShapes.try_emplace(Class);
  for (; IsNew && Class && Class->hasDefinition(); Class = Class->getSuperClass())
    for (const ObjCIvarDecl *Ivar = firstIvarOf(Class); Ivar; Ivar = Ivar->getNextIvar())
      Entry->second.Fields[bitOffsetOf(Ivar) / 8] = {Ivar->getNameAsString()};
  return &Entry->second;
}

void Unit::addInstanceStruct(Lines &Out, const ObjCInterfaceDecl *Class) {
  Class = Class->getDefinition();
  if (!Class || !Shown.insert(Class).second)
    return;
  const ObjCInterfaceDecl *Super = Class->getSuperClass();
  if (Super)
    addInstanceStruct(Out, Super);
  auto Place = [&](const Decl *D) {
    SourceLocation At = D->getLocation();
    return Sources.isInSystemHeader(Sources.getExpansionLoc(At)) ? SourceLocation() : At;
  };
  addBlankLine(Out);
  Out.push_back({"struct " + Class->getNameAsString() + "_IMPL {", Place(Class)});
  if (!Class->getImplementation() && Class->getName() != "NSObject")
    Out.back().Note = "as far as this file can see";
  if (Super)
    Out.push_back(
        {"struct " + Super->getNameAsString() + "_IMPL " + Super->getNameAsString() + "_IVARS;",
         Place(Class), 1});
  for (const ObjCIvarDecl *Ivar = firstIvarOf(Class); Ivar; Ivar = Ivar->getNextIvar())
    if (!Ivar->isUnnamedBitField())
      Out.push_back({declareField(Ivar) + ";", Place(Ivar), 1});
  Out.push_back({"};", Place(Class)});
}

std::string Unit::declareMethod(const ObjCImplDecl *Owner, const ObjCMethodDecl *Method) {
  std::vector<std::string> Hidden{Method->isClassMethod()
                                      ? "Class self"
                                      : Owner->getClassInterface()->getNameAsString() + " *self"};
  if (!Method->isDirectMethod())
    Hidden.emplace_back("SEL _cmd");
  return "static " +
         declare(Context, Method->getReturnType(),
                 functionName(symbolOf(Owner, Method)) +
                     declareParameters(Method->parameters(), Method->isVariadic(), Hidden));
}

/// How an accessor makes this call, given its ivar's offset and address and its new value.
static std::string accessorCall(const Call &Site, bool IsSetter, const std::string &Offset,
                                const std::string &Address, const std::string &Value) {
  StringRef Callee = Site.Callee;
  auto Flag = [&](unsigned Index) -> std::string {
    return cast<llvm::Constant>(Site.Instruction->getArgOperand(Index))->isNullValue() ? "NO"
                                                                                       : "YES";
  };
  if (Callee == "objc_getProperty")
    return callTo(Callee, {"self", "_cmd", Offset, "/*atomic*/ " + Flag(3)});
  if (Callee == "objc_setProperty")
    return callTo(Callee,
                  {"self", "_cmd", Offset, Value, "/*atomic*/ " + Flag(4), "/*copy*/ " + Flag(5)});
  if (Callee.starts_with("objc_setProperty_"))
    return callTo(Callee, {"self", "_cmd", Value, Offset});
  std::string To = IsSetter ? Address : "&" + Value, From = IsSetter ? "&" + Value : Address;
  if (Callee == "objc_copyStruct")
    return callTo(
        Callee, {To, From, "sizeof " + Value, "/*atomic*/ " + Flag(3), "/*hasStrong*/ " + Flag(4)});
  if (Callee == "objc_copyCppObjectAtomic")
    return callTo(Callee, {To, From, "copy_helper"});
  if (Callee == "objc_storeStrong" || Callee == "objc_storeWeak")
    return callTo(Callee, {Address, Value});
  return Callee.starts_with("objc_loadWeak") ? callTo(Callee, Address) : "";
}

void Unit::addAccessor(Lines &Out, const ObjCPropertyImplDecl *Property,
                       const ObjCMethodDecl *Method) {
  if (!Method || !Method->isSynthesizedAccessorStub())
    return;
  const auto *Owner = cast<ObjCImplDecl>(Property->getDeclContext());
  const llvm::Function *F = M.getFunction("\1" + symbolOf(Owner, Method));
  if (!F || !Shown.insert(F).second)
    return;
  const ObjCIvarDecl *Ivar = Property->getPropertyIvarDecl();
  bool IsSetter = Method->param_size() == 1;
  std::string Value = IsSetter ? Method->getParamDecl(0)->getNameAsString() : "result";
  std::string Offset = "OBJC_IVAR_$_" +
                       Ivar->getContainingInterface()->getObjCRuntimeNameAsString().str() + "$" +
                       Ivar->getNameAsString();
  std::string Address =
      "(" + declare(Context, Context.getPointerType(Ivar->getType().getUnqualifiedType())) +
      ")((char *)self + " + Offset + ")";
  std::string Slot = Ivar->isBitField() ? "self->" + Ivar->getNameAsString() : "*" + Address;

  // The @synthesize, if there is one.
  SourceRange Source = Property->getLocation().isValid()
                           ? Property->getLocation()
                           : Property->getPropertyDecl()->getSourceRange();
  addBlankLine(Out);
  size_t Start = Out.size();
  Out.push_back({declareMethod(Owner, Method) + " {", Source, 0, "synthesized"});
  Operands Names(F);
  Names.setIvars("self", ivarsOf(Owner->getClassInterface()));
  // A getter's calls nest, and a setter's follow one another.
  std::string Result = Slot, Store = Slot + " = " + Value;
  bool HasStored = false, HasARC = false;
  auto Add = [&](const std::string &Text) {
    Out.push_back({Text + ";", Source, 1});
    Out.back().HasARC = std::exchange(HasARC, false);
  };
  Calls Inside(F);
  for (const Call &Site : Inside.All) {
    std::string Text = accessorCall(Site, IsSetter, Offset, Address, Value);
    if (Text.empty() && !Site.mustBeShown())
      continue;
    HasARC |= Site.managesMemory() && Context.getLangOpts().ObjCAutoRefCount;
    if (!IsSetter && !Site.Instruction->getType()->isVoidTy()) {
      Result = Text.empty() ? callTo(Site.Callee, Result) : Text;
    } else if (!Text.empty()) {
      Add(Text);
      Result = Value;
      HasStored = true;
    } else if (Site.Callee == "objc_retainBlock") {
      Add(Value + " = " + callTo(Site.Callee, Value));
      Add("id old = " + Slot);
      Add(Store);
      HasStored = true;
    } else if (Site.Callee == "objc_release" && HasStored) {
      Add("objc_release(old)");
    } else {
      std::vector<std::string> Arguments;
      for (const llvm::Value *Argument : Site.Instruction->args())
        Arguments.push_back(Names.describe(Argument));
      Add(callTo(Site.Callee, Arguments));
    }
  }
  if (!IsSetter || !HasStored)
    Add(IsSetter ? Store : "return " + Result);
  if (llvm::any_of(llvm::instructions(F), [](const llvm::Instruction &I) { return I.isAtomic(); }))
    Out.back().Note = IsSetter ? "one atomic store" : "one atomic load";
  Out.push_back({"}", Source});
  for (Line &Each : llvm::drop_begin(Out, Start))
    Each.Function = symbolOf(Owner, Method);
}

void Unit::addImplementation(Lines &Out, const ObjCImplDecl *Owner) {
  const ObjCInterfaceDecl *Class = Owner->getClassInterface();
  bool IsCategory = isa<ObjCCategoryImplDecl>(Owner);
  if (!IsCategory)
    addInstanceStruct(Out, Class);
  for (const ObjCMethodDecl *Method : Owner->methods()) {
    if (!Method->hasBody())
      continue;
    std::string Symbol = symbolOf(Owner, Method);
    const llvm::Function *F = M.getFunction("\1" + Symbol);
    Shown.insert(F);
    // As in `__Shop__price__block_impl_0`.
    std::string Stem = Class->getNameAsString() + "__" + Method->getSelector().getAsString();
    std::replace(Stem.begin(), Stem.end(), ':', '_');
    Body Printer(*this, F, Stem, Method);
    addParagraph(Out, Method, Printer.printFunction(declareMethod(Owner, Method), Method, 0));
  }
  for (const ObjCPropertyImplDecl *Property : Owner->property_impls())
    if (Property->getPropertyIvarDecl()) {
      addAccessor(Out, Property, Property->getGetterMethodDecl());
      addAccessor(Out, Property, Property->getSetterMethodDecl());
    }

  SourceRange Source = Owner->getLocation();
  std::string Name = Class->getObjCRuntimeNameAsString().str();
  if (IsCategory)
    return addRecord(
        Out, M.getNamedGlobal("_OBJC_$_CATEGORY_" + Name + "_$_" + Owner->getNameAsString()),
        Source);
  for (const char *Selector : {" .cxx_construct]", " .cxx_destruct]"})
    if (const llvm::Function *F = M.getFunction("\1-[" + Class->getNameAsString() + Selector)) {
      Operands Names(F);
      Names.setIvars("self", ivarsOf(Class));
      addHelper(Out, F,
                "static void " + callTo(functionName(F->getName()),
                                        {Class->getNameAsString() + " *self", "SEL _cmd"}),
                Source, Names);
    }
  addRecord(Out, M.getNamedGlobal("OBJC_METACLASS_$_" + Name), Source);
  addRecord(Out, M.getNamedGlobal("OBJC_CLASS_$_" + Name), Source);
}

} // namespace orchard
