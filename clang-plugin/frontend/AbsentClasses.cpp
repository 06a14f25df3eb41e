#include "frontend/AbsentClasses.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclObjC.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace orchard {

// The well-known classes of the frameworks above Foundation, of which Orchard has no header.
static bool isOfOtherFramework(StringRef Name) {
  static const llvm::Regex Names(
      "^(UI(AlertController|Application|BezierPath|Button|CollectionView(Cell)?|Color|Control|"
      "Device|Event|Font|GestureRecognizer|Image(View)?|Label|NavigationController|Responder|"
      "Screen|ScrollView|TableView(Cell|Controller)?|TextField|TextView|View(Controller)?|Window)|"
      "NS(Alert|Application|BezierPath|Button|Color|Control|Document|EntityDescription|Event|"
      "FetchRequest|Font|Image(View)?|ManagedObject(Context|Model)?|Menu(Item)?|Pasteboard|"
      "Responder|Screen|TableView|TextField|TextView|View(Controller)?|Window(Controller)?|"
      "Workspace)|CA(Animation|DisplayLink|Layer)|CLLocation(Manager)?|WKWebView)$");
  return Names.match(Name);
}

namespace {
// Stands between clang and the consumer that prints its diagnostics.
class Reworder : public DiagnosticConsumer {
public:
  explicit Reworder(CompilerInstance &CI)
      : CI(CI), Printer(*CI.getDiagnostics().getClient()), Owned(CI.getDiagnostics().takeClient()) {
    NumErrors = Printer.getNumErrors();
    NumWarnings = Printer.getNumWarnings();
  }

  void BeginSourceFile(const LangOptions &Opts, const Preprocessor *PP) override {
    Printer.BeginSourceFile(Opts, PP);
  }
  void EndSourceFile() override { Printer.EndSourceFile(); }
  void finish() override { Printer.finish(); }

  void HandleDiagnostic(DiagnosticsEngine::Level Level, const Diagnostic &Info) override {
    if (Level != DiagnosticsEngine::Note) {
      std::string Class = absentClass(Level, Info);
      IsReworded = !Class.empty();
      if (IsReworded)
        report(Level, Info, Class);
    }
    if (!IsReworded)
      Printer.HandleDiagnostic(Level, Info);
    NumErrors = Printer.getNumErrors();
    NumWarnings = Printer.getNumWarnings();
  }

private:
  const NamedDecl *lookUp(StringRef Name) {
    ASTContext &Context = CI.getASTContext();
    auto Found = Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Name));
    return Found.empty() ? nullptr : Found.front();
  }

  // Foundation's absent classes are declared, and not defined, in a header of their own.
  bool isAbsent(StringRef Name) {
    const auto *Class = dyn_cast_or_null<ObjCInterfaceDecl>(lookUp(Name));
    return Class && !Class->hasDefinition() &&
           (isOfOtherFramework(Name) || llvm::any_of(Class->redecls(), [&](const Decl *D) {
              return CI.getSourceManager()
                  .getFilename(D->getLocation())
                  .ends_with("Foundation/AbsentClasses.h");
            }));
  }

  // The class that a diagnostic is about: an unknown name that it points at, or one that it quotes
  // as only declared.
  std::string absentClass(DiagnosticsEngine::Level Level, const Diagnostic &Info) {
    if (Info.getLocation().isInvalid() || !CI.hasASTContext() || !CI.hasSema())
      return "";
    const SourceManager &Sources = Info.getSourceManager();
    SmallString<128> Buffer, Message;
    StringRef Token = Lexer::getSpelling(Sources.getSpellingLoc(Info.getLocation()), Buffer,
                                         Sources, CI.getLangOpts());
    if (Level >= DiagnosticsEngine::Error && isOfOtherFramework(Token) && !lookUp(Token))
      return Token.str();

    Info.FormatDiagnostic(Message);
    if (!Message.str().contains("forward") && !Message.str().contains("undefined class"))
      return "";
    SmallVector<StringRef> Words;
    llvm::SplitString(Message, Words, "' *");
    auto *Word = llvm::find_if(Words, [&](StringRef Name) { return isAbsent(Name); });
    return Word == Words.end() ? "" : Word->str();
  }

  // Clang's engine is busy with the diagnostic that this one replaces, so it takes a second.
  void report(DiagnosticsEngine::Level Level, const Diagnostic &Info, StringRef Class) {
#if CLANG_VERSION_MAJOR >= 21
    DiagnosticsEngine Engine(new DiagnosticIDs, CI.getDiagnosticOpts(), &Printer, false);
#else
    DiagnosticsEngine Engine(new DiagnosticIDs, &CI.getDiagnosticOpts(), &Printer, false);
#endif
    Engine.setSourceManager(&Info.getSourceManager());
    Engine.Report(
        Info.getLocation(),
        Engine.getCustomDiagID(Level, "'%0' is one of Apple's classes that Orchard does not have"))
        << Class;
  }

  CompilerInstance &CI;
  DiagnosticConsumer &Printer;
  std::unique_ptr<DiagnosticConsumer> Owned;
  bool IsReworded = false; // so that the notes of the original are left out too
};
} // namespace

// -verify's consumer counts its errors only at the end, and expects to be the engine's own.
void nameAbsentClasses(CompilerInstance &CI) {
  if (!CI.getDiagnosticOpts().VerifyDiagnostics)
    CI.getDiagnostics().setClient(new Reworder(CI), true);
}

} // namespace orchard
