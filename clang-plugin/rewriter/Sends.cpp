// Objective-C's expressions. Nearly all come down to sends: dot syntax, subscripts and literals
// too.
#include "rewriter/Body.h"

using namespace clang;

namespace orchard {

static std::string selectorNamed(Selector Name) {
  return callTo("sel_registerName", quoted(Name.getAsString()));
}

static std::string classNamed(const ObjCInterfaceDecl *Class) {
  return callTo("objc_getClass", quoted(Class->getObjCRuntimeNameAsString()));
}

static std::string constantString(const StringLiteral *Literal) {
  return callTo("CFSTR", quoted(Literal->getBytes()));
}

Body::Printed Body::send(const std::string &Receiver, Selector Selector,
                         std::vector<std::string> Arguments, StringRef Messenger) {
  const Call *Site = claim(IR.findSend(First, Last, Selector.getAsString()));
  Arguments.insert(Arguments.begin(), {Receiver, selectorNamed(Selector)});
  // The IR knows whether it takes the _stret or the _fpret messenger.
  return wrapInARC(
      {callTo(Site ? Site->Callee : Messenger, Arguments), Site ? Site->Instruction : nullptr});
}

std::string Body::superReceiver() {
  // objc_msgSendSuper2 is given the current class, and starts at its superclass.
  return "&(struct objc_super){" + reference(Method->getSelfDecl()) + ", &OBJC_" +
         (Method->isClassMethod() ? "META" : "") + "CLASS_$_" +
         Method->getClassInterface()->getObjCRuntimeNameAsString().str() + "}";
}

Body::Printed Body::message(const ObjCMessageExpr *E) {
  // Clang calls the runtime in place of a few sends.
  auto Shortcut = [&](StringRef Callee, const std::string &Receiver) -> std::optional<Printed> {
    if (const Call *Site = claim(find([&](const Call &C) { return C.Callee == Callee; })))
      return wrapInARC({callTo(Callee, Receiver), Site->Instruction});
    return std::nullopt;
  };
  auto ReceiverOf = [&](const ObjCMessageExpr *Send) {
    if (const Expr *Instance = Send->getInstanceReceiver())
      return text(Instance);
    const ObjCInterfaceDecl *Class = Send->getReceiverInterface();
    return Class ? classNamed(Class) : declare(Context, Send->getClassReceiver());
  };
  std::string Name = E->getSelector().getAsString();
  bool IsSuper = E->getSuperLoc().isValid();

  const auto *Allocation = dyn_cast_or_null<ObjCMessageExpr>(
      E->getInstanceReceiver() ? E->getInstanceReceiver()->IgnoreParenCasts() : nullptr);
  Position At = File.positionAt(E->getExprLoc());
  if (Name == "init" && Allocation && Allocation->getSelector().getAsString() == "alloc" &&
      Allocation->getSuperLoc().isInvalid())
    if (const Call *Site =
            claim(IR.find(At, At, [](const Call &C) { return C.Callee == "objc_alloc_init"; })))
      return wrapInARC({callTo(Site->Callee, ReceiverOf(Allocation)), Site->Instruction});

  std::string Receiver;
  if (IsSuper && Method) {
    Receiver = superReceiver();
  } else {
    Receiver = ReceiverOf(E);
    bool IsCounting = !Context.getLangOpts().ObjCAutoRefCount &&
                      llvm::is_contained({"retain", "release", "autorelease"}, Name);
    if (IsCounting || Name == "alloc" || Name == "allocWithZone:")
      if (std::optional<Printed> Direct =
              Shortcut("objc_" + StringRef(Name).rtrim(':').str(), Receiver))
        return *Direct;
  }

  std::vector<std::string> Arguments;
  for (const Expr *Argument : E->arguments())
    Arguments.push_back(text(Argument));
  if (const ObjCMethodDecl *Target = E->getMethodDecl(); Target && Target->isDirectMethod()) {
    std::string Symbol = (Target->isInstanceMethod() ? "-[" : "+[") +
                         Target->getClassInterface()->getNameAsString() + " " + Name + "]";
    const Call *Site =
        claim(find([&](const Call &C) { return StringRef(C.Callee).ends_with(Symbol); }));
    Arguments.insert(Arguments.begin(), Receiver);
    return wrapInARC({callTo(functionName(Symbol), Arguments), Site ? Site->Instruction : nullptr});
  }
  return send(Receiver, E->getSelector(), Arguments,
              IsSuper ? "objc_msgSendSuper2" : "objc_msgSend");
}

Body::Printed Body::literal(const Expr *E, const ObjCMethodDecl *Maker,
                            std::vector<std::string> Arguments) {
  const ObjCObjectPointerType *Type = E->getType()->getAsObjCInterfacePointerType();
  // In a template, the method may depend on a type that is not known yet.
  if (!Maker || !Type)
    return {callTo("box", Arguments)};
  return send(classNamed(Type->getInterfaceDecl()), Maker->getSelector(), std::move(Arguments));
}

static void countOpaqueUses(const Stmt *S, llvm::DenseMap<const Stmt *, unsigned> &Uses) {
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(S)) {
    if (++Uses[S] == 1 && Opaque->getSourceExpr())
      countOpaqueUses(Opaque->getSourceExpr(), Uses);
  } else if (!isa<PseudoObjectExpr>(S)) {
    for (const Stmt *Child : S->children())
      if (Child)
        countOpaqueUses(Child, Uses);
  }
}

