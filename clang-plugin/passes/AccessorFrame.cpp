#include "passes/AccessorFrame.h"

#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace orchard {

static constexpr uint64_t Eightbyte = 8;

AccessorFrame::AccessorFrame(Function &F, IRBuilder<> &B, const Synthesis &Property, bool IsDirect,
                             bool IsSetter)
    : F(F), B(B), Property(Property) {
  clearBody();
  B.SetInsertPoint(BasicBlock::Create(F.getContext(), "entry", &F));
  // The prologue has no location, so that a breakpoint on the accessor sees its arguments.
  B.SetCurrentDebugLocation(DebugLoc());

  SmallVector<Argument *, 5> Arguments(make_pointer_range(F.args()));
  ArrayRef<Argument *> Rest = Arguments;
  auto Take = [&Rest] { return std::exchange(Rest, Rest.drop_front()).front(); };
  if (F.hasStructRetAttr())
    ResultPointer = Take();
  Self = Take();
  describeInRegister(0, Self);
  if (IsDirect) {
    Cmd = ConstantPointerNull::get(B.getPtrTy());
  } else {
    Cmd = Take();
    describeInRegister(1, cast<Argument>(Cmd));
  }
  if (IsSetter)
    receiveArgument(IsDirect ? 1 : 2, Rest);
  else
    ValueType = F.getReturnType();

  B.SetCurrentDebugLocation(Location);
  if (IsDirect)
    returnIfNil();
}

void AccessorFrame::clearBody() {
  for (BasicBlock &Block : F)
    for (Instruction &I : Block)
      for (DbgVariableRecord &Declare : filterDbgVars(I.getDbgRecordRange()))
        if (Declare.getVariable()->isParameter())
          Parameters.push_back(Declare.getVariable());
  if (DISubprogram *Scope = F.getSubprogram())
    Location = DILocation::get(F.getContext(), Scope->getLine(), /*Column=*/0, Scope);

  // Function::deleteBody would also reset the linkage and drop the DISubprogram.
  for (BasicBlock &Block : F)
    Block.dropAllReferences();
  while (!F.empty())
    F.begin()->eraseFromParent();
}

AllocaInst *AccessorFrame::allocate(uint64_t AtLeast, const Twine &Name) {
  uint64_t Size = std::max(AtLeast, Property.Ivar.Size);
  Type *Bytes = ArrayType::get(B.getInt8Ty(), Size);
  if (isPowerOf2_64(Size) && Size <= Eightbyte)
    Bytes = B.getIntNTy(Size * 8); // -fstack-protector would guard an array
  IRBuilder<> AtEntry(&F.getEntryBlock(), F.getEntryBlock().begin());
  AtEntry.SetCurrentDebugLocation(DebugLoc());
  AllocaInst *Memory = AtEntry.CreateAlloca(Bytes, nullptr, Name);
  Memory->setAlignment(std::max(alignment(), Align(Property.Ivar.Alignment)));
  return Memory;
}

uint64_t AccessorFrame::offsetOfFirstPiece(Type *Pieces) const {
  bool IsHighHalf = Property.Value.StartsWithEmptyEightbyte && Property.Value.Size > Eightbyte &&
                    F.getDataLayout().getTypeAllocSize(Pieces) <= Eightbyte &&
                    Triple(F.getParent()->getTargetTriple()).isX86();
  return IsHighHalf ? Eightbyte : 0;
}

void AccessorFrame::describe(unsigned Position, Value *Address, ArrayRef<uint64_t> Operations) {
  if (Position >= Parameters.size())
    return;
  DbgVariableRecord *Declare = DbgVariableRecord::createDVRDeclare(
      Address, Parameters[Position], DIExpression::get(F.getContext(), Operations), Location);
  B.GetInsertBlock()->insertDbgRecordBefore(Declare, B.GetInsertPoint());
}

// Without optimization, a debugger can only show what stays in the frame.
void AccessorFrame::describeInRegister(unsigned Position, Argument *Register,
                                       ArrayRef<uint64_t> Operations) {
  if (Position >= Parameters.size())
    return;
  Value *Spill = B.CreateAlloca(Register->getType(), nullptr, Register->getName() + ".addr");
  B.CreateStore(Register, Spill);
  describe(Position, Spill, Operations);
}

