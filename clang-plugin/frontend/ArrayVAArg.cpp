#include "frontend/ArrayVAArg.h"

#include "frontend/Walk.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace orchard {

static void wrapInStruct(ImplicitCastExpr &Decay, VAArgExpr &Read, ASTContext &Context) {
  QualType Array = Read.getType();
  RecordDecl *Wrapper = Context.buildImplicitRecord("__va_array");
  Wrapper->startDefinition();
  FieldDecl *Elements = FieldDecl::Create(Context, Wrapper, {}, {}, &Context.Idents.get("elements"),
                                          Array, nullptr, nullptr, /*Mutable=*/false, ICIS_NoInit);
  Wrapper->addDecl(Elements);
  Wrapper->completeDefinition();

  Read.setType(Context.getTypeDeclType(static_cast<const TypeDecl *>(Wrapper)));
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
    if (!Decay || Decay->getCastKind() != CK_ArrayToPointerDecay)
      return;
    if (auto *Read = dyn_cast<VAArgExpr>(Decay->getSubExpr()->IgnoreParens()))
      wrapInStruct(*Decay, *Read, Declared.getASTContext());
  });
}

} // namespace orchard
