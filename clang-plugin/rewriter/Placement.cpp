// Where the calls that the compiler inserted go: around an expression if they take its value, and
// otherwise on a line of their own.
#include "rewriter/Body.h"

#include "llvm/IR/DebugInfoMetadata.h"

using namespace clang;

namespace orchard {

Body::Body(Unit &File, const llvm::Function *F, std::string Stem, const ObjCMethodDecl *Method)
    : File(File), Context(File.Context), F(F), Stem(std::move(Stem)), Method(Method), IR(F),
      Names(F) {
  if (Method)
    Names.setIvars("self", File.ivarsOf(Method->getClassInterface()));
}

Call *Body::claim(Call *Found) {
  if (Found) {
    Found->IsClaimed = true;
    Effects++;
    LastClaim = std::max<const Call *>(LastClaim, Found);
    HasARC |= Found->managesMemory() && Context.getLangOpts().ObjCAutoRefCount;
  }
  return Found;
}

std::string Body::newName(StringRef Kind) {
  unsigned Count = ++NameCounts[Kind];
  return Kind.str() + (Count > 1 || Kind == "tmp" ? std::to_string(Count) : "");
}

/// A function's last act, after all of its cleanups.
static bool handsBackResult(const Call &C) {
  return C.Callee == "objc_autoreleaseReturnValue" ||
         C.Callee == "objc_retainAutoreleaseReturnValue";
}

/// Whether a later call releases the value, maybe after clang has put it aside in a branch.
static bool isReleasedLater(const llvm::Value *V) {
  return llvm::any_of(V->users(), [](const llvm::User *User) {
    if (const auto *Store = dyn_cast<llvm::StoreInst>(User))
      return Store->getPointerOperand()->getName().starts_with("cond-cleanup");
    const auto *Site = dyn_cast<llvm::CallBase>(User);
    return Site && calleeOf(*Site) == "objc_release";
  });
}

/// Gives a value a name, and returns what stands for it in its expression.
std::string Body::keep(const std::string &Name, const std::string &Value) {
  if (Conditions || EffectsBefore || !Nested.empty())
    return "(" + Name + " = " + Value + ")";
  add("auto " + Name + " = " + Value + ";", Role::Extra);
  return Name;
}

Body::Printed Body::wrapInARC(Printed Inner) {
  if (!Inner.Value || !Context.getLangOpts().ObjCAutoRefCount)
    return Inner;
  while (const Call *User = claim(IR.findUser(Inner.Value, [](const Call &C) {
           return C.managesMemory() && C.Instruction->arg_size() == 1 && !handsBackResult(C) &&
                  !C.Instruction->getType()->isVoidTy() && !StringRef(C.Callee).contains("Weak");
         })))
    Inner = {callTo(User->Callee, Inner.Text), User->Instruction};
  if (isa<llvm::CallBase>(Inner.Value) && !Names.isNamed(Inner.Value) &&
      isReleasedLater(Inner.Value)) {
    std::string Name = newName("tmp");
    Names.name(Inner.Value, Name);
    Temporaries.push_back(Name);
    Inner.Text = keep(Name, Inner.Text);
  }
  return Inner;
}

/// The last step that starts at or before the call. \p Anchors are in the order of their positions.
size_t Body::stepFor(const Call &Left, ArrayRef<size_t> Anchors) const {
  const size_t *After =
      llvm::partition_point(Anchors, [&](size_t Index) { return Steps[Index].At <= Left.At; });
  if (After == Anchors.begin())
    return 0;
  // The statements of one macro share a position, and there the IR's order decides.
  const size_t *Found = After - 1;
  while (Found != Anchors.begin() && Steps[Found[-1]].At == Steps[*Found].At &&
         Steps[*Found].LastClaim > &Left)
    Found--;
  // It follows the last claim: at once if it releases a temporary, or else at the next brace.
  for (const size_t *Back = Found; Back != Anchors.begin() &&
                                   Steps[Back[-1]].At == Steps[*Back].At &&
                                   Steps[Back[-1]].LastClaim == Steps[*Back].LastClaim;)
    if (Steps[*--Back].Kind == Role::Closer || Left.Callee == "objc_release")
      Found = Back;
  return *Found;
}

Line Body::lineFor(const Call &Left, const Step &Beside) {
  std::vector<std::string> Arguments;
  for (const llvm::Value *Argument : Left.Instruction->args())
    Arguments.push_back(Names.describe(Argument));
  if (Left.isSuperDealloc())
    Arguments = {superReceiver(), "sel_registerName(\"dealloc\")"};
  std::vector<std::string> Remarks;
  if (Left.releasesOldValue())
    Remarks.push_back("what " + std::exchange(Arguments[0], "old") + " held before");
  if (Left.Callee == "objc_storeStrong" && isa<llvm::Argument>(Left.Instruction->getArgOperand(1)))
    Remarks.emplace_back("retains the argument");
  if (StringRef(Left.Callee).starts_with("_Block_object_"))
    Arguments.back() = blockFieldFlags(Arguments.back());

  bool Opens =
      StringRef(Beside.Shown.Text).ends_with("{") || StringRef(Beside.Shown.Text).ends_with(":");
  Line Result{callTo(Left.Callee, Arguments) + ";", Beside.Shown.Source,
              Beside.Shown.Depth + (Beside.Kind == Role::Closer || Opens)};
  Result.HasARC =
      (Left.managesMemory() || Left.isSuperDealloc()) && Context.getLangOpts().ObjCAutoRefCount;
  Result.Note = llvm::join(Remarks, ", ");
  if (Result.HasARC)
    Result.Note = Remarks.empty() ? "ARC" : "ARC: " + Result.Note;
  const auto *Store = dyn_cast_or_null<llvm::StoreInst>(Left.Instruction->getNextNode());
  if (Store && Store->getValueOperand() == Left.Instruction && !isReleasedLater(Left.Instruction)) {
    Result.Text = dereference(Names.describe(Store->getPointerOperand())) + " = " + Result.Text;
  } else if (isReleasedLater(Left.Instruction)) {
    Names.name(Left.Instruction, newName("tmp"));
    Result.Text = Names.describe(Left.Instruction) + " = " + Result.Text;
  }
  return Result;
}

/// Returns the calls that run only when an exception passes, which go after all else.
Lines Body::placeCalls() {
  std::vector<size_t> Anchors;
  for (size_t Index = 0; Index < Steps.size(); Index++)
    if (Steps[Index].Kind != Role::Extra)
      Anchors.push_back(Index);
  llvm::sort(Anchors, [&](size_t A, size_t B) {
    return std::tie(Steps[A].At, A) < std::tie(Steps[B].At, B);
  });

  std::vector<std::vector<Step>> Added(Steps.size());
  Lines Unwinding;
  for (const Call &Left : IR.All) {
    if (Left.IsClaimed || !Left.mustBeShown())
      continue;
    size_t Index = stepFor(Left, Anchors);
    if (Left.IsUnwinding)
      Unwinding.push_back(lineFor(Left, Steps[Index]));
    else
      Added[Index].push_back({lineFor(Left, Steps[Index]), Role::Inserted});
  }

  std::vector<Step> Merged;
  for (auto [Existing, Beside] : llvm::zip(Steps, Added)) {
    if (Existing.Kind == Role::Closer)
      llvm::append_range(Merged, Beside);
    if (!Existing.Shown.Text.empty() || Existing.Kind == Role::Return)
      Merged.push_back(Existing);
    if (Existing.Kind != Role::Closer)
      llvm::append_range(Merged, Beside);
  }
  Steps = std::move(Merged);
  return Unwinding;
}

// Clang emits a function's cleanups once, and each return stores its value and jumps to them. So
// where calls come after a return, that is how it is shown.
void Body::spellReturns(const Call *HandBack) {
  size_t Cleanups = Steps.size() - 1, LastStatement = 0, LastCall = 0;
  while (Steps[Cleanups - 1].Kind == Role::Inserted &&
         Steps[Cleanups - 1].Shown.Source == Steps.back().Shown.Source)
    Cleanups--;
  std::vector<size_t> Returns;
  for (auto [Index, Each] : llvm::enumerate(Steps)) {
    if (Each.Kind == Role::Return)
      Returns.push_back(Index);
    if (Each.Kind == Role::Inserted)
      LastCall = Index;
    else if (Each.Kind == Role::Plain || Each.Kind == Role::Return)
      LastStatement = Index;
  }
  auto HandedBack = [&](const std::string &Value) {
    return "return " + (HandBack ? callTo(HandBack->Callee, Value) : Value) + ";";
  };
  bool IsVoid = llvm::none_of(Returns, [&](size_t Index) { return Steps[Index].HasValue; });
  bool IsDirect =
      !Returns.empty() && LastCall < Returns.front() && (!HandBack || Returns.size() == 1);
  if (IsDirect) {
    for (size_t Index : Returns) {
      Line &Return = Steps[Index].Shown;
      Return.Text = Return.Text.empty() ? "return;" : HandedBack(Return.Text);
      Return.HasARC |= HandBack != nullptr;
      if (HandBack && HandBack->At >= Steps.back().At)
        Return.Source.setEnd(Steps.back().Shown.Source.getEnd());
    }
    return;
  }

  std::vector<Step> Spelled;
  bool Jumps = false;
  const Line *OwesJump = nullptr;
  for (auto [Index, Each] : llvm::enumerate(Steps)) {
    // Its own temporaries, and the variables of a scope that it ends, are released before the jump.
    if (OwesJump && Each.Kind != Role::Inserted) {
      Spelled.push_back({{"goto done;", OwesJump->Source, OwesJump->Depth}});
      OwesJump = nullptr;
    }
    if (Index == Cleanups && Jumps)
      Spelled.push_back({{"done:", Steps.back().Shown.Source, Steps.back().Shown.Depth}});
    if (Index + 1 == Steps.size() && (HandBack || !IsVoid)) {
      bool IsAtBrace = !HandBack || Returns.empty() || HandBack->At >= Each.At;
      Spelled.push_back(
          {{HandedBack("result"), (IsAtBrace ? Each : Steps[Returns.back()]).Shown.Source,
            Each.Shown.Depth + 1}});
      Spelled.back().Shown.HasARC = HandBack != nullptr;
    }
    Spelled.push_back(Each);
    if (Each.Kind != Role::Return)
      continue;
    if (Index != LastStatement || Each.IsInLoop) {
      OwesJump = &Each.Shown;
      Jumps = true;
    }
    if (Each.Shown.Text.empty())
      Spelled.pop_back();
    else
      Spelled.back().Shown.Text = (IsVoid ? "" : "result = ") + Each.Shown.Text + ";";
  }
  Steps = std::move(Spelled);
}

Lines Body::printFunction(const std::string &Signature, const Decl *D, unsigned Indent) {
  const Stmt *Statements = D->getBody();
  Depth = Indent;
  focus({D->getBeginLoc(), Statements->getBeginLoc()});
  std::string Header = Signature;
  Conditions++;
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      if (Initializer->isWritten())
        Header += (Header == Signature ? " : " : ", ") +
                  callTo(Initializer->isAnyMemberInitializer()
                             ? Initializer->getAnyMember()->getNameAsString()
                             : declare(Context, Initializer->getTypeSourceInfo()->getType()),
                         text(Initializer->getInit()));
  Conditions--;
  size_t Opener = Steps.size();
  open(Header);
  std::rotate(Steps.begin(), Steps.begin() + Opener, Steps.end());
  if (!F && Context.getLangOpts().ObjCAutoRefCount)
    Steps.front().Shown.Note = "unused, so clang emits no code and ARC no calls";
  contents(Statements);
  close(Statements->getEndLoc());

  auto IsHandBack = [](const Call &C) { return !C.IsClaimed && handsBackResult(C); };
  auto HandBack = llvm::find_if(IR.All, IsHandBack);
  const Call *Last = HandBack == IR.All.end() ? nullptr : claim(&*HandBack);
  Lines Unwinding = placeCalls();
  spellReturns(Last);
  if (!Unwinding.empty()) {
    Step Brace = Steps.back();
    Steps.pop_back();
    if (!StringRef(Steps.back().Shown.Text).starts_with("return") ||
        Steps.back().Shown.Depth > Indent + 1)
      Steps.push_back({{"return;", Brace.Shown.Source, Indent + 1}});
    Steps.push_back({{"unwind:", Brace.Shown.Source, Indent,
                      "when an exception passes, for what exists by then"}});
    for (Line &Each : Unwinding) {
      Each.Depth = Indent + 1;
      Steps.push_back({std::move(Each)});
    }
    Steps.push_back(Brace);
  }

  Lines Result;
  for (Step &Each : Steps) {
    if (F && Each.Shown.Function.empty())
      Each.Shown.Function = F->getName().ltrim('\1').str();
    Result.push_back(std::move(Each.Shown));
  }
  return Result;
}

Lines Body::printInitialized(const std::string &Declared, const Expr *Initializer,
                             SourceRange Source, unsigned Indent) {
  Depth = Indent;
  focus(Source);
  std::string Value = Initializer ? text(Initializer) : "";
  if (!Value.empty() && isa<CXXConstructExpr>(Initializer->IgnoreImplicit()))
    add(callTo(Declared, Value) + ";");
  else
    add(Declared + (Value.empty() ? "" : " = " + Value) + ";");
  Lines Result;
  for (Step &Each : Steps)
    if (!Each.Shown.Text.empty())
      Result.push_back(std::move(Each.Shown));
  return Result;
}

} // namespace orchard