void AccessorFrame::receiveArgument(unsigned Position, ArrayRef<Argument *> Pieces) {
  const ValueShape &Shape = Property.Value;
  bool IsPadded = Shape.Size < Property.Ivar.Size;
  bool IsInMemory =
      Pieces.size() == 1 && (Pieces[0]->hasByValAttr() ||
                             (Pieces[0]->getType()->isPointerTy() && Shape.Size > 2 * Eightbyte));
  if (IsInMemory && !IsPadded) {
    Slot = Pieces[0];
    describeInRegister(Position, Pieces[0], {dwarf::DW_OP_deref});
    return;
  }

  // Each piece but the last is an eightbyte, and the last may be wider than what it holds.
  uint64_t Offset = Pieces.size() == 1 ? offsetOfFirstPiece(Pieces[0]->getType()) : 0;
  uint64_t End = 0;
  if (!Pieces.empty() && !IsInMemory)
    End = Offset + ((Pieces.size() - 1) * Eightbyte) +
          F.getDataLayout().getTypeAllocSize(Pieces.back()->getType());
  Slot = allocate(End, "value");
  if (IsPadded)
    B.CreateMemSet(Slot, B.getInt8(0), Property.Ivar.Size, alignment());

  if (IsInMemory) {
    B.CreateMemCpy(Slot, alignment(), Pieces[0], alignment(), Shape.Size);
  } else {
    for (Value *Piece : Pieces) {
      if (Pieces.size() == 1) {
        if (Shape.IsInteger && Piece->getType()->isIntegerTy())
          Piece = B.CreateIntCast(Piece, B.getIntNTy(Shape.Size * 8), Shape.IsSigned);
        ValueType = Piece->getType();
      }
      B.CreateAlignedStore(Piece, Offset ? B.CreateInBoundsPtrAdd(Slot, B.getInt64(Offset)) : Slot,
                           commonAlignment(alignment(), Offset));
      Offset += Eightbyte;
    }
  }
  describe(Position, Slot);
}

void AccessorFrame::returnIfNil() {
  BasicBlock *IsNil = BasicBlock::Create(F.getContext(), "self.nil", &F);
  BasicBlock *IsObject = BasicBlock::Create(F.getContext(), "self.object", &F);
  B.CreateCondBr(B.CreateIsNull(Self), IsNil, IsObject);

  B.SetInsertPoint(IsNil);
  if (ResultPointer)
    B.CreateMemSet(ResultPointer, B.getInt8(0), Property.Value.Size, alignment());
  if (F.getReturnType()->isVoidTy())
    B.CreateRetVoid();
  else
    B.CreateRet(Constant::getNullValue(F.getReturnType()));
  B.SetInsertPoint(IsObject);
}

Value *AccessorFrame::loadArgument(Type *As) { return B.CreateAlignedLoad(As, Slot, alignment()); }

Type *AccessorFrame::scalarType() const {
  if (!Property.Value.IsScalar || !ValueType)
    return nullptr;
  if (ValueType->isIntegerTy())
    return B.getIntNTy(Property.Value.Size * 8);
  return ValueType->isPointerTy() || ValueType->isFloatingPointTy() ? ValueType : nullptr;
}

Value *AccessorFrame::resultAddress() {
  if (ResultPointer && Property.Value.Size == Property.Ivar.Size)
    Slot = ResultPointer;
  else if (ValueType->isVoidTy())
    Slot = allocate(0, "result");
  else
    Slot = allocate(offsetOfFirstPiece(ValueType) + F.getDataLayout().getTypeAllocSize(ValueType),
                    "result");
  return Slot;
}

void AccessorFrame::returnResult() {
  if (ResultPointer && Slot != ResultPointer)
    B.CreateMemCpy(ResultPointer, alignment(), Slot, alignment(), Property.Value.Size);
  if (ValueType->isVoidTy()) {
    B.CreateRetVoid();
    return;
  }
  if (Property.Value.IsInteger && ValueType->isIntegerTy()) {
    returnValue(loadArgument(scalarType()));
    return;
  }
  uint64_t Offset = offsetOfFirstPiece(ValueType);
  Value *From = Offset ? B.CreateInBoundsPtrAdd(Slot, B.getInt64(Offset)) : Slot;
  B.CreateRet(B.CreateAlignedLoad(ValueType, From, commonAlignment(alignment(), Offset)));
}

void AccessorFrame::returnValue(Value *Bytes) {
  if (Bytes->getType() == ValueType) {
    B.CreateRet(Bytes);
  } else if (Bytes->getType()->isIntegerTy() && ValueType->isIntegerTy()) {
    B.CreateRet(B.CreateZExtOrTrunc(Bytes, ValueType));
  } else {
    B.CreateAlignedStore(Bytes, resultAddress(), alignment());
    returnResult();
  }
}

} // namespace orchard
