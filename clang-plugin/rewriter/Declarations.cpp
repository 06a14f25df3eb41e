// The declarations of the file and of the user's own headers, in order. System headers are left
// out.
#include "rewriter/Body.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace orchard {

Unit::Unit(ASTContext &Context, const llvm::Module &M)
    : Context(Context), Sources(Context.getSourceManager()), M(M), Mangler(Context) {
  for (const llvm::Function &F : M)
    if (!F.isDeclaration() && F.getSubprogram())
      FunctionsByLine.insert({F.getSubprogram()->getLine(), &F});
}

Position Unit::positionAt(SourceLocation Location) const {
  PresumedLoc At = Sources.getPresumedLoc(Location);
  return At.isValid() ? Position(At.getLine(), At.getColumn()) : Position();
}

bool Unit::isUsers(const Decl *D) const {
  SourceLocation At = Sources.getExpansionLoc(D->getLocation());
  return !D->isImplicit() && At.isValid() && !Sources.isInSystemHeader(At) &&
         !Sources.isWrittenInBuiltinFile(At);
}

const llvm::Function *Unit::takeFunction(const Decl *D) {
  if (cast<DeclContext>(D)->isDependentContext())
    return nullptr;
  const llvm::Function *Found = nullptr;
  const auto *Member = dyn_cast<CXXMethodDecl>(D);
  if (isa<BlockDecl>(D) || (Member && Member->getParent()->isLambda())) {
    // Their symbols are numbered as they are emitted, so they are known by their place.
    PresumedLoc At = Sources.getPresumedLoc(D->getLocation());
    for (auto [Line, F] : llvm::make_range(FunctionsByLine.equal_range(At.getLine()))) {
      const llvm::DISubprogram *About = F->getSubprogram();
      bool IsOfKind = Member ? About->getName().starts_with("operator()")
                             : F->getName().contains("_block_invoke");
      if (!Found && IsOfKind && !Shown.contains(F) &&
          llvm::sys::path::filename(About->getFilename()) ==
              llvm::sys::path::filename(At.getFilename()))
        Found = F;
    }
  } else if (isa<CXXConstructorDecl, CXXDestructorDecl>(D)) {
    // The first is the variant for a base class, which has the body.
    for (const std::string &Symbol : Mangler.getAllManglings(D))
      Found = Found ? Found : M.getFunction(Symbol);
  } else {
    Found = M.getFunction(Mangler.getName(D));
  }
  if (!Found || Found->isDeclaration())
    return nullptr;
  Shown.insert(Found);
  return Found;
}

std::string Unit::declareVariable(const VarDecl *Variable) const {
  std::string Storage = Variable->getStorageClass() == SC_Static   ? "static "
                        : Variable->getStorageClass() == SC_Extern ? "extern "
                                                                   : "";
  if (Variable->getTLSKind() != VarDecl::TLS_None)
    Storage += "_Thread_local ";
  QualType Type = Variable->getType();
  // ARC makes a variable const if it is not to be retained, as in a for-in loop.
  if (Variable->isARCPseudoStrong())
    Type.removeLocalConst();
  if (const CXXRecordDecl *Class = Type->getAsCXXRecordDecl(); Class && Class->isLambda())
    return Storage + "auto " + Variable->getNameAsString();
  return Storage + declare(Context, Type, Variable->getNameAsString());
}

std::string Unit::declareParameters(ArrayRef<ParmVarDecl *> Parameters, bool IsVariadic,
                                    std::vector<std::string> Hidden) const {
  for (const ParmVarDecl *Parameter : Parameters)
    Hidden.push_back(declareVariable(Parameter));
  if (IsVariadic)
    Hidden.emplace_back("...");
  if (Hidden.empty() && !Context.getLangOpts().CPlusPlus)
    Hidden.emplace_back("void");
  return callTo("", Hidden);
}

std::string Unit::declareField(const FieldDecl *Field) const {
  std::string Text = declare(Context, Field->getType(), Field->getName());
  if (Field->isBitField() && !Field->getBitWidth()->isValueDependent())
    Text += " : " + llvm::toString(Field->getBitWidth()->EvaluateKnownConstInt(Context), 10);
  return Text;
}

