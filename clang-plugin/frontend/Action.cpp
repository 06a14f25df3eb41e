// The clang plugin. It runs ahead of clang's code generator: once the file is parsed it builds the
// model, which the IR side, in the same process, then emits.
#include "Model.h"
#include "frontend/AbsentClasses.h"
#include "frontend/ArrayVAArg.h"
#include "frontend/BuildModel.h"
#include "frontend/Configuration.h"
#include "frontend/Facts.h"
#include "frontend/MacDefaults.h"
#include "frontend/Options.h"
#include "frontend/PropertyImplStrategy.h"
#include "frontend/Receivers.h"
#include "frontend/warnings/Warnings.h"
#include "passes/Passes.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclObjC.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace orchard {

static void explain(const Model &Unit, DiagnosticsEngine &Diags) {
  unsigned Remark = Diags.getCustomDiagID(DiagnosticsEngine::Remark, "property %0 uses %1: %2");
  for (const Implementation &Class : Unit.Implementations)
    for (const Synthesis &Property : Class.Syntheses) {
      const ObjCPropertyDecl *Declared = Property.Decl->getPropertyDecl();
      Diags.Report(Declared->getLocation(), Remark)
          << Declared << nameOf(Property.Kind) << Property.Reason;
    }
}

namespace {
class Consumer : public ASTConsumer {
public:
  Consumer(CompilerInstance &CI, Options Arguments) : Opts(std::move(Arguments)) {
    CodeGenOptions &CodeGen = CI.getCodeGenOpts();
    Opts.OptimizeForSpeed = CodeGen.OptimizationLevel > 0 && !CodeGen.OptimizeSize;
    HasDebugTypes = CodeGen.hasReducedDebugInfo();
    CodeGen.PassBuilderCallbacks.emplace_back(
        [Unit = Unit](llvm::PassBuilder &PB) { addPasses(PB, Unit); });
  }

  // This also sees the implementations in a precompiled header, and loads nothing else from it.
  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group) {
      collect(D);
      readArraysAsStructs(*D);
    }
    TopLevel.insert(Group.begin(), Group.end());
    return true;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    checkStringFlags(Context);
    if (Context.getDiagnostics().hasErrorOccurred())
      return;
    *Unit = buildModel(Containers.getArrayRef(), Opts);
    if (Opts.OptimizeForSpeed)
      Unit->Receivers = guessReceivers(TopLevel.getArrayRef());
    if (HasDebugTypes)
      Unit->IvarBitOffsets = placeIvars(Context);
    if (Opts.Explain)
      explain(*Unit, Context.getDiagnostics());
    runWarnings({Containers.getArrayRef(), *Unit}, Opts, Context);
    if (Opts.FactsPath)
      writeFacts(*Unit, Context, *Opts.FactsPath);
  }

private:
  void collect(const Decl *D) {
    if (const auto *Container = dyn_cast<ObjCContainerDecl>(D))
      Containers.insert(Container);
    else if (const auto *Block = dyn_cast<LinkageSpecDecl>(D))
      for (const Decl *Inner : Block->decls())
        collect(Inner);
  }

  Options Opts;
  bool HasDebugTypes;
  llvm::SetVector<const Decl *> TopLevel;
  llvm::SetVector<const ObjCContainerDecl *> Containers;
  std::shared_ptr<Model> Unit = std::make_shared<Model>();
};

class Action : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &CI, const std::vector<std::string> &Arguments) override {
    Opts = parseOptions(Arguments, CI.getDiagnostics());
    return CI.getLangOpts().ObjC || CI.getLangOpts().Blocks;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI, StringRef) override {
    // C with blocks is a Mac's dialect too, and its blocks are objects.
    applyMacDefaults(CI);
    if (!CI.getLangOpts().ObjC || !checkConfiguration(CI))
      return std::make_unique<ASTConsumer>();
    nameAbsentClasses(CI);
    return std::make_unique<Consumer>(CI, std::move(Opts));
  }

  Options Opts;
};
} // namespace

static const FrontendPluginRegistry::Add<Action>
    Registration("orchard", "Apple's Objective-C object model on Linux");

} // namespace orchard
