// Statements, one to a line and always with braces, since ARC may add more to any branch.
#include "rewriter/Body.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace orchard {

void Body::focus(SourceRange Range) {
  Focus = Range;
  Range = File.Sources.getExpansionRange(Range).getAsRange();
  First = File.positionAt(Range.getBegin());
  Last = File.positionAt(Range.getEnd());
}

void Body::add(const std::string &Text, Role Kind) {
  Step Next{{Text, Focus, Depth}, Kind, First, LastClaim, LoopDepth > 0};
  Next.Shown.HasARC = std::exchange(HasARC, false);
  Effects = 0;
  // Statements inside an expression split its line.
  for (size_t Mark; (Mark = Next.Shown.Text.find(NestedMark)) != std::string::npos;) {
    Steps.push_back(Next);
    Steps.back().Shown.Text.resize(Mark);
    Steps.back().Kind = Role::Extra;
    llvm::append_range(Steps, Nested.front());
    Nested.pop_front();
    Next.Shown.Text.erase(0, Mark + 1);
    Next.At = std::max(Next.At, Steps.back().At);
  }
  Steps.push_back(std::move(Next));
}

void Body::open(const std::string &Header) {
  // `} else {` shares a line with the brace before it.
  bool Continues = StringRef(Header).starts_with("} ") && Steps.back().Shown.Text == "}";
  if (Continues)
    Steps.back().Shown.Text.clear();
  add(Header.empty() ? "{" : Header + " {");
  Depth++;
}

void Body::close(SourceLocation Brace, const std::string &Text) {
  focus(Brace);
  Depth--;
  add(Text, Role::Closer);
}

void Body::contents(const Stmt *S) {
  const auto *Compound = dyn_cast<CompoundStmt>(S);
  if (!Compound)
    return statement(S);
  SourceLocation Previous = Compound->getLBracLoc();
  auto AddCommentsUpTo = [&](SourceLocation Next) {
    Lines Comments{Steps.empty() ? Line() : Steps.back().Shown};
    addComments(Comments, {File.Sources.getExpansionRange(Previous).getEnd(), Next}, Depth,
                File.Sources, Context.getLangOpts());
    if (!Steps.empty())
      Steps.back().Shown.Note = Comments.front().Note;
    for (Line &Comment : llvm::drop_begin(Comments))
      Steps.push_back({std::move(Comment)});
  };
  for (const Stmt *Child : Compound->body()) {
    AddCommentsUpTo(Child->getBeginLoc());
    statement(Child);
    Previous = Child->getEndLoc();
  }
  AddCommentsUpTo(Compound->getRBracLoc());
}

void Body::braced(const std::string &Header, const Stmt *S) {
  if (isa<CompoundStmt>(S))
    Focus.setEnd(S->getBeginLoc());
  open(Header);
  contents(S);
  if (isa<CompoundStmt>(S))
    return close(S->getEndLoc());
  Depth--;
  add("}", Role::Extra);
}

/// Whether \p C is a release that ends \p E. In a macro every statement has the same position, so
/// there it must be of a temporary that \p E has added to the first \p Before.
bool Body::releasesSince(const Call &C, const Expr *E, size_t Before) const {
  return C.Callee == "objc_release" &&
         (E->getBeginLoc().isFileID() ||
          llvm::is_contained(llvm::drop_begin(Temporaries, Before), Names.describe(C.operand())));
}

std::string Body::spellRelease(const Call &C) const {
  return callTo(C.Callee, C.releasesOldValue() ? "old" : Names.describe(C.operand()));
}

// Its temporaries are released before the branch is taken.
std::string Body::condition(const Expr *E, bool IsReachedOnce) {
  focus(E->getSourceRange());
  llvm::SaveAndRestore InHeader(Conditions, Conditions + !IsReachedOnce);
  size_t Before = Temporaries.size();
  std::string Test = text(E);
  auto IsRelease = [&](const Call &C) { return releasesSince(C, E, Before); };
  if (!find(IsRelease))
    return Test;
  std::string Name = newName("test"), Sequence = Name + " = (" + Test + "), ";
  if (IsReachedOnce)
    add("auto " + Name + " = " + Test + ";", Role::Extra);
  while (const Call *Release = claim(find(IsRelease))) {
    std::string Text = spellRelease(*Release);
    Sequence += Text + ", ";
    if (IsReachedOnce) {
      add(Text + ";", Role::Extra);
      Steps.back().Shown.Note = "ARC";
    }
  }
  return IsReachedOnce ? Name : Sequence + Name;
}

