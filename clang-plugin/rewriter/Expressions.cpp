// Expressions. Clang's printer does those that are C already, and calls back for each operand.
#include "rewriter/Body.h"

#include "clang/Lex/Lexer.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace orchard {

static bool isRetain(const Call &C) {
  return C.Callee == "objc_retain" || C.Callee == "objc_retainBlock";
}

bool Body::needsLowering(const Stmt *S) {
  if (auto Known = NeedsLowering.find(S); Known != NeedsLowering.end())
    return Known->second;
  bool Needs =
      (StringRef(S->getStmtClassName()).starts_with("ObjC") && !isa<ObjCBoolLiteralExpr>(S)) ||
      isa<BlockExpr, PseudoObjectExpr, LambdaExpr>(S);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(S)) {
    const auto *Variable = dyn_cast<VarDecl>(Reference->getDecl());
    Needs |= Variable &&
             (Variable->isEscapingByref() || Reference->refersToEnclosingVariableOrCapture());
  }
  if (const auto *E = dyn_cast<Expr>(S))
    Needs |=
        !E->getType().isNull() && E->getType()->isObjCRetainableType() &&
        !E->IgnoreParenCasts()->isNullPointerConstant(Context, Expr::NPC_ValueDependentIsNotNull);
  for (const Stmt *Child : S->children())
    Needs = Needs || (Child && needsLowering(Child));
  return NeedsLowering[S] = Needs;
}

/// A literal keeps its spelling, and a macro its name if it stands for plain C.
std::optional<std::string> Body::asWritten(const Stmt *S) {
  bool IsLiteral = isa<IntegerLiteral, FloatingLiteral, CharacterLiteral, StringLiteral>(S);
  if (S->getSourceRange().isInvalid() || isa<ImplicitCastExpr, CXXConstructExpr, CXXThisExpr>(S) ||
      (!IsLiteral && (!S->getBeginLoc().isMacroID() || needsLowering(S))))
    return std::nullopt;
  StringRef Text = Lexer::getSourceText(CharSourceRange::getTokenRange(S->getSourceRange()),
                                        File.Sources, Context.getLangOpts());
  // Clang makes up the 1 in `a.b++`, and says that it is at the name.
  bool IsMadeUp =
      isa<IntegerLiteral>(S) && !llvm::isDigit(*File.Sources.getCharacterData(S->getBeginLoc()));
  if (Text.empty() || IsMadeUp || Text.find_first_of("\r\n\1") != StringRef::npos ||
      (!IsLiteral && Text.find_first_of("@^") != StringRef::npos))
    return std::nullopt;
  return Text.str();
}

bool Body::handledStmt(Stmt *S, raw_ostream &OS) {
  const auto *E = dyn_cast<Expr>(S);
  if (!E || S == std::exchange(LeftToClang, nullptr))
    return false;
  OS << text(E);
  return true;
}

std::string Body::byClang(const Stmt *S) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  LeftToClang = S;
  S->printPretty(OS, this, policyOf(Context), 0, " ", &Context);
  return Text;
}

Body::Printed Body::expression(const Expr *E) {
  if (std::optional<std::string> Written = asWritten(E))
    return {*Written};
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  bool Branches = isa<AbstractConditionalOperator, UnaryExprOrTypeTraitExpr>(E) ||
                  (Binary && Binary->isLogicalOp());
  llvm::SaveAndRestore InBranch(Conditions, Conditions + Branches);
  llvm::SaveAndRestore Earlier(EffectsBefore, Effects);
  std::optional<Printed> Lowered = lowerObjC(E);
  if (!Lowered)
    Lowered = lower(E);
  Printed Result = Lowered ? *Lowered : Printed{byClang(E)};
  Effects += (Binary && Binary->isAssignmentOp()) || (Unary && Unary->isIncrementDecrementOp());
  return Result;
}

std::string Body::discarded(const Expr *E) {
  Unused = E->IgnoreImplicit()->IgnoreParens();
  return text(E);
}

/// For a place that takes ownership. This finds the retain of a value that has no instruction of
/// its own to be known by, such as a literal.
Body::Printed Body::retained(const Expr *E) {
  Printed Value = expression(E);
  if (Value.Value || E->getType().isNull() || !E->getType()->isObjCRetainableType())
    return Value;
  bool IsLiteral = isa<ObjCStringLiteral, BlockExpr>(E->IgnoreParenCasts());
  auto IsLoadOfIt = [&](const llvm::Value *V) {
    return isa<llvm::LoadInst>(V) && (!isa<DeclRefExpr, ObjCIvarRefExpr>(E->IgnoreParenCasts()) ||
                                      StringRef(Value.Text).contains(Names.describe(V)));
  };
  const Call *Retain = claim(find([&](const Call &C) {
    return isRetain(C) && (IsLiteral || isa<llvm::PHINode>(C.operand()) || IsLoadOfIt(C.operand()));
  }));
  return Retain ? Printed{callTo(Retain->Callee, Value.Text), Retain->Instruction} : Value;
}

