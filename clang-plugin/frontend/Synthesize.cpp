#include "frontend/Synthesize.h"

#include "frontend/Layout.h"
#include "frontend/Options.h"
#include "frontend/PropertyImplStrategy.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace orchard {

// ---- Facts ----

static Ownership ownershipOf(QualType Type) {
  switch (Type.getObjCLifetime()) {
  case Qualifiers::OCL_Strong:
    return Ownership::Strong;
  case Qualifiers::OCL_Weak:
    return Ownership::Weak;
  default:
    return Ownership::None;
  }
}

static Storage storageOf(const ObjCIvarDecl *Ivar) {
  const ASTContext &Context = Ivar->getASTContext();
  TypeInfoChars Info = Context.getTypeInfoInChars(Ivar->getType());
  Storage Result;
  Result.OffsetSymbol =
      ("OBJC_IVAR_$_" + Ivar->getContainingInterface()->getObjCRuntimeNameAsString() + "." +
       Ivar->getName())
          .str();
  Result.Size = Info.Width.getQuantity();
  Result.Alignment = Info.Align.getQuantity();
  Result.IsVolatile = Ivar->getType().isVolatileQualified();
  if (Ivar->isBitField()) {
    Result.BitOffset = bitOffsetOf(Ivar) % 8;
    // In C++ a bit-field may be wider than its type. The rest is padding.
    Result.BitWidth = std::min<uint64_t>(bitWidthOf(Ivar), Result.Size * 8);
  }
  return Result;
}

// Whether a value of this type, placed at Offset bits, has any data in the first 64.
static bool hasDataInFirstEightbyte(const ASTContext &Context, QualType Type, uint64_t Offset) {
  if (Offset >= 64 || (!Type->isIncompleteType() && Context.getTypeSize(Type) == 0))
    return false;
  const RecordDecl *Record = Context.getBaseElementType(Type)->getAsRecordDecl();
  if (!Record)
    return true;
  const ASTRecordLayout &Layout = Context.getASTRecordLayout(Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases()) {
      if (Base.isVirtual())
        return true;
      CharUnits At = Layout.getBaseClassOffset(Base.getType()->getAsCXXRecordDecl());
      if (hasDataInFirstEightbyte(Context, Base.getType(), Offset + Context.toBits(At)))
        return true;
    }
  return llvm::any_of(Record->fields(), [&](const FieldDecl *Field) {
    return !Field->isUnnamedBitField() &&
           hasDataInFirstEightbyte(Context, Field->getType(),
                                   Offset + Layout.getFieldOffset(Field->getFieldIndex()));
  });
}

static ValueShape shapeOf(const ASTContext &Context, QualType Type) {
  TypeInfoChars Info = Context.getTypeInfoInChars(Type);
  ValueShape Shape;
  Shape.Size = Info.Width.getQuantity();
  Shape.Alignment = Info.Align.getQuantity();
  Shape.IsScalar = !Type->isRecordType() && !Type->isAnyComplexType() && !Type->isVectorType() &&
                   !Type->isMatrixType() && !Type->isMemberFunctionPointerType();
  Shape.IsInteger = Type->isIntegralOrEnumerationType();
  Shape.IsSigned = Type->isSignedIntegerOrEnumerationType();
  Shape.StartsWithEmptyEightbyte = !hasDataInFirstEightbyte(Context, Type, 0);
  return Shape;
}

// ---- What only clang can emit ----

static bool runsCXXCode(const Expr *Copy) {
  if (const auto *Construct = dyn_cast_or_null<CXXConstructExpr>(Copy))
    return !Construct->getConstructor()->isTrivial();
  if (const auto *Assign = dyn_cast_or_null<CallExpr>(Copy))
    return !Assign->getDirectCallee() || !Assign->getDirectCallee()->isTrivial();
  return Copy != nullptr;
}

static bool haveSameRepresentation(const ASTContext &Context, QualType A, QualType B) {
  auto IsPointer = [](QualType T) { return T->isAnyPointerType() || T->isBlockPointerType(); };
  A = A.getAtomicUnqualifiedType();
  B = B.getAtomicUnqualifiedType();
  return (IsPointer(A) && IsPointer(B)) || Context.hasSameUnqualifiedType(A, B);
}

static bool hasOwnConvention(const ObjCMethodDecl *Method) {
  auto IsConvention = [](const Attr *A) {
    return isa<NSReturnsRetainedAttr, NSConsumesSelfAttr, NSConsumedAttr, MSABIAttr, RegCallAttr,
               VectorCallAttr, PreserveMostAttr, PreserveAllAttr>(A);
  };
  return llvm::any_of(Method->attrs(), IsConvention) ||
         llvm::any_of(Method->parameters(), [&](const ParmVarDecl *Parameter) {
           return llvm::any_of(Parameter->attrs(), IsConvention);
         });
}