static bool hasBlock(const Stmt *S) {
  return S && (isa<BlockExpr>(S) || llvm::any_of(S->children(), hasBlock));
}

void Body::ifStatement(const IfStmt *If, const std::string &Prefix) {
  statement(If->getInit());
  statement(If->getConditionVariableDeclStmt());
  braced(Prefix + "if (" + (If->getCond() ? condition(If->getCond(), Prefix.empty()) : "false") +
             ")",
         If->getThen());
  const Stmt *Else = If->getElse();
  const auto *Chained = dyn_cast_or_null<IfStmt>(Else);
  if (Chained && !Chained->getInit() && !Chained->getConditionVariable() &&
      !hasBlock(Chained->getCond()))
    return ifStatement(Chained, "} else ");
  if (Else) {
    focus(If->getElseLoc());
    braced("} else", Else);
  }
}

void Body::forStatement(const ForStmt *For) {
  // The first clause joins the header if it comes to a single line.
  size_t Before = Steps.size();
  statement(For->getInit());
  std::string Start = ";";
  if (Steps.size() == Before + 1) {
    Start = Steps.back().Shown.Text;
    HasARC = Steps.back().Shown.HasARC;
    Steps.pop_back();
  }
  statement(For->getConditionVariableDeclStmt());
  std::string Test = For->getCond() ? " " + condition(For->getCond(), /*IsReachedOnce=*/false) : "";
  focus({For->getBeginLoc(), For->getRParenLoc()});
  std::string Advance;
  if (const Expr *Increment = For->getInc()) {
    llvm::SaveAndRestore InHeader(Conditions, Conditions + 1);
    size_t Before = Temporaries.size();
    Advance = " " + discarded(Increment);
    focus(Increment->getSourceRange());
    while (const Call *Release =
               claim(find([&](const Call &C) { return releasesSince(C, Increment, Before); })))
      Advance += ", " + spellRelease(*Release);
  }
  focus({For->getBeginLoc(), For->getRParenLoc()});
  braced("for (" + Start + Test + ";" + Advance + ")", For->getBody());
}

bool Body::controlStatement(const Stmt *S) {
  bool IsLoop = isa<ForStmt, WhileStmt, DoStmt, SwitchStmt, CXXForRangeStmt>(S);
  LoopDepth += IsLoop;
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    ifStatement(If, "");
  } else if (const auto *For = dyn_cast<ForStmt>(S)) {
    forStatement(For);
  } else if (const auto *While = dyn_cast<WhileStmt>(S)) {
    statement(While->getConditionVariableDeclStmt());
    braced("while (" + condition(While->getCond(), /*IsReachedOnce=*/false) + ")",
           While->getBody());
  } else if (const auto *Do = dyn_cast<DoStmt>(S)) {
    focus(Do->getDoLoc());
    braced("do", Do->getBody());
    Steps.back().Shown.Text.clear();
    add("} while (" + condition(Do->getCond(), /*IsReachedOnce=*/false) + ");");
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    statement(Switch->getInit());
    statement(Switch->getConditionVariableDeclStmt());
    braced("switch (" + condition(Switch->getCond(), /*IsReachedOnce=*/true) + ")",
           Switch->getBody());
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(S)) {
    statement(Range->getInit());
    focus({Range->getBeginLoc(), Range->getRParenLoc()});
    braced("for (" + File.declareVariable(Range->getLoopVariable()) + " : " +
               text(Range->getRangeInit()) + ")",
           Range->getBody());
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(S)) {
    focus(Try->getTryLoc());
    braced("try", Try->getTryBlock());
    for (unsigned I = 0; I < Try->getNumHandlers(); I++) {
      const VarDecl *Caught = Try->getHandler(I)->getExceptionDecl();
      focus(Try->getHandler(I)->getCatchLoc());
      braced("} catch (" + (Caught ? File.declareVariable(Caught) : "...") + ")",
             Try->getHandler(I)->getHandlerBlock());
    }
  } else {
    return false;
  }
  LoopDepth -= IsLoop;
  return true;
}

/// Declares the variable that holds a statement's operand until the statement ends.
void Body::hold(const std::string &Name, const Expr *E) {
  Printed Object = retained(E);
  std::string Temporary = "auto " + Object.Text + " = ";
  if (std::string &Previous = Steps.back().Shown.Text; StringRef(Previous).starts_with(Temporary))
    Previous.replace(0, Temporary.size(), "id " + Name + " = ");
  else
    add("id " + Name + " = " + Object.Text + ";");
  if (Object.Value && isa<llvm::CallBase>(Object.Value))
    Names.name(Object.Value, Name);
}

