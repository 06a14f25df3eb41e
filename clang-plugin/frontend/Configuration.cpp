#include "frontend/Configuration.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

namespace orchard {

static bool checkRuntimeAndTarget(CompilerInstance &CI) {
  DiagnosticsEngine &Diags = CI.getDiagnostics();
  const ObjCRuntime &Runtime = CI.getLangOpts().ObjCRuntime;
  if (Runtime.getKind() != ObjCRuntime::MacOSX || Runtime.getVersion() < VersionTuple(10, 15)) {
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error, "Orchard cannot run code compiled for the Objective-C runtime "
                                  "'%0'; pass -fobjc-runtime=macosx-10.15"))
        << Runtime.getAsString();
    return false;
  }
  const llvm::Triple &Target = CI.getTarget().getTriple();
  if (!llvm::is_contained({llvm::Triple::x86_64, llvm::Triple::aarch64}, Target.getArch()) ||
      !Target.isOSBinFormatELF() || CI.getTarget().getPointerWidth(LangAS::Default) != 64) {
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error, "Orchard supports Linux on x86-64 and AArch64, but not '%0'"))
        << Target.str();
    return false;
  }
  return true;
}

static bool checkFlags(CompilerInstance &CI) {
  const LangOptions &Language = CI.getLangOpts();
  const CodeGenOptions &CodeGen = CI.getCodeGenOpts();
#if LLVM_VERSION_MAJOR >= 22
  const auto &Model = CodeGen;
  bool HasDirectThunks = CodeGen.ObjCDirectPreconditionThunk;
#else
  const auto &Model = Language;
  bool HasDirectThunks = false;
#endif
  using CFABI = LangOptions::CoreFoundationABI;
  const struct {
    bool IsOn;
    const char *Feature, *Flags;
  } Unsupported[] = {
      {Language.getGC() != LangOptions::NonGC, "garbage collection", "-fobjc-gc"},
      {Language.PackStruct != 0, "packing every struct and class, the system's included",
       "-fpack-struct"},
      {Language.ShortEnums != 0, "shrinking every enum, the system's included", "-fshort-enums"},
      {CodeGen.getObjCDispatchMethod() != CodeGenOptions::Legacy, "sends by message reference",
       "-fno-objc-legacy-dispatch or -fobjc-dispatch-method"},
      {Model.hasSjLjExceptions() || Model.hasSEHExceptions(), "this exception model",
       "-fsjlj-exceptions or -fseh-exceptions"},
      {Language.CFRuntime != CFABI::Unspecified && Language.CFRuntime != CFABI::Standalone &&
           Language.CFRuntime != CFABI::ObjectiveC,
       "Swift's layout of string literals", "-fcf-runtime-abi"},
      {Language.PointerAuthCalls != 0, "signed function pointers", "-fptrauth-calls"},
      {HasDirectThunks, "thunks for direct methods", "-fobjc-direct-precondition-thunk"},
  };

  DiagnosticsEngine &Diags = CI.getDiagnostics();
  bool IsSupported = true;
  for (const auto &[IsOn, Feature, Flags] : Unsupported) {
    if (!IsOn)
      continue;
    Diags.Report(
        Diags.getCustomDiagID(DiagnosticsEngine::Error, "Orchard does not support %0; remove %1"))
        << Feature << Flags;
    IsSupported = false;
  }
  return IsSupported;
}

bool checkConfiguration(CompilerInstance &CI) {
  return checkRuntimeAndTarget(CI) && checkFlags(CI);
}

static bool isDeclared(ASTContext &Context, StringRef Name) {
  return !Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name)).empty();
}

void checkStringFlags(ASTContext &Context) {
  DiagnosticsEngine &Diags = Context.getDiagnostics();
  const LangOptions &Language = Context.getLangOpts();
  StringRef Class = Language.ObjCConstantStringClass;
  bool NamesOwnClass = !Class.empty() && Class != "NSConstantString";

  if (!Language.NoConstantCFStrings) {
    // Clang sets one of these at the first literal.
    bool HasLiteral = !Context.getObjCConstantStringInterface().isNull() ||
                      !Context.getObjCNSStringType().isNull();
    if (NamesOwnClass && HasLiteral && isDeclared(Context, Class))
      Diags.Report(Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                         "-fconstant-string-class=%0 has no effect without "
                                         "-fno-constant-cfstrings; add that flag, or remove it"))
          << Class;
    return;
  }
  // At a literal, clang has looked this name up and failed, but has not said which flag is at
  // fault.
  bool WasLookedUp = Context.Idents.find("NSConstantString") != Context.Idents.end();
  if (!NamesOwnClass && Diags.hasErrorOccurred() && WasLookedUp &&
      Context.getObjCConstantStringInterface().isNull())
    Diags.Report(Diags.getCustomDiagID(
        DiagnosticsEngine::Error,
        "-fno-constant-cfstrings needs a string class of the program's own; name one with "
        "-fconstant-string-class=, or remove the flag"));
}

} // namespace orchard
