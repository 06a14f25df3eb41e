// OrchardRewriter.so, a second clang plugin. The wrappers load it, after the first, only for
// -rewrite-objc. Its one argument is -fplugin-arg-rewriter-json.
#include "rewriter/Unit.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace orchard {

/// As on a Mac, the listing of dir/main.m is main.cpp in the current folder, unless -o names it.
static std::unique_ptr<raw_ostream> openOutput(CompilerInstance &CI, StringRef Input) {
  std::string &Output = CI.getFrontendOpts().OutputFile;
  if (Output.empty())
    Output = Input == "-" ? "-" : llvm::sys::path::stem(Input).str() + ".cpp";
  if (llvm::sys::fs::equivalent(Input, Output)) {
    DiagnosticsEngine &Diags = CI.getDiagnostics();
    Diags.Report(
        Diags.getCustomDiagID(DiagnosticsEngine::Error,
                              "the listing would replace its source, '%0'; name another with -o"))
        << Input;
    return nullptr;
  }
  // Clang puts the file in place only if the whole compile succeeds.
  return CI.createDefaultOutputFile(/*Binary=*/false, Input);
}

namespace {
class RewriteAction : public PluginASTAction {
  ActionType getActionType() override { return AddBeforeMainAction; }

  bool ParseArgs(const CompilerInstance &, const std::vector<std::string> &Arguments) override {
    WritesJSON = llvm::is_contained(Arguments, "json");
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI, StringRef Input) override {
    // Clang builds a module in a compiler of its own, which has no listing to write.
    if (CI.getFrontendOpts().ProgramAction != frontend::EmitLLVMOnly)
      return std::make_unique<ASTConsumer>();
    CI.getCodeGenOpts().ClearASTBeforeBackend = false;
    // The first plugin has emitted its accessors and lists by now, from the same hook.
    auto Write = [&CI, Input = Input.str(), AsJSON = WritesJSON,
                  IsDone = false](StringRef, const llvm::Any &IR) mutable {
      const auto *M = llvm::any_cast<const llvm::Module *>(&IR);
      if (!M || std::exchange(IsDone, true))
        return;
      std::unique_ptr<raw_ostream> OS = openOutput(CI, Input);
      if (!OS)
        return;
      Lines Listing = Unit(CI.getASTContext(), **M).rewrite();
      if (AsJSON)
        writeJSON(Listing, CI.getSourceManager(), *OS);
      else
        writeText(Listing, *OS);
    };
    CI.getCodeGenOpts().PassBuilderCallbacks.emplace_back([Write](llvm::PassBuilder &PB) {
      PB.getPassInstrumentationCallbacks()->registerBeforeNonSkippedPassCallback(Write);
    });
    return std::make_unique<ASTConsumer>();
  }

  bool WritesJSON = false;
};
} // namespace

static const FrontendPluginRegistry::Add<RewriteAction> Registration("rewriter",
                                                                     "The C behind Objective-C");

} // namespace orchard
