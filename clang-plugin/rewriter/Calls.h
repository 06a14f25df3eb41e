// The calls in one function's IR. What the listing says of ARC comes from here, and from nowhere
// else: the rewriter has no rules of its own for when to retain.
//
// While a statement is printed, it claims each call that fits into one of its expressions. The
// calls that are left get lines of their own. So each is shown exactly once.
#ifndef ORCHARD_REWRITER_CALLS_H
#define ORCHARD_REWRITER_CALLS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Instructions.h"

#include <list>
#include <map>
#include <string>
#include <vector>

namespace orchard {

/// A line and a column, as in debug information. All of a macro's expansion has one position.
using Position = std::pair<unsigned, unsigned>;

Position positionOf(const llvm::Instruction &I);

struct Call {
  const llvm::CallBase *Instruction;
  std::string Callee;
  Position At;
  bool IsUnwinding = false; ///< it runs only when an exception passes
  bool IsClaimed = false;

  const llvm::Value *operand() const { return Instruction->getArgOperand(0); }
  /// Whether it retains, releases, autoreleases, or works on a weak reference.
  bool managesMemory() const;
  /// An assignment loads the old value, stores the new one, and then releases the old.
  bool releasesOldValue() const;
  /// Under ARC, every -dealloc ends with one.
  bool isSuperDealloc() const;
  /// Whether the compiler made it up, so that the listing would be wrong without it.
  bool mustBeShown() const;
};

class Calls {
public:
  /// \p F is null for code that clang did not emit, such as an unused static function.
  explicit Calls(const llvm::Function *F);

  using Filter = llvm::function_ref<bool(const Call &)>;
  /// The first unclaimed call between two positions that passes the filter, or null.
  Call *find(Position First, Position Last, Filter Accepts);
  /// The same among the sends of one selector.
  Call *findSend(Position First, Position Last, llvm::StringRef Selector);
  /// The same among the calls that take \p Operand as their first argument.
  Call *findUser(const llvm::Value *Operand, Filter Accepts);

  std::vector<Call> All; ///< in the IR's order

private:
  std::multimap<Position, Call *> ByPosition;
  std::multimap<const llvm::Value *, Call *> ByOperand;
  llvm::StringMap<std::list<Call *>> BySelector;
};

} // namespace orchard

#endif