std::string Body::reference(const VarDecl *Variable, bool FollowsForwarding) {
  std::string Name = Variable->getNameAsString();
  bool IsCaptured = Within && Within->capturesVariable(Variable);
  std::string Place = IsCaptured ? "__cself->" + Name : Name;
  if (Variable->isEscapingByref() && FollowsForwarding)
    return Place + (IsCaptured ? "->" : ".") + "__forwarding->" + Name;
  // If no block that uses it can outlive the scope, a __block variable stays where it is.
  if (Variable->isNonEscapingByref() && IsCaptured && FollowsForwarding)
    return "(*" + Place + ")";
  return Place;
}

Body::Printed Body::conversion(const CastExpr *Cast) {
  const Expr *Operand = Cast->getSubExpr();
  Printed Result = expression(Operand);
  if (Cast->getCastKind() == CK_LValueToRValue && Cast->getType()->isObjCRetainableType()) {
    if (Operand->getType().getObjCLifetime() == Qualifiers::OCL_Weak) {
      if (const Call *Load = claim(
              find([](const Call &C) { return StringRef(C.Callee).starts_with("objc_loadWeak"); })))
        return wrapInARC({callTo(Load->Callee, "&" + Result.Text), Load->Instruction});
    } else {
      // If ARC does anything to the value, the call's operand is the load at this very column.
      Position At = File.positionAt(Operand->IgnoreParens()->getExprLoc());
      bool IsAloneThere =
          Operand->getExprLoc().isFileID() && !isa<DeclRefExpr>(Operand->IgnoreParens());
      const Call *User = find([&](const Call &C) {
        const auto *Load = C.managesMemory() && C.Callee != "objc_release"
                               ? dyn_cast<llvm::LoadInst>(C.operand())
                               : nullptr;
        return Load && positionOf(*Load) == At &&
               (IsAloneThere || Names.describe(Load) == Result.Text);
      });
      if (User && Context.getLangOpts().ObjCAutoRefCount)
        return wrapInARC({Result.Text, User->operand()});
    }
  }
  if (const auto *Written = dyn_cast<ExplicitCastExpr>(Cast))
    Result.Text = "(" + declare(Context, Written->getTypeAsWritten()) + ")" + Result.Text;
  return Result;
}

Body::Printed Body::call(const CallExpr *E) {
  std::string Text;
  bool IsBlock = E->getCallee()->getType()->isBlockPointerType();
  if (IsBlock) {
    // A block is its own function's first argument.
    std::string Callee = text(E->getCallee());
    std::vector<std::string> Arguments{Callee};
    if (Callee.find('(') != std::string::npos) {
      Arguments[0] = newName("callee");
      Callee = keep(Arguments[0], Callee);
    }
    for (const Expr *Argument : E->arguments())
      Arguments.push_back(text(Argument));
    Text = callTo("((struct __block_impl *)" + Callee + ")->FuncPtr", Arguments);
  } else {
    Text = byClang(E);
  }

  const FunctionDecl *Direct = E->getDirectCallee();
  StringRef Name = Direct && Direct->getIdentifier() ? Direct->getName() : "";
  Position At = File.positionAt(E->getExprLoc());
  Call *Site = IR.find(At, At, [&](const Call &C) {
    if (!Direct)
      return C.Callee.empty();
    return C.Callee == Name ||
           (StringRef(C.Callee).starts_with("_Z") && StringRef(C.Callee).contains(Name));
  });
  if (!Site)
    return {Text};
  // The user may call the runtime too, and that is not ARC's doing.
  bool HadARC = HasARC;
  claim(Site);
  HasARC = HadARC;
  return wrapInARC({Text, Site->Instruction});
}

Body::Printed Body::assignment(const BinaryOperator *E) {
  bool IsStrong = E->getLHS()->getType().getObjCLifetime() == Qualifiers::OCL_Strong;
  Printed Value = IsStrong ? retained(E->getRHS()) : expression(E->getRHS());
  std::string Target = text(E->getLHS());
  Position At = File.positionAt(E->getOperatorLoc());
  const Call *Store = claim(IR.find(At, At, [&](const Call &C) {
    return (C.Callee == "objc_storeStrong" || C.Callee == "objc_storeWeak") &&
           (!isa<llvm::AllocaInst>(C.operand()) || Names.describe(C.operand()) == "&" + Target);
  }));
  if (!Store)
    return {Target + " = " + Value.Text, Value.Value};
  std::string Address = Target[0] == '*' ? Target.substr(1) : "&" + Target;
  return wrapInARC({callTo(Store->Callee, {Address, Value.Text}), Store->Instruction});
}

