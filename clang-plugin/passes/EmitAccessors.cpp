// Emits the body of each synthesized getter and setter from its plan, in place of clang's.
#include "passes/Passes.h"

#include "passes/AccessorFrame.h"
#include "passes/Records.h"
#include "llvm/Support/AtomicOrdering.h"

using namespace llvm;

namespace orchard {

namespace {
class AccessorEmitter {
public:
  AccessorEmitter(Function &F, GlobalVariable &OffsetVariable, const Synthesis &Property,
                  const Accessor &Plan, bool IsSetter)
      : M(*F.getParent()), B(F.getContext()), OffsetVariable(OffsetVariable), Ivar(Property.Ivar),
        Property(Property), Plan(Plan), Frame(F, B, Property, Plan.IsDirect, IsSetter) {}

  void emitGetter();
  void emitSetter();

private:
  Value *offset();
  Value *address() { return B.CreateInBoundsPtrAdd(Frame.self(), offset(), "ivar"); }
  Value *size() { return B.getInt64(Ivar.Size); }
  Value *object() { return Frame.loadArgument(B.getPtrTy()); }
  // An object is aligned as malloc aligns it, whatever its ivars' types ask for.
  Align ivarAlignment() const { return std::min(Align(Ivar.Alignment), Align(16)); }
  Value *sequentialOrder() { return B.getInt32(static_cast<int>(AtomicOrderingCABI::seq_cst)); }

  Type *atomicType();
  AtomicOrdering ordering() const {
    return Plan.How == Access::Unordered ? AtomicOrdering::Unordered
                                         : AtomicOrdering::SequentiallyConsistent;
  }
  bool isVolatileAtomic() const { return Ivar.IsVolatile && Plan.How == Access::Sequential; }

  CallInst *call(Type *Result, ArrayRef<Value *> Arguments);
  CallInst *callARC(Intrinsic::ID ID, ArrayRef<Value *> Arguments);
  void returnTailCall(CallInst *Call);

  IntegerType *bitFieldStorage() { return B.getIntNTy(alignTo(Ivar.BitOffset + Ivar.BitWidth, 8)); }
  Value *loadBitField();
  void storeBitField();
  void storeBlock();