/// Why clang has to emit this accessor, or null.
static const char *obstacleTo(const ObjCMethodDecl *Method, QualType IvarType, const Expr *Copy) {
  QualType Type =
      Method->param_size() == 0 ? Method->getReturnType() : Method->getParamDecl(0)->getType();
  if (Type->isReferenceType() || IvarType->isReferenceType())
    return "the property is a C++ reference";
  if (const RecordDecl *Record = IvarType.getAtomicUnqualifiedType()->getAsRecordDecl()) {
    if (Record->isNonTrivialToPrimitiveCopy() && !isa<CXXRecordDecl>(Record))
      return "copying this struct must manage its ARC members";
    if (runsCXXCode(Copy) || !Record->canPassInRegisters() || IvarType.isDestructedType())
      return "copying this type runs C++ code";
  }
  if (!haveSameRepresentation(Method->getASTContext(), Type, IvarType))
    return "the value must be converted to or from the ivar's type";
  if (hasOwnConvention(Method))
    return "an attribute changes the calling or ownership convention";
  return nullptr;
}

// ---- From the strategy to the access ----

namespace {
class Planner {
public:
  Planner(const Synthesis &Property, const Options &Opts)
      : Property(Property), Opts(Opts), Context(Property.Decl->getASTContext()),
        IvarType(Property.Decl->getPropertyIvarDecl()->getType()) {}

  Accessor getter() const {
    switch (Property.Kind) {
    case PropertyImplStrategy::Native:
      return native();
    case PropertyImplStrategy::GetSetProperty:
      return access(Access::GetProperty, {"objc_getProperty"});
    case PropertyImplStrategy::CopyStruct:
      return copyStruct("orchard_loadStruct");
    case PropertyImplStrategy::SetPropertyAndExpressionGet:
    case PropertyImplStrategy::Expression:
      return load();
    }
    llvm_unreachable("unknown strategy");
  }

  Accessor setter() const {
    switch (Property.Kind) {
    case PropertyImplStrategy::Native:
      return native();
    case PropertyImplStrategy::GetSetProperty:
    case PropertyImplStrategy::SetPropertyAndExpressionGet:
      return setProperty();
    case PropertyImplStrategy::CopyStruct:
      return copyStruct("orchard_storeStruct");
    case PropertyImplStrategy::Expression:
      return assignment();
    }
    llvm_unreachable("unknown strategy");
  }

  static Accessor access(Access How, std::vector<const char *> Calls = {}) {
    Accessor Plan;
    Plan.How = How;
    Plan.Calls = std::move(Calls);
    return Plan;
  }

private:
  Accessor native() const {
    return access(Property.Ivar.Size ? Access::Unordered : Access::Nothing);
  }

  Accessor copyStruct(const char *FastForm) const {
    if (Opts.OptimizeForSpeed)
      return access(Access::TransferStruct, {FastForm});
    return access(Access::CopyStruct, {"objc_copyStruct"});
  }

  Accessor setProperty() const {
    if (Opts.GenericSetters)
      return access(Access::SetPropertyGeneric, {"objc_setProperty"});
    static const char *const Forms[2][2] = {
        {"objc_setProperty_nonatomic", "objc_setProperty_nonatomic_copy"},
        {"objc_setProperty_atomic", "objc_setProperty_atomic_copy"}};
    return access(Access::SetProperty, {Forms[Property.IsAtomic][Property.IsCopy]});
  }

  Accessor load() const {
    if (ownershipOf(IvarType) == Ownership::Weak)
      return Context.getLangOpts().ObjCAutoRefCount
                 ? access(Access::LoadWeakRetained,
                          {"objc_loadWeakRetained", "objc_autoreleaseReturnValue"})
                 : access(Access::LoadWeak, {"objc_loadWeak"});
    // Clang's nonatomic getter copies an _Atomic struct like any other.
    if (IvarType->isAtomicType() && !IvarType.getAtomicUnqualifiedType()->isRecordType())
      return sequential("__atomic_load");
    return unmanaged();
  }

  Accessor assignment() const {
    if (ownershipOf(IvarType) == Ownership::Weak)
      return access(Access::StoreWeak, {"objc_storeWeak"});
    if (ownershipOf(IvarType) == Ownership::Strong)
      return IvarType->isBlockPointerType()
                 ? access(Access::StoreBlock, {"objc_retainBlock", "objc_release"})
                 : access(Access::StoreStrong, {"objc_storeStrong"});
    return IvarType->isAtomicType() ? sequential("__atomic_store") : unmanaged();
  }

  Accessor sequential(const char *Libcall) const {
    if (Context.getTargetInfo().hasBuiltinAtomic(Property.Ivar.Size * 8,
                                                 Property.Ivar.Alignment * 8))
      return access(Access::Sequential);
    return access(Access::AtomicLibcall, {Libcall});
  }

  Accessor unmanaged() const {
    if (Property.Ivar.BitWidth)
      return access(Access::BitField);
    return access(Property.Ivar.Size ? Access::Plain : Access::Nothing);
  }

  const Synthesis &Property;
  const Options &Opts;
  const ASTContext &Context;
  QualType IvarType;
};
} // namespace

