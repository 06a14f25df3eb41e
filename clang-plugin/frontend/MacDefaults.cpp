#include "frontend/MacDefaults.h"

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace orchard {

static constexpr llvm::StringLiteral MacMacros =
#include "mac-macros.inc"
    ;

static void setLanguageOptions(LangOptions &Language) {
  // A block's signature names the classes of its parameters.
  Language.EncodeExtendedBlockSig = true;
  // A block that takes id<Derived> can stand for one that takes id<Base>.
  Language.CompatibilityQualifiedIdBlockParamTypeChecking = true;
  // Objects are aligned to 16 bytes, even if an ivar is a wider vector. This option is a part of a
  // module's identity, which has been computed by now.
  if (!Language.MaxTypeAlign && !Language.Modules)
    Language.MaxTypeAlign = 16;
}

// Blocks are a part of Objective-C on a Mac. A plugin cannot tell -fno-blocks from no flag at all,
// but a command that names mac-macros.h has come with -fblocks, and so was told to turn them off.
static void enableBlocks(CompilerInstance &CI) {
  LangOptions &Language = CI.getLangOpts();
  auto IsOurs = [](StringRef Path) { return Path.ends_with("mac-macros.h"); };
  if (Language.Blocks || Language.Modules ||
      llvm::any_of(CI.getPreprocessorOpts().MacroIncludes, IsOurs))
    return;
  Language.Blocks = true;
  Preprocessor &PP = CI.getPreprocessor();
  PP.setPredefines("# 1 \"<built-in>\" 3\n"
                   "#define __BLOCKS__ 1\n"
                   "#define __block __attribute__((__blocks__(byref)))\n" +
                   PP.getPredefines());
}

// They go where -imacros would put them: after each -D, and before each -include.
static void defineMacros(Preprocessor &PP) {
  static constexpr llvm::StringLiteral EndOfCommandLine = "# 1 \"<built-in>\" 2\n";
  std::string Text = PP.getPredefines();
  size_t Found = Text.rfind(EndOfCommandLine);
  size_t Place = Found == std::string::npos ? Text.size() : Found + EndOfCommandLine.size();
  // Only an included file can have the pragma on the first line. A line marker's 3 does the same.
  StringRef Definitions = MacMacros.split('\n').second;
  Text.insert(Place, ("# 1 \"<built-in>\" 3\n" + Definitions + "# 1 \"<built-in>\"\n").str());
  PP.setPredefines(std::move(Text));
}

// As if these flags came before the user's.
static void setWarnings(CompilerInstance &CI) {
  // An object's first word is not just its class.
  std::vector<std::string> Defaults{"error=deprecated-objc-isa-usage"};
  // Warnings in the Xcode that most code was written with, and errors in today's clang.
  if (!CI.getDiagnostics().getWarningsAsErrors())
    for (StringRef Group :
         {"incompatible-pointer-types", "int-conversion", "implicit-int", "parentheses"})
      Defaults.push_back(("no-error=" + Group).str());

  DiagnosticOptions &Given = CI.getDiagnosticOpts();
  Given.Warnings.insert(Given.Warnings.begin(), Defaults.begin(), Defaults.end());
#if LLVM_VERSION_MAJOR >= 20
  ProcessWarningOptions(CI.getDiagnostics(), Given, CI.getVirtualFileSystem(),
                        /*ReportDiags=*/false);
#else
  ProcessWarningOptions(CI.getDiagnostics(), Given, /*ReportDiags=*/false);
#endif
}

void applyMacDefaults(CompilerInstance &CI) {
  setLanguageOptions(CI.getLangOpts());
  if (CI.hasPreprocessor()) {
    enableBlocks(CI);
    defineMacros(CI.getPreprocessor());
  }
  setWarnings(CI);
}

} // namespace orchard