void Body::enumeration(const ObjCForCollectionStmt *For) {
  focus({For->getBeginLoc(), For->getRParenLoc()});
  open("");
  Steps.back().Shown.Note = "fast enumeration";
  std::string Collection = newName("collection");
  hold(Collection, For->getCollection());
  add("struct __objcFastEnumerationState enumState = {0};");
  add("id items[16];");
  open("for (unsigned long counter = 0, limit = 0;; counter++)");
  open("if (counter == limit)");
  add("counter = 0;");
  add("limit = objc_msgSend(" + Collection +
      ", sel_registerName(\"countByEnumeratingWithState:objects:count:\"), &enumState, items, "
      "16);");
  add("if (limit == 0) break;");
  Depth--;
  add("}", Role::Extra);
  add("if (*enumState.mutationsPtr != startMutations) // its value after the first send");
  add("  objc_enumerationMutation(" + Collection + ");");
  const auto *Declared = dyn_cast<DeclStmt>(For->getElement());
  add((Declared ? File.declareVariable(cast<VarDecl>(Declared->getSingleDecl()))
                : text(cast<Expr>(For->getElement()))) +
      " = enumState.itemsPtr[counter];");
  LoopDepth++;
  contents(For->getBody());
  LoopDepth--;
  if (isa<CompoundStmt>(For->getBody())) {
    close(For->getEndLoc());
  } else {
    Depth--;
    add("}", Role::Extra);
  }
  for (Call &Release : IR.All)
    if (Release.Callee == "objc_release" && !Release.IsClaimed && !Release.IsUnwinding &&
        Names.isNamed(Release.operand()) && Names.describe(Release.operand()) == Collection) {
      add(callTo(claim(&Release)->Callee, Collection) + ";", Role::Extra);
      Steps.back().Shown.Note = "ARC";
    }
  Depth--;
  add("}", Role::Extra);
}

// An autorelease pool, or with a lock, @synchronized. The call that ends it is one of the scope's
// cleanups, so it is placed among the others from the IR.
void Body::guarded(const Stmt *S, const CompoundStmt *Inside, const Expr *Lock) {
  focus({S->getBeginLoc(), Inside->getLBracLoc()});
  open("");
  std::string Name = newName(Lock ? "_sync_obj" : "pool");
  if (Lock)
    hold(Name, Lock);
  else
    Steps.back().Shown.Note = "__AtAutoreleasePool";
  StringRef Callee = Lock ? "objc_sync_enter" : "objc_autoreleasePoolPush";
  const Call *Start = claim(find([&](const Call &C) { return C.Callee == Callee; }));
  if (Start)
    Names.name(Lock ? Start->operand() : Start->Instruction, Name);
  add(Lock ? callTo(Callee, Name) + ";" : "void *" + Name + " = " + Callee.str() + "();");
  contents(Inside);
  if (!Start) {
    focus(Inside->getRBracLoc());
    add(callTo(Lock ? "objc_sync_exit" : "objc_autoreleasePoolPop", Name) + ";", Role::Extra);
  }
  close(Inside->getRBracLoc());
}

bool Body::objCStatement(const Stmt *S) {
  if (const auto *For = dyn_cast<ObjCForCollectionStmt>(S)) {
    enumeration(For);
  } else if (const auto *Pool = dyn_cast<ObjCAutoreleasePoolStmt>(S)) {
    guarded(S, cast<CompoundStmt>(Pool->getSubStmt()), nullptr);
  } else if (const auto *Locked = dyn_cast<ObjCAtSynchronizedStmt>(S)) {
    guarded(S, Locked->getSynchBody(), Locked->getSynchExpr());
  } else if (const auto *Throw = dyn_cast<ObjCAtThrowStmt>(S)) {
    add(Throw->getThrowExpr() ? callTo("objc_exception_throw", text(Throw->getThrowExpr())) + ";"
                              : "objc_exception_rethrow();");
  } else if (const auto *Try = dyn_cast<ObjCAtTryStmt>(S)) {
    focus(Try->getAtTryLoc());
    braced("try", Try->getTryBody());
    for (const ObjCAtCatchStmt *Catch : Try->catch_stmts()) {
      const VarDecl *Caught = Catch->getCatchParamDecl();
      focus(Catch->getAtCatchLoc());
      braced("} catch (" + (Caught ? File.declareVariable(Caught) : "...") + ")",
             Catch->getCatchBody());
    }
    if (const ObjCAtFinallyStmt *Finally = Try->getFinallyStmt()) {
      focus(Finally->getAtFinallyLoc());
      braced("} /* finally */", Finally->getFinallyBody());
    }
  } else {
    return false;
  }
  return true;
}