static std::string nameWithArguments(const NamedDecl *D, bool IsQualified) {
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  D->getNameForDiagnostic(OS, policyOf(D->getASTContext()), IsQualified);
  return Name;
}

void Unit::addFunction(Lines &Out, const FunctionDecl *Function, unsigned Depth) {
  const auto *Member = dyn_cast<CXXMethodDecl>(Function);
  std::string Signature = nameWithArguments(Function, Member && Function->isOutOfLine() && !Depth) +
                          declareParameters(Function->parameters(), Function->isVariadic());
  if (!isa<CXXConstructorDecl, CXXDestructorDecl, CXXConversionDecl>(Function))
    Signature = declare(Context, Function->getReturnType(), Signature);
  Signature = std::string(Function->getStorageClass() == SC_Static ? "static " : "") +
              (Function->isVirtualAsWritten() ? "virtual " : "") + Signature +
              (Member && Member->isConst() ? " const" : "");
  if (!Function->doesThisDeclarationHaveABody() || !Function->getBody() ||
      Function->isDefaulted()) {
    Out.push_back({Signature + (Function->isDeleted() ? " = delete;" : ";"),
                   Function->getSourceRange(), Depth});
    return;
  }
  Body Printer(*this, takeFunction(Function),
               Function->getIdentifier() ? Function->getNameAsString() : "function", nullptr);
  llvm::append_range(Out, Printer.printFunction(Signature, Function, Depth));
}

void Unit::addTag(Lines &Out, const TagDecl *Tag, unsigned Depth) {
  if (!Tag->isThisDeclarationADefinition())
    return;
  const NamedDecl *Named = Tag->getTypedefNameForAnonDecl();
  std::string Header = Tag->getKindName().str() + " ";
  if (Named || Tag->getIdentifier())
    Header += nameWithArguments(Named ? Named : Tag, false) + " ";
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag))
    for (const CXXBaseSpecifier &Base : Class->bases())
      Header +=
          (&Base == Class->bases_begin() ? ": " : ", ") + declare(Context, Base.getType()) + " ";
  Out.push_back({Header + "{", Tag->getLocation(), Depth});
  for (const Decl *Member : Tag->decls())
    if (!Member->isImplicit())
      addDeclaration(Out, Member, Depth + 1);
  Out.push_back({"};", Tag->getEndLoc(), Depth});
}

// What ARC does depends on the arguments, so a template is shown once for each use.
template <typename Template> void Unit::addTemplate(Lines &Out, const Template *D, unsigned Depth) {
  if (!D->isThisDeclarationADefinition())
    return;
  size_t Before = Out.size();
  for (const auto *Instance : D->specializations())
    if (Instance->getTemplateSpecializationKind() != TSK_ExplicitSpecialization &&
        Instance->isThisDeclarationADefinition()) {
      Out.push_back({"template <>", D->getLocation(), Depth});
      addDeclaration(Out, Instance, Depth);
    }
  if (Out.size() > Before)
    return;
  std::string Header;
  llvm::raw_string_ostream OS(Header);
  D->getTemplateParameters()->print(OS, Context);
  Out.push_back({StringRef(Header).trim().str(), D->getLocation(), Depth});
  addDeclaration(Out, D->getTemplatedDecl(), Depth);
}

