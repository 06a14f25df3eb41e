#include "frontend/PropertyImplStrategy.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"

namespace orchard {

static constexpr uint64_t PointerSize = 8;

static Decision chooseForCopy(const PropertyFacts &Facts) {
  if (Facts.IsAtomic)
    return {PropertyImplStrategy::GetSetProperty,
            "it is atomic and copies, so the runtime makes the copy, and "
            "both accessors touch the ivar under its lock"};
  return {PropertyImplStrategy::SetPropertyAndExpressionGet,
          "it copies, which takes the runtime, but it is nonatomic, so the getter is a plain load"};
}

static Decision chooseForRetain(const PropertyFacts &Facts) {
  if (Facts.IsAtomic)
    return {PropertyImplStrategy::GetSetProperty,
            "it is atomic and retains, so both accessors take the runtime's lock: the getter must "
            "retain the object before a setter can release it"};
  if (Facts.UsesARC && Facts.IvarOwnership == Ownership::Strong)
    return {PropertyImplStrategy::Expression,
            "it is nonatomic, and under ARC an assignment to a __strong ivar "
            "already retains the new value and releases the old one"};
  return {PropertyImplStrategy::SetPropertyAndExpressionGet,
          "it retains, which an assignment to this ivar would not do, but it is nonatomic, so the "
          "getter is a plain load"};
}

static Decision chooseBySize(uint64_t Size, uint64_t Alignment) {
  auto Locked = [Size](const std::string &Why) -> Decision {
    return {PropertyImplStrategy::CopyStruct,
            llvm::formatv("it is atomic, and its size, {0} bytes, {1}, so the runtime copies it "
                          "under a lock",
                          Size, Why)};
  };
  if (Size == 0)
    return {PropertyImplStrategy::Native, "it is empty, so there is nothing to load or store"};
  if (Size > PointerSize)
    return Locked("is more than a pointer's");
  if (!llvm::isPowerOf2_64(Size))
    return Locked("is not a power of two");
  if (Alignment < Size)
    return Locked(llvm::formatv("is more than its alignment, {0}", Alignment));
  return {PropertyImplStrategy::Native,
          llvm::formatv("it is atomic, and one instruction loads or stores an aligned {0}-byte "
                        "value, so it needs no lock",
                        Size)};
}

Decision chooseStrategy(const PropertyFacts &Facts) {
  if (Facts.IsCopy)
    return chooseForCopy(Facts);
  if (Facts.IsRetain)
    return chooseForRetain(Facts);
  if (Facts.IvarOwnership == Ownership::Weak)
    return {PropertyImplStrategy::Expression,
            "its ivar is __weak, so every load and store goes through the "
            "runtime's weak table, which is atomic by itself"};
  if (!Facts.IsAtomic)
    return {PropertyImplStrategy::Expression,
            "it is nonatomic and neither retains nor copies, so ordinary "
            "loads and assignments will do"};
  if (Facts.IvarIsBitField)
    return {PropertyImplStrategy::Expression,
            "its ivar is a bit-field, which cannot be accessed atomically, whatever is declared"};
  if (Facts.IvarOwnership == Ownership::Strong)
    return {PropertyImplStrategy::Expression,
            "it neither retains nor copies, but its ivar is __strong, so it "
            "is accessed as ARC accesses any variable, with no lock"};
  return chooseBySize(Facts.IvarSize, Facts.IvarAlignment);
}

const char *nameOf(PropertyImplStrategy Kind) {
  switch (Kind) {
  case PropertyImplStrategy::Native:
    return "Native";
  case PropertyImplStrategy::GetSetProperty:
    return "GetSetProperty";
  case PropertyImplStrategy::SetPropertyAndExpressionGet:
    return "SetPropertyAndExpressionGet";
  case PropertyImplStrategy::CopyStruct:
    return "CopyStruct";
  case PropertyImplStrategy::Expression:
    return "Expression";
  }
  llvm_unreachable("unknown strategy");
}

} // namespace orchard