// Clang has already turned `a.b += c` into sends. An operand that they share is an opaque value.
Body::Printed Body::pseudoObject(const PseudoObjectExpr *E) {
  const Expr *Result = E == Unused ? nullptr : E->getResultExpr();
  SmallVector<const Expr *> Parts;
  for (const Expr *Part : E->semantics())
    if (!isa<OpaqueValueExpr>(Part))
      Parts.push_back(Part);
  if (Result && (Parts.empty() || Parts.back() != Result))
    Parts.push_back(Result);
  for (const Expr *Part : Parts)
    countOpaqueUses(Part, OpaqueUses);

  Printed Whole;
  for (const Expr *Part : Parts) {
    Printed Next = expression(Part);
    Whole = {Whole.Text + (Whole.Text.empty() ? "" : ", ") + Next.Text, Next.Value};
  }
  if (Parts.size() > 1)
    Whole.Text = "(" + Whole.Text + ")";
  return Whole;
}

Body::Printed Body::opaqueValue(const OpaqueValueExpr *E) {
  if (auto Known = OpaqueValues.find(E); Known != OpaqueValues.end())
    return Known->second;
  if (!E->getSourceExpr())
    return {"temporary"};
  Printed Value = expression(E->getSourceExpr()), Again = Value;
  if (OpaqueUses.lookup(E) > 1 && Value.Text.find('(') != std::string::npos) {
    bool HasName = Value.Value && Names.isNamed(Value.Value);
    Again.Text = HasName ? Names.describe(Value.Value) : newName("tmp");
    if (!HasName)
      Value.Text = keep(Again.Text, Value.Text);
  }
  OpaqueValues[E] = Again;
  return Value;
}

std::optional<Body::Printed> Body::lowerObjC(const Expr *E) {
  if (const auto *Send = dyn_cast<ObjCMessageExpr>(E))
    return message(Send);
  if (const auto *Sugar = dyn_cast<PseudoObjectExpr>(E))
    return pseudoObject(Sugar);
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return opaqueValue(Opaque);
  if (const auto *Ivar = dyn_cast<ObjCIvarRefExpr>(E)) {
    std::string Object = text(Ivar->getBase());
    if (const ObjCObjectPointerType *Type =
            Ivar->getBase()->getType()->getAsObjCInterfacePointerType())
      Names.setIvars(Object, File.ivarsOf(Type->getInterfaceDecl()));
    return Printed{Object + (Ivar->isArrow() ? "->" : ".") + Ivar->getDecl()->getNameAsString()};
  }
  if (const auto *String = dyn_cast<ObjCStringLiteral>(E))
    return Printed{constantString(String->getString())};
  if (const auto *Boolean = dyn_cast<ObjCBoolLiteralExpr>(E))
    return Printed{Boolean->getValue() ? "YES" : "NO"};
  if (const auto *Name = dyn_cast<ObjCSelectorExpr>(E))
    return Printed{selectorNamed(Name->getSelector())};
  if (const auto *Protocol = dyn_cast<ObjCProtocolExpr>(E))
    return Printed{callTo("objc_getProtocol", quoted(Protocol->getProtocol()->getName()))};
  if (const auto *Encode = dyn_cast<ObjCEncodeExpr>(E)) {
    std::string Encoding;
    if (Encode->getEncodedType()->isDependentType())
      return Printed{callTo("encoding_of", declare(Context, Encode->getEncodedType()))};
    Context.getObjCEncodingForType(Encode->getEncodedType(), Encoding);
    return Printed{quoted(Encoding)};
  }
  // It asks about Apple's systems, and this is none of them.
  if (isa<ObjCAvailabilityCheckExpr>(E))
    return Printed{"1"};
  // An out-parameter gets the address of a copy, which ARC stores back after the call.
  if (const auto *Out = dyn_cast<ObjCIndirectCopyRestoreExpr>(E)) {
    std::string Address = text(Out->getSubExpr());
    return Printed{Address[0] == '&' ? "(writeback = " + Address.substr(1) + ", &writeback)"
                                     : Address};
  }

  if (const auto *Boxed = dyn_cast<ObjCBoxedExpr>(E)) {
    const Expr *Value = Boxed->getSubExpr();
    const auto *String = dyn_cast<StringLiteral>(Value->IgnoreParenCasts());
    if (String && !Boxed->getBoxingMethod())
      return Printed{constantString(String)};
    if (!Value->getType()->isObjCBoxableRecordType()) {
      std::string Text = text(Value);
      if (isa<ParenExpr>(Value->IgnoreImplicit()) && Text[0] == '(')
        Text = Text.substr(1, Text.size() - 2);
      return literal(E, Boxed->getBoxingMethod(), {Text});
    }
    std::string Encoding;
    Context.getObjCEncodingForType(Value->getType(), Encoding);
    return literal(E, Boxed->getBoxingMethod(), {"&" + text(Value), quoted(Encoding)});
  }
  std::vector<std::string> Objects, Keys;
  auto Array = [](ArrayRef<std::string> Items) {
    return "(id[]){" + llvm::join(Items, ", ") + "}";
  };
  if (const auto *List = dyn_cast<ObjCArrayLiteral>(E)) {
    for (unsigned I = 0; I < List->getNumElements(); I++)
      Objects.push_back(text(List->getElement(I)));
    if (Objects.empty())
      return Printed{"__NSArray0__"};
    return literal(E, List->getArrayWithObjectsMethod(),
                   {Array(Objects), std::to_string(Objects.size())});
  }
  if (const auto *Table = dyn_cast<ObjCDictionaryLiteral>(E)) {
    for (unsigned I = 0; I < Table->getNumElements(); I++) {
      Keys.push_back(text(Table->getKeyValueElement(I).Key));
      Objects.push_back(text(Table->getKeyValueElement(I).Value));
    }
    if (Objects.empty())
      return Printed{"__NSDictionary0__"};
    return literal(E, Table->getDictWithObjectsMethod(),
                   {Array(Objects), Array(Keys), std::to_string(Objects.size())});
  }
  return std::nullopt;
}

} // namespace orchard
