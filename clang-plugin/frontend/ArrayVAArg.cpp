#include "frontend/ArrayVAArg.h"

#include "frontend/Walk.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace orchard {

/// Null for anything but an expression in parentheses.
static Expr *insideOf(Expr *Outer) {
  return isa<ParenExpr>(Outer) ? cast<ParenExpr>(Outer)->getSubExpr() : nullptr;
}

static bool isVAArg(Expr *Value) {
  while (insideOf(Value))
    Value = insideOf(Value);
  return isa<VAArgExpr>(Value);
}

static void wrapInStruct(ImplicitCastExpr &Decay, ASTContext &Context) {
  Expr &Read = *Decay.getSubExpr();
  QualType Array = Read.getType();
  RecordDecl *Wrapper = Context.buildImplicitRecord("__va_array");
  Wrapper->startDefinition();
  FieldDecl *Elements = FieldDecl::Create(Context, Wrapper, {}, {}, &Context.Idents.get("elements"),
                                          Array, nullptr, nullptr, /*Mutable=*/false, ICIS_NoInit);
  Wrapper->addDecl(Elements);
  Wrapper->completeDefinition();

  for (Expr *Layer = &Read; Layer; Layer = insideOf(Layer))
    Layer->setType(Context.getTypeDeclType(static_cast<const TypeDecl *>(Wrapper)));
  MemberExpr *Member = MemberExpr::CreateImplicit(Context, &Read, /*IsArrow=*/false, Elements,
                                                  Array, VK_PRValue, OK_Ordinary);
  Member->setMemberLoc(Read.getEndLoc());
  Decay.setSubExpr(Member);
}

void readArraysAsStructs(Decl &Declared) {
  if (Declared.isFromASTFile() || Declared.getASTContext().getLangOpts().CPlusPlus)
    return;
  if (auto *Class = dyn_cast<ObjCImplDecl>(&Declared))
    for (ObjCMethodDecl *Method : Class->methods())
      readArraysAsStructs(*Method);

  // In C, an array's value can only be used through its decay to a pointer.
  forEachStatement(Declared.getBody(), [&](const Stmt &Statement) {
    auto *Decay = const_cast<ImplicitCastExpr *>(dyn_cast<ImplicitCastExpr>(&Statement));
    if (Decay && Decay->getCastKind() == CK_ArrayToPointerDecay && isVAArg(Decay->getSubExpr()))
      wrapInStruct(*Decay, Declared.getASTContext());
  });
}

} // namespace orchard
