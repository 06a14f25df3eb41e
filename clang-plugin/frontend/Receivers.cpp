#include "frontend/Receivers.h"

#include "frontend/Walk.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Mangle.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace orchard {

namespace {
/// A class that would synthesize an accessor, what that would do, and for which property.
using Synthesizer = std::tuple<const ObjCInterfaceDecl *, Access, const ObjCPropertyDecl *>;
using SendCounts = llvm::MapVector<Selector, llvm::MapVector<Synthesizer, unsigned>>;

struct Census {
  SendCounts InFile;
  llvm::MapVector<const Decl *, SendCounts> ByFunction;
};
} // namespace

static bool isInSystemHeader(const Decl *D) {
  return D->getASTContext().getSourceManager().isInSystemHeader(D->getLocation());
}

// Going by the declaration alone, and only if it is something that another file could inline.
static std::optional<Access> probableAccess(const ObjCMethodDecl &Accessor) {
  const ObjCPropertyDecl *Property = Accessor.findPropertyDecl();
  if (!Property)
    return std::nullopt;
  bool IsGetter = Accessor.param_size() == 0;
  ObjCPropertyDecl::SetterKind Kind = Property->getSetterKind();
  if (Kind == ObjCPropertyDecl::Weak)
    return IsGetter ? std::optional(Access::LoadWeakRetained) : std::nullopt;
  if (Kind == ObjCPropertyDecl::Assign)
    return Property->isAtomic() ? Access::Unordered : Access::Plain;
  if (Property->isAtomic())
    return std::nullopt;
  if (IsGetter)
    return Access::Plain;
  if (Kind == ObjCPropertyDecl::Retain && Accessor.getLangOpts().ObjCAutoRefCount)
    return Access::StoreStrong;
  return std::nullopt;
}

// There is none if the class is probably in another image, or is seen to have a method of its own.
static std::optional<Synthesizer> synthesizerOf(const ObjCMessageExpr &Send) {
  const ObjCMethodDecl *Method = Send.getMethodDecl();
  if (!Method || !Method->isPropertyAccessor() || !Send.isInstanceMessage())
    return std::nullopt;
  const ObjCInterfaceDecl *Class = isa<ObjCProtocolDecl>(Method->getDeclContext())
                                       ? Send.getReceiverInterface()
                                       : Method->getClassInterface();
  std::optional<Access> How = probableAccess(*Method);
  if (!Class || !How || isInSystemHeader(Class))
    return std::nullopt;
  if (const ObjCImplDecl *Impl = Class->getImplementation())
    if (const ObjCMethodDecl *Own = Impl->getInstanceMethod(Send.getSelector());
        Own && !Own->isSynthesizedAccessorStub())
      return std::nullopt;
  return Synthesizer{Class->getCanonicalDecl(), *How, Method->findPropertyDecl()};
}

static void countSends(const Decl *D, Census &Counts) {
  if (isa<FunctionDecl, ObjCMethodDecl>(D)) {
    if (!isInSystemHeader(D))
      forEachSend(D->getBody(), [&](const ObjCMessageExpr &Send) {
        if (std::optional<Synthesizer> Found = synthesizerOf(Send)) {
          ++Counts.InFile[Send.getSelector()][*Found];
          ++Counts.ByFunction[D][Send.getSelector()][*Found];
        }
      });
  } else if (isa<ObjCImplDecl, LinkageSpecDecl, NamespaceDecl, CXXRecordDecl>(D) &&
             !isInSystemHeader(D)) {
    for (const Decl *Inner : cast<DeclContext>(D)->decls())
      countSends(Inner, Counts);
  }
}

static ReceiverGuess commonest(const llvm::MapVector<Synthesizer, unsigned> &Counts) {
  auto [Class, How, Property] = llvm::max_element(Counts, llvm::less_second())->first;
  return {Class->getObjCRuntimeNameAsString().str(), How, Property->isReadOnly()};
}

// A template has no symbol, and a C++ constructor or destructor has several.
static bool hasOneSymbol(const Decl *Function) {
  return !Function->isTemplated() && !isa<CXXConstructorDecl, CXXDestructorDecl>(Function);
}

ProbableReceivers guessReceivers(ArrayRef<const Decl *> TopLevel) {
  Census Counts;
  for (const Decl *D : TopLevel)
    countSends(D, Counts);
  ProbableReceivers Guesses;
  for (const auto &[Name, Classes] : Counts.InFile)
    Guesses.InFile[Name.getAsString()] = commonest(Classes);

  // Two classes often have a property of the same name, but one function seldom uses both.
  for (const auto &[Function, Sends] : Counts.ByFunction) {
    ReceiverGuesses Differing;
    for (const auto &[Name, Classes] : Sends)
      if (ReceiverGuess Guess = commonest(Classes);
          Guess.Class != Guesses.InFile[Name.getAsString()].Class)
        Differing[Name.getAsString()] = Guess;
    if (!Differing.empty() && hasOneSymbol(Function))
      Guesses.ByFunction[ASTNameGenerator(Function->getASTContext()).getName(Function)] =
          std::move(Differing);
  }
  return Guesses;
}

} // namespace orchard