void Body::variable(const VarDecl *Variable) {
  if (Variable->isEscapingByref())
    return byrefVariable(Variable);
  std::string Declared = File.declareVariable(Variable), Address = "&" + Variable->getName().str();
  const Expr *Initializer = Variable->getInit();
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Initializer);
      (Construct && Construct->getNumArgs() == 0) ||
      isa_and_nonnull<ImplicitValueInitExpr>(Initializer))
    Initializer = nullptr;
  if (!Initializer) {
    bool StartsNil = Variable->hasLocalStorage() &&
                     Variable->getType().getObjCLifetime() > Qualifiers::OCL_ExplicitNone &&
                     Variable->getType()->isObjCRetainableType();
    return add(Declared + (StartsNil ? " = nil;" : ";"));
  }

  const Call *Weak = claim(find([&](const Call &C) {
    return llvm::is_contained({"objc_initWeak", "objc_copyWeak", "objc_moveWeak"}, C.Callee) &&
           Names.describe(C.operand()) == Address;
  }));
  if (Weak) {
    HasARC = false;
    add(Declared + ";", Role::Extra);
    std::string Value = Weak->Callee == "objc_initWeak"
                            ? text(Initializer)
                            : Names.describe(Weak->Instruction->getArgOperand(1));
    HasARC = true;
    return add(callTo(Weak->Callee, {Address, Value}) + ";");
  }
  if (Variable->getInitStyle() != VarDecl::CInit &&
      isa<CXXConstructExpr>(Initializer->IgnoreImplicit())) {
    std::string Arguments = text(Initializer);
    return add(Declared +
               (StringRef(Arguments).starts_with("{") ? Arguments : "(" + Arguments + ")") + ";");
  }
  bool IsStrong = Variable->getType().getObjCLifetime() == Qualifiers::OCL_Strong;
  add(Declared + " = " + (IsStrong ? retained(Initializer).Text : text(Initializer)) + ";");
}

void Body::declaration(const Decl *D) {
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return variable(Variable);
  Lines Declared;
  File.addDeclaration(Declared, D, Depth);
  for (Line &Each : Declared)
    Steps.push_back({std::move(Each)});
}

void Body::statement(const Stmt *S) {
  if (!S || isa<NullStmt>(S))
    return;
  focus(S->getSourceRange());
  if (const auto *E = dyn_cast<Expr>(S)) {
    std::string Text = discarded(E);
    // A result that is only released has its line already.
    if (!Steps.empty() && StringRef(Steps.back().Shown.Text).starts_with("auto " + Text + " = "))
      Steps.back().Kind = Role::Plain;
    else
      add(Text + ";");
    return;
  }
  if (std::optional<std::string> Macro = isa<DoStmt>(S) ? asWritten(S) : std::nullopt)
    return add(*Macro + ";");
  if (controlStatement(S) || objCStatement(S))
    return;

  if (isa<CompoundStmt>(S)) {
    focus(S->getBeginLoc());
    braced("", S);
  } else if (const auto *Group = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Group->decls()) {
      if (!Group->isSingleDecl())
        focus({D == *Group->decl_begin() ? S->getBeginLoc() : D->getLocation(), D->getEndLoc()});
      declaration(D);
    }
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    const Expr *Value = Return->getRetValue();
    std::string Text = Value ? retained(Value).Text : "";
    // A value that takes several lines cannot be put into a statement afterwards.
    if (Text.find(NestedMark) != std::string::npos) {
      add("auto value = " + Text + ";");
      Text = "value";
    }
    add(Text, Role::Return);
    Steps.back().HasValue = Value && !Value->getType().isNull() && !Value->getType()->isVoidType();
  } else if (isa<SwitchCase, LabelStmt>(S)) {
    const auto *Case = dyn_cast<CaseStmt>(S);
    const auto *Label = dyn_cast<LabelStmt>(S);
    std::string Text = Case ? "case " + text(Case->getLHS()) : Label ? Label->getName() : "default";
    if (Case && Case->getRHS())
      Text += " ... " + text(Case->getRHS());
    focus(S->getBeginLoc());
    add(Text + ":");
    Steps.back().Shown.Depth--;
    statement(Label ? Label->getSubStmt() : cast<SwitchCase>(S)->getSubStmt());
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    statement(Attributed->getSubStmt());
  } else if (const auto *Coroutine = dyn_cast<CoroutineBodyStmt>(S)) {
    contents(Coroutine->getBody());
  } else {
    add(StringRef(byClang(S)).trim().str());
  }
}

} // namespace orchard
