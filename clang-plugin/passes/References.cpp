// Takes indirections out of the way to classes and to the runtime's functions.
#include "passes/FastForm.h"

#include "passes/Records.h"
#include "llvm/IR/Instructions.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace orchard {

// Code reaches a class through a reference, which the runtime sets to Nil if a superclass is a
// missing weak import. Where that cannot happen, the code can use the class's address instead.
static bool cannotBeMissing(Constant *Class) {
  while (GlobalVariable *Defined = definitionOf(Class))
    Class = Defined->getInitializer()->getAggregateElement(field::Superclass);
  return Class->isNullValue() ||
         is_contained({"OBJC_CLASS_$_NSObject", "OBJC_METACLASS_$_NSObject"}, Class->getName());
}

void foldClassReferences(MetadataWriter &Writer) {
  for (StringRef Section : {section::classRefs, section::superRefs})
    for (GlobalVariable *Reference : globalsIn(Writer.M, Section)) {
      Constant *Class = Reference->getInitializer();
      // In a program that is not PIE, code that names another image's class would copy it.
      if (!definitionOf(Class) || !cannotBeMissing(Class))
        continue;
      for (User *U : make_early_inc_range(Reference->users())) {
        auto *Load = dyn_cast<LoadInst>(U);
        if (!Load || !Load->getType()->isPointerTy())
          continue;
        Load->replaceAllUsesWith(Class);
        Load->eraseFromParent();
      }
      Writer.eraseIfUnused(Reference);
    }
}

// These take over an autoreleased result if they are called straight after the method that returned
// it. The runtime tells that by the distance between the calls, so they must stay direct ones.
static bool takesReturnValue(StringRef Name) { return Name.ends_with("AutoreleasedReturnValue"); }

// LLVM loads an address from the GOT ahead of a loop, and keeps it in a callee-saved register. That
// saves nothing beside the cost of a throw, and gives the unwinder one more register to restore.
static bool handlesExceptions(StringRef Name) {
  return Name.ends_with("_catch") || Name.contains("throw");
}

// A call through the GOT is one jump fewer than a call of a PLT stub.
void callRuntimeThroughGOT(MetadataWriter &Writer) {
  Module &M = Writer.M;
  if (!Triple(M.getTargetTriple()).isX86())
    return;

  // ARC's intrinsics become calls only in the code generator, which reuses a declaration if it
  // finds one. There it also fuses a retain with the release or autorelease that follows.
  auto Declare = [&](const Twine &Name, FunctionType *Signature) {
    Writer.keep(cast<GlobalValue>(M.getOrInsertFunction(Name.str(), Signature).getCallee()));
  };
  Type *Pointer = PointerType::getUnqual(M.getContext());
  for (Function &F : M) {
    StringRef Name = F.getName();
    if (!Name.consume_front("llvm.objc.") || Name.contains('.') || takesReturnValue(Name) ||
        F.use_empty())
      continue;
    Declare("objc_" + Name, F.getFunctionType());
    if (Name == "retain") {
      Declare("objc_retainAutorelease", F.getFunctionType());
      Declare("objc_retainAutoreleaseReturnValue", F.getFunctionType());
      Declare("objc_storeStrong",
              FunctionType::get(Type::getVoidTy(M.getContext()), {Pointer, Pointer}, false));
    }
  }

  for (Function &F : M) {
    StringRef Name = F.getName();
    bool IsRuntime =
        any_of(ArrayRef<StringRef>{"objc_", "object_", "class_", "orchard_", "_Block_"},
               [&](StringRef Prefix) { return Name.starts_with(Prefix); });
    if (IsRuntime && F.isDeclaration() && !takesReturnValue(Name) && !handlesExceptions(Name))
      F.addFnAttr(Attribute::NonLazyBind);
  }
}

} // namespace orchard