static Decision decide(const Synthesis &Property) {
  const ObjCPropertyImplDecl *Impl = Property.Decl;
  PropertyFacts Facts;
  Facts.IsCopy = Property.IsCopy;
  Facts.IsRetain = Impl->getPropertyDecl()->getSetterKind() == ObjCPropertyDecl::Retain;
  Facts.IsAtomic = Property.IsAtomic;
  Facts.UsesARC = Impl->getASTContext().getLangOpts().ObjCAutoRefCount;
  Facts.IvarIsBitField = Impl->getPropertyIvarDecl()->isBitField();
  Facts.IvarOwnership = ownershipOf(Impl->getPropertyIvarDecl()->getType());
  Facts.IvarSize = Property.Ivar.Size;
  Facts.IvarAlignment = Property.Ivar.Alignment;
  return chooseStrategy(Facts);
}

static Accessor leaveToClang(const Synthesis &Property, const Expr *Copy, Accessor ByStrategy) {
  QualType Type = Property.Decl->getPropertyIvarDecl()->getType();
  if (runsCXXCode(Copy) || Type.isNonTrivialToPrimitiveCopy() == QualType::PCK_Struct) {
    bool Locks = Property.IsAtomic && Type->isRecordType();
    ByStrategy.Calls.assign(Locks, "objc_copyCppObjectAtomic");
  } else if (ByStrategy.How == Access::TransferStruct) {
    ByStrategy.Calls = {"objc_copyStruct"};
  }
  return Planner::access(Access::LeftToClang, ByStrategy.Calls);
}

static void explainObstacles(Synthesis &Property, const char *ToGetter, const char *ToSetter) {
  if (!ToGetter && !ToSetter)
    return;
  std::string Why = ToGetter ? ToGetter : ToSetter;
  if ((ToGetter || !Property.Getter) && (ToSetter || !Property.Setter)) {
    Property.Kind = PropertyImplStrategy::Expression;
    Property.Reason = Why + ", so its accessors are left to clang";
  } else {
    Property.Reason += std::string("; its ") + (ToGetter ? "getter" : "setter") +
                       " is left to clang, because " + Why;
  }
}

Synthesis planSynthesis(const ObjCPropertyImplDecl *Impl, const Options &Opts,
                        llvm::StringSet<> &Taken) {
  const ObjCPropertyDecl *Declared = Impl->getPropertyDecl();
  QualType IvarType = Impl->getPropertyIvarDecl()->getType();

  Synthesis Property;
  Property.Decl = Impl;
  Property.IsAtomic = Declared->isAtomic();
  Property.IsCopy = Declared->getSetterKind() == ObjCPropertyDecl::Copy;
  Property.Ivar = storageOf(Impl->getPropertyIvarDecl());
  Property.Value = shapeOf(Impl->getASTContext(), IvarType.getAtomicUnqualifiedType());
  Decision Chosen = decide(Property);
  Property.Kind = Chosen.Kind;
  Property.Reason = std::move(Chosen.Reason);

  auto Plan = [&](std::optional<Accessor> &Result, const ObjCMethodDecl *Method, const Expr *Copy,
                  Accessor ByStrategy) -> const char * {
    if (!Method || !Method->isSynthesizedAccessorStub())
      return nullptr;
    std::string Selector = Method->getSelector().getAsString();
    const char *Obstacle = Taken.insert(Selector).second
                               ? obstacleTo(Method, IvarType, Copy)
                               : "an earlier property's accessor of the same name hides it";
    Result = Obstacle ? leaveToClang(Property, Copy, std::move(ByStrategy)) : std::move(ByStrategy);
    Result->Decl = Method;
    Result->IsDirect = Method->isDirectMethod();
    Result->Selector = std::move(Selector);
    Result->Symbol = symbolOf(cast<ObjCImplDecl>(Impl->getDeclContext()), Method);
    return Obstacle;
  };
  Planner ByStrategy(Property, Opts);
  const char *ToGetter = Plan(Property.Getter, Impl->getGetterMethodDecl(),
                              Impl->getGetterCXXConstructor(), ByStrategy.getter());
  const char *ToSetter =
      Plan(Property.Setter, Declared->isReadOnly() ? nullptr : Impl->getSetterMethodDecl(),
           Impl->getSetterCXXAssignment(), ByStrategy.setter());
  explainObstacles(Property, ToGetter, ToSetter);
  return Property;
}

Lock lockOf(const Synthesis &Property, const Accessor &Plan) {
  for (StringRef Callee : Plan.Calls) {
    if (Callee.contains("Weak"))
      return Lock::WeakTable;
    if (Property.IsAtomic && (Callee.contains("Property") || Callee.ends_with("Struct") ||
                              Callee == "objc_copyCppObjectAtomic"))
      return Lock::Property;
  }
  // Clang's accessor may run a C++ operator, or copy a struct that has weak members.
  return Plan.How == Access::LeftToClang ? Lock::Unknown : Lock::None;
}

} // namespace orchard
