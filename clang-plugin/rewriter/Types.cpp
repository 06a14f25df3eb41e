#include "rewriter/Types.h"

#include "clang/AST/DeclObjC.h"

using namespace clang;

namespace orchard {

static QualType plainType(const ASTContext &Context, QualType Original);

static QualType plainFunction(const ASTContext &Context, const FunctionType *Function) {
  QualType Result = plainType(Context, Function->getReturnType());
  const auto *Prototype = dyn_cast<FunctionProtoType>(Function);
  if (!Prototype)
    return Context.getFunctionNoProtoType(Result);
  SmallVector<QualType> Parameters;
  for (QualType Parameter : Prototype->param_types())
    Parameters.push_back(plainType(Context, Parameter));
  FunctionProtoType::ExtProtoInfo Info;
  Info.Variadic = Prototype->isVariadic();
  return Context.getFunctionType(Result, Parameters, Info);
}

static QualType plainUnqualified(const ASTContext &Context, const Type *T) {
  if (const auto *Object = dyn_cast<ObjCObjectPointerType>(T)) {
    if (const ObjCInterfaceDecl *Class = Object->getInterfaceDecl())
      return Context.getObjCObjectPointerType(Context.getObjCInterfaceType(Class));
    return Object->getObjectType()->isObjCClass() ? Context.getObjCClassType()
                                                  : Context.getObjCIdType();
  }
  if (isa<PointerType, BlockPointerType>(T))
    return Context.getPointerType(plainType(Context, T->getPointeeType()));
  if (isa<LValueReferenceType>(T))
    return Context.getLValueReferenceType(plainType(Context, T->getPointeeType()));
  if (const auto *Array = dyn_cast<ConstantArrayType>(T))
    return Context.getConstantArrayType(plainType(Context, Array->getElementType()),
                                        Array->getSize(), nullptr, ArraySizeModifier::Normal, 0);
  if (const auto *Function = dyn_cast<FunctionType>(T))
    return plainFunction(Context, Function);
  if (isa<AttributedType, MacroQualifiedType, ParenType, TypeOfExprType, TypeOfType, DecltypeType,
          ObjCTypeParamType, AdjustedType, SubstTemplateTypeParmType, AutoType>(T))
    if (QualType Inner = T->getLocallyUnqualifiedSingleStepDesugaredType(); Inner.getTypePtr() != T)
      return plainType(Context, Inner);
  return {T, 0};
}

static QualType plainType(const ASTContext &Context, QualType Original) {
  SplitQualType Parts = Original.split();
  QualType Inner = plainUnqualified(Context, Parts.Ty);
  // Nearly everything is strong, and the calls that ARC inserted say so.
  if (Parts.Quals.getObjCLifetime() == Qualifiers::OCL_Strong || Inner.getObjCLifetime() ||
      Inner->isObjCClassType())
    Parts.Quals.removeObjCLifetime();
  return Context.getQualifiedType(Inner, Parts.Quals);
}

PrintingPolicy policyOf(const ASTContext &Context) {
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.AnonymousTagLocations = false;
  Policy.SuppressStrongLifetime = true;
  Policy.SuppressImplicitBase = true;
  Policy.SuppressUnwrittenScope = true;
  Policy.PolishForDeclaration = true;
  return Policy;
}

std::string declare(const ASTContext &Context, QualType Type, const Twine &Name) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  plainType(Context, Type).print(OS, policyOf(Context), Name);
  return Text;
}

} // namespace orchard