void Unit::addDeclaration(Lines &Out, const Decl *D, unsigned Depth) {
  auto Initialized = [&](const std::string &Declared, const Expr *Initializer) {
    Body Printer(*this, nullptr, cast<NamedDecl>(D)->getNameAsString(), nullptr);
    llvm::append_range(Out,
                       Printer.printInitialized(Declared, Initializer, D->getSourceRange(), Depth));
  };
  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    addFunction(Out, Function, Depth);
  } else if (const auto *Variable = dyn_cast<VarDecl>(D)) {
    Initialized(declareVariable(Variable), Variable->getInit());
  } else if (const auto *Field = dyn_cast<FieldDecl>(D)) {
    Initialized(declareField(Field), Field->getInClassInitializer());
  } else if (const auto *Constant = dyn_cast<EnumConstantDecl>(D)) {
    Initialized(Constant->getNameAsString(), Constant->getInitExpr());
    Out.back().Text.back() = ',';
  } else if (const auto *Alias = dyn_cast<TypedefNameDecl>(D)) {
    Out.push_back(
        {"typedef " + declare(Context, Alias->getUnderlyingType(), Alias->getName()) + ";",
         D->getSourceRange(), Depth});
  } else if (const auto *Tag = dyn_cast<TagDecl>(D)) {
    addTag(Out, Tag, Depth);
  } else if (const auto *Functions = dyn_cast<FunctionTemplateDecl>(D)) {
    addTemplate(Out, Functions, Depth);
  } else if (const auto *Classes = dyn_cast<ClassTemplateDecl>(D)) {
    addTemplate(Out, Classes, Depth);
  } else if (const auto *Class = dyn_cast<ObjCInterfaceDecl>(D)) {
    if (Class->isThisDeclarationADefinition())
      addInstanceStruct(Out, Class);
  } else if (const auto *Access = dyn_cast<AccessSpecDecl>(D)) {
    Out.push_back(
        {getAccessSpelling(Access->getAccess()).str() + ":", D->getLocation(), Depth - 1});
  } else if (isa<UsingDecl, UsingDirectiveDecl, NamespaceAliasDecl>(D)) {
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    D->print(OS, policyOf(Context));
    Out.push_back({Text + ";", D->getSourceRange(), Depth});
  }
}

void Unit::addCommentsBefore(Lines &Out, const Decl *D, unsigned Depth) {
  SourceRange Range = Sources.getExpansionRange(D->getSourceRange()).getAsRange();
  FileID File = Sources.getFileID(Range.getBegin());
  if (Range.isInvalid())
    return;
  if (File != std::exchange(CurrentFile, File)) {
    addBlankLine(Out);
    Out.push_back({"// ---- " +
                   llvm::sys::path::filename(Sources.getBufferName(Range.getBegin())).str() +
                   " ----"});
    addBlankLine(Out);
  }
  // What comes before a file's first declaration is its title and licence.
  SourceLocation &Reached = Progress[File];
  addComments(Out, {Reached, Range.getBegin()}, Depth, Sources, Context.getLangOpts());
  // The comments inside these are carried over with their members.
  SourceLocation End = isa<ObjCImplDecl, NamespaceDecl>(D) ? Range.getBegin() : Range.getEnd();
  if (Reached.isInvalid() || Reached < End)
    Reached = End;
}

void Unit::addTrailingComment(Lines &Out, const Decl *D) {
  SourceLocation End = Sources.getExpansionRange(D->getEndLoc()).getEnd();
  auto [File, Offset] = Sources.getDecomposedLoc(End);
  if (End.isInvalid() || Progress[File] > End)
    return;
  StringRef Rest = Sources.getBufferData(File).substr(Offset);
  Progress[File] = End.getLocWithOffset(int(std::min(Rest.find_first_of("\r\n"), Rest.size())));
  addComments(Out, {End, Progress[File]}, 0, Sources, Context.getLangOpts());
}

void Unit::addDeclarations(Lines &Out, const DeclContext *Parent, unsigned Depth) {
  for (const Decl *D : Parent->decls()) {
    if (!isUsers(D))
      continue;
    if (const auto *Linkage = dyn_cast<LinkageSpecDecl>(D)) {
      addDeclarations(Out, Linkage, Depth);
      continue;
    }
    Lines Own;
    if (const auto *Owner = dyn_cast<ObjCImplDecl>(D)) {
      addCommentsBefore(Out, D, Depth);
      addImplementation(Out, Owner);
    } else if (const auto *Space = dyn_cast<NamespaceDecl>(D)) {
      addCommentsBefore(Out, D, Depth);
      Out.push_back({"namespace " + Space->getNameAsString() + " {", D->getLocation()});
      addDeclarations(Out, Space, Depth);
      Out.push_back({"}", D->getEndLoc()});
      addTrailingComment(Out, D);
    } else {
      addDeclaration(Own, D, Depth);
      addParagraph(Out, D, Own);
    }
  }
}