/// Statements that are inside an expression, which \c add puts in their place.
std::string Body::nested(const Stmt *S) {
  auto Outer = std::make_tuple(std::move(Steps), std::move(Nested), Focus, HasARC);
  Steps.clear();
  Nested.clear();
  HasARC = false;
  llvm::SaveAndRestore Unconditional(Conditions, 0U);
  Effects = 0;
  Depth++;
  contents(S);
  close(S->getEndLoc(), "");
  std::vector<Step> Inner = std::move(Steps);
  std::tie(Steps, Nested, Focus, HasARC) = std::move(Outer);
  focus(Focus);
  Effects++;
  Nested.push_back(std::move(Inner));
  return {NestedMark};
}

std::string Body::lambda(const LambdaExpr *E) {
  const FunctionDecl *Operator = E->getCallOperator();
  if (const FunctionTemplateDecl *Generic = E->getDependentCallOperator())
    if (!Generic->specializations().empty())
      Operator = *Generic->specializations().begin();
  Body Inner(File, File.takeFunction(Operator), Stem, Method);
  Lines Function = Inner.printFunction("", Operator, Depth);
  Nested.emplace_back();
  for (Line &Each : llvm::drop_end(llvm::drop_begin(Function)))
    Nested.back().push_back({std::move(Each)});

  std::vector<std::string> Captures;
  if (E->getCaptureDefault() != LCD_None)
    Captures.emplace_back(E->getCaptureDefault() == LCD_ByRef ? "&" : "=");
  for (const LambdaCapture &Capture : E->explicit_captures())
    Captures.push_back(!Capture.capturesVariable()
                           ? "this"
                           : (Capture.getCaptureKind() == LCK_ByRef ? "&" : "") +
                                 Capture.getCapturedVar()->getNameAsString());
  for (auto [Text, Capture] : llvm::zip(
           llvm::drop_begin(Captures, E->getCaptureDefault() != LCD_None), E->explicit_captures()))
    if (E->isInitCapture(&Capture))
      Text += " = " + retained(cast<VarDecl>(Capture.getCapturedVar())->getInit()).Text;
  return "[" + llvm::join(Captures, ", ") + "]" +
         File.declareParameters(Operator->parameters(), Operator->isVariadic()) + " {" +
         NestedMark + "}";
}

std::optional<Body::Printed> Body::lower(const Expr *E) {
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E)) {
    const auto *Variable = dyn_cast<VarDecl>(Reference->getDecl());
    if (Variable && Variable->hasLocalStorage())
      return Printed{reference(Variable)};
  }
  if (isa<ImplicitCastExpr, CStyleCastExpr, ObjCBridgedCastExpr>(E))
    return conversion(cast<CastExpr>(E));
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return expression(Full->getSubExpr());
  if (const auto *Brackets = dyn_cast<ParenExpr>(E)) {
    Printed Inner = expression(Brackets->getSubExpr());
    return Printed{"(" + Inner.Text + ")", Inner.Value};
  }
  if (const auto *Site = dyn_cast<CallExpr>(E))
    return call(Site);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    if (Binary->getOpcode() == BO_Assign && Binary->getType()->isObjCRetainableType())
      return assignment(Binary);
  if (const auto *List = dyn_cast<InitListExpr>(E)) {
    std::vector<std::string> Items;
    for (const Expr *Item : (List->getSyntacticForm() ? List->getSyntacticForm() : List)->inits())
      Items.push_back(Item ? retained(Item).Text : "{}");
    return Printed{"{" + llvm::join(Items, ", ") + "}"};
  }
  if (const auto *Literal = dyn_cast<BlockExpr>(E))
    return block(Literal);
  if (const auto *Statements = dyn_cast<StmtExpr>(E))
    return Printed{"({" + nested(Statements->getSubStmt()) + "})"};
  if (const auto *Closure = dyn_cast<LambdaExpr>(E))
    return Printed{lambda(Closure)};
  if (const auto *Size = dyn_cast<UnaryExprOrTypeTraitExpr>(E))
    if (Size->getKind() == UETT_SizeOf && Size->isArgumentType())
      return Printed{callTo("sizeof", declare(Context, Size->getArgumentType()))};
  if (const auto *Next = dyn_cast<VAArgExpr>(E))
    return Printed{callTo("va_arg", {text(Next->getSubExpr()), declare(Context, E->getType())})};
  if (const auto *Choice = dyn_cast<ChooseExpr>(E); Choice && !Choice->isConditionDependent())
    return expression(Choice->getChosenSubExpr());
  if (const auto *Choice = dyn_cast<GenericSelectionExpr>(E);
      Choice && !Choice->isResultDependent())
    return expression(Choice->getResultExpr());
  return std::nullopt;
}

} // namespace orchard