  Module &M;
  IRBuilder<> B;
  GlobalVariable &OffsetVariable;
  const Storage &Ivar;
  const Synthesis &Property;
  const Accessor &Plan;
  AccessorFrame Frame;
};
} // namespace

// Clang makes the offset a constant if no superclass can grow. Otherwise the runtime may slide it.
// The load is not invariant: once inlined, it could move ahead of the class's realization.
Value *AccessorEmitter::offset() {
  if (OffsetVariable.isConstant() && OffsetVariable.hasInitializer())
    return B.CreateSExt(OffsetVariable.getInitializer(), B.getInt64Ty());
  return B.CreateSExt(B.CreateLoad(OffsetVariable.getValueType(), &OffsetVariable, "offset"),
                      B.getInt64Ty());
}

Type *AccessorEmitter::atomicType() {
  Type *Scalar = Frame.scalarType();
  if (Plan.How == Access::Sequential && Scalar && !Scalar->isX86_FP80Ty())
    return Scalar;
  return B.getIntNTy(Ivar.Size * 8);
}

CallInst *AccessorEmitter::call(Type *Result, ArrayRef<Value *> Arguments) {
  SmallVector<Type *> Types;
  for (Value *Argument : Arguments)
    Types.push_back(Argument->getType());
  CallInst *Call = B.CreateCall(
      M.getOrInsertFunction(Plan.Calls.front(), FunctionType::get(Result, Types, false)),
      Arguments);
  for (auto [Index, Argument] : enumerate(Types))
    if (Argument->isIntegerTy(1))
      Call->addParamAttr(Index, Attribute::ZExt);
  return Call;
}

// LLVM's ARC optimizer knows these functions only as intrinsics.
CallInst *AccessorEmitter::callARC(Intrinsic::ID ID, ArrayRef<Value *> Arguments) {
  CallInst *Call = cast<CallInst>(B.CreateIntrinsic(ID, /*Types=*/{}, Arguments));
  Call->setDoesNotThrow();
  return Call;
}

// An autoreleased result skips the pool if the caller retains it at once. The runtime finds that
// caller by its own return address, so the accessor's frame must be gone by then.
void AccessorEmitter::returnTailCall(CallInst *Call) {
  Call->setTailCall();
  Frame.returnValue(Call);
}

Value *AccessorEmitter::loadBitField() {
  IntegerType *Bytes = bitFieldStorage();
  Value *Bits = B.CreateAlignedLoad(Bytes, address(), Align(1), Ivar.IsVolatile);
  if (Ivar.BitOffset)
    Bits = B.CreateLShr(Bits, Ivar.BitOffset);
  return B.CreateIntCast(B.CreateTrunc(Bits, B.getIntNTy(Ivar.BitWidth)),
                         B.getIntNTy(Ivar.Size * 8), Property.Value.IsSigned);
}

void AccessorEmitter::storeBitField() {
  IntegerType *Bytes = bitFieldStorage();
  APInt Mask =
      APInt::getBitsSet(Bytes->getBitWidth(), Ivar.BitOffset, Ivar.BitOffset + Ivar.BitWidth);
  Value *New = B.CreateZExtOrTrunc(Frame.loadArgument(B.getIntNTy(Ivar.Size * 8)), Bytes);
  New = B.CreateAnd(B.CreateShl(New, Ivar.BitOffset), Mask);
  Value *Address = address();
  Value *Old = B.CreateAlignedLoad(Bytes, Address, Align(1), Ivar.IsVolatile);
  B.CreateAlignedStore(B.CreateOr(B.CreateAnd(Old, ~Mask), New), Address, Align(1),
                       Ivar.IsVolatile);
}

void AccessorEmitter::storeBlock() {
  Value *Copy = callARC(Intrinsic::objc_retainBlock, object());
  Value *Address = address();
  Value *Old = B.CreateAlignedLoad(B.getPtrTy(), Address, ivarAlignment(), Ivar.IsVolatile);
  B.CreateAlignedStore(Copy, Address, ivarAlignment(), Ivar.IsVolatile);
  callARC(Intrinsic::objc_release, Old);
}

void AccessorEmitter::emitGetter() {
  switch (Plan.How) {
  case Access::Plain:
    if (Type *Scalar = Frame.scalarType())
      return Frame.returnValue(
          B.CreateAlignedLoad(Scalar, address(), ivarAlignment(), Ivar.IsVolatile));
    B.CreateMemCpy(Frame.resultAddress(), Frame.alignment(), address(), ivarAlignment(), Ivar.Size,
                   Ivar.IsVolatile);
    return Frame.returnResult();
  case Access::BitField:
    return Frame.returnValue(loadBitField());
  case Access::Unordered:
  case Access::Sequential: {
    LoadInst *Load =
        B.CreateAlignedLoad(atomicType(), address(), ivarAlignment(), isVolatileAtomic());
    Load->setAtomic(ordering());
    return Frame.returnValue(Load);
  }
  case Access::AtomicLibcall:
    call(B.getVoidTy(), {size(), address(), Frame.resultAddress(), sequentialOrder()});
    return Frame.returnResult();
  case Access::GetProperty:
    return returnTailCall(call(B.getPtrTy(), {Frame.self(), Frame.cmd(), offset(), B.getTrue()}));
  case Access::CopyStruct:
    call(B.getVoidTy(), {Frame.resultAddress(), address(), size(), B.getTrue(), B.getFalse()});
    return Frame.returnResult();
  case Access::TransferStruct:
    call(B.getVoidTy(), {Frame.resultAddress(), address(), size()});
    return Frame.returnResult();
  case Access::LoadWeakRetained:
    return returnTailCall(callARC(Intrinsic::objc_autoreleaseReturnValue,
                                  callARC(Intrinsic::objc_loadWeakRetained, address())));
  case Access::LoadWeak:
    return Frame.returnValue(callARC(Intrinsic::objc_loadWeak, address()));
  case Access::Nothing:
    Frame.resultAddress();
    return Frame.returnResult();
  default:
    llvm_unreachable("not a getter's access");
  }
}

void AccessorEmitter::emitSetter() {
  Value *Argument = Frame.argumentAddress();
  switch (Plan.How) {
  case Access::Plain:
    if (Type *Scalar = Frame.scalarType()) {
      Value *New = Frame.loadArgument(Scalar);
      B.CreateAlignedStore(New, address(), ivarAlignment(), Ivar.IsVolatile);
    } else {
      B.CreateMemCpy(address(), ivarAlignment(), Argument, Frame.alignment(), Ivar.Size,
                     Ivar.IsVolatile);
    }
    break;
  case Access::BitField:
    storeBitField();
    break;
  case Access::Unordered:
  case Access::Sequential: {
    Value *New = Frame.loadArgument(atomicType());
    B.CreateAlignedStore(New, address(), ivarAlignment(), isVolatileAtomic())
        ->setAtomic(ordering());
    break;
  }
  case Access::AtomicLibcall:
    call(B.getVoidTy(), {size(), address(), Argument, sequentialOrder()});
    break;
  case Access::SetProperty:
    call(B.getVoidTy(), {Frame.self(), Frame.cmd(), object(), offset()});
    break;
  case Access::SetPropertyGeneric:
    call(B.getVoidTy(), {Frame.self(), Frame.cmd(), offset(), object(),
                         B.getInt1(Property.IsAtomic), B.getInt1(Property.IsCopy)});
    break;
  case Access::CopyStruct:
    call(B.getVoidTy(), {address(), Argument, size(), B.getTrue(), B.getFalse()});
    break;
  case Access::TransferStruct:
    call(B.getVoidTy(), {address(), Argument, size()});
    break;
  case Access::StoreStrong:
    callARC(Intrinsic::objc_storeStrong, {address(), object()});
    break;
  case Access::StoreBlock:
    storeBlock();
    break;
  case Access::StoreWeak:
    callARC(Intrinsic::objc_storeWeak, {address(), object()});
    break;
  case Access::Nothing:
    break;
  default:
    llvm_unreachable("not a setter's access");
  }
  B.CreateRetVoid();
}

static void emitAccessor(Module &M, const Synthesis &Property, const std::optional<Accessor> &Plan,
                         bool IsSetter) {
  if (!Plan || Plan->How == Access::LeftToClang)
    return;
  Function *F = methodFunction(M, Plan->Symbol);
  GlobalVariable *Offset = M.getNamedGlobal(Property.Ivar.OffsetSymbol);
  if (!F || !Offset)
    return reportMissing(M, F ? Property.Ivar.OffsetSymbol : Plan->Symbol);

  AccessorEmitter Emitter(*F, *Offset, Property, *Plan, IsSetter);
  if (IsSetter)
    Emitter.emitSetter();
  else
    Emitter.emitGetter();
  F->addFnAttr(AccessorAttribute);
}

void emitAccessors(Module &M, const Model &Unit) {
  for (const Implementation &Class : Unit.Implementations)
    for (const Synthesis &Property : Class.Syntheses) {
      emitAccessor(M, Property, Property.Getter, /*IsSetter=*/false);
      emitAccessor(M, Property, Property.Setter, /*IsSetter=*/true);
    }
}

} // namespace orchard