void Unit::addParagraph(Lines &Out, const Decl *D, const Lines &Own) {
  if (Own.empty()) {
    // A protocol or a category's interface is no code, and its comments go with it.
    SourceLocation End = Sources.getExpansionRange(D->getEndLoc()).getEnd();
    if (isa<ObjCContainerDecl>(D) && End.isValid())
      Progress[Sources.getFileID(End)] = End;
    return;
  }
  Lines Comments;
  addCommentsBefore(Comments, D, 0);
  bool IsTitled = !Comments.empty() && Comments[0].Source.isInvalid();
  if (Own.size() > 1 || !Comments.empty() || (!Out.empty() && Out.back().Text[0] == '}'))
    addBlankLine(Out);
  Out.insert(Out.end(), Comments.begin(), Comments.begin() + (IsTitled ? 2 : 0));
  if (!Hoisted.empty()) {
    addBlankLine(Out);
    llvm::append_range(Out, std::exchange(Hoisted, {}));
    addBlankLine(Out);
  }
  llvm::append_range(Out, llvm::drop_begin(Comments, IsTitled ? 2 : 0));
  llvm::append_range(Out, Own);
  addTrailingComment(Out, D);
}

void Unit::addHelper(Lines &Out, const llvm::Function *F, const std::string &Signature,
                     SourceRange Source, const Operands &Names) {
  Shown.insert(F);
  addBlankLine(Out);
  size_t Start = Out.size();
  Out.push_back({Signature + " {", Source});
  Calls Inside(F);
  for (const Call &Each : Inside.All) {
    StringRef Callee = Each.Callee;
    if (!Each.mustBeShown() && (Each.IsUnwinding || !Callee.starts_with("_Z")))
      continue;
    std::vector<std::string> Arguments;
    for (const llvm::Value *Argument : Each.Instruction->args())
      Arguments.push_back(Names.describe(Argument));
    if (Callee.starts_with("_Block_object_"))
      Arguments.back() = blockFieldFlags(Arguments.back());
    std::string Name = llvm::demangle(Callee);
    Out.push_back({callTo(StringRef(Name).split('(').first, Arguments) + ";", Source, 1,
                   Each.IsUnwinding ? "only if an exception passes" : ""});
    Out.back().HasARC = Each.managesMemory() && Context.getLangOpts().ObjCAutoRefCount;
  }
  Out.push_back({"}", Source});
  for (Line &Each : llvm::drop_begin(Out, Start))
    Each.Function = F->getName().ltrim('\1').str();
}

// Such as the initializer of a C++ global, or the destructor of a struct with strong fields.
void Unit::addOtherFunctions(Lines &Out) {
  llvm::StringSet<> Files{""};
  for (FileID File : llvm::make_first_range(Progress))
    Files.insert(
        llvm::sys::path::filename(Sources.getBufferName(Sources.getLocForStartOfFile(File))));
  for (const llvm::Function &F : M) {
    const llvm::DISubprogram *About = F.getSubprogram();
    if (F.isDeclaration() || Shown.contains(&F) ||
        !Files.contains(About ? llvm::sys::path::filename(About->getFilename()) : "") ||
        llvm::none_of(Calls(&F).All, [](const Call &C) { return C.managesMemory(); }))
      continue;
    std::string Name = llvm::demangle(functionName(F.getName()));
    addBlankLine(Out);
    size_t Start = Out.size();
    addHelper(Out, &F, Name + (StringRef(Name).contains('(') ? "" : "(...)"), {}, Operands(&F));
    Out[Start].Note = "made by the compiler; only its calls are shown";
  }
}

Lines Unit::rewrite() {
  Lines Out;
  // Articles start from this struct, whatever the file.
  for (const NamedDecl *Found :
       Context.getTranslationUnitDecl()->lookup(&Context.Idents.get("NSObject")))
    if (const auto *Root = dyn_cast<ObjCInterfaceDecl>(Found); Root && !isUsers(Root))
      addInstanceStruct(Out, Root);
  addDeclarations(Out, Context.getTranslationUnitDecl(), 0);
  addOtherFunctions(Out);
  Lines Whole = preamble(Out);
  addBlankLine(Whole);
  llvm::append_range(Whole, Out);
  return Whole;
}

} // namespace orchard
