// Says what a value in unoptimized IR is, in the source's words: `&name`, `self->_name`,
// `__cself->count`. Variables get their names from debug information. A field is only an offset in
// the IR, so whoever knows a struct's layout gives it a Shape.
#ifndef ORCHARD_REWRITER_OPERANDS_H
#define ORCHARD_REWRITER_OPERANDS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Instructions.h"

#include <map>
#include <string>

namespace orchard {

struct Shape {
  struct Field {
    std::string Name;
    const Shape *Pointee = nullptr;
  };
  std::map<uint64_t, Field> Fields; ///< by offset
};

class Operands {
public:
  explicit Operands(const llvm::Function *F);

  std::string describe(const llvm::Value *V) const { return trace(V).Text; }
  /// From now on \p V is called \p Name. If it is the address of a struct, \p Of is its layout.
  void name(const llvm::Value *V, const std::string &Name, const Shape *Of = nullptr) {
    Named[V] = {Name, Of};
  }
  bool isNamed(const llvm::Value *V) const { return Named.count(V); }
  /// Says what the pointer that is described as \p Object points to.
  void setIvars(llvm::StringRef Object, const Shape *Of) { Ivars[Object] = Of; }

  /// The storage of the next local variable of this name that is declared on \p Line, or null.
  const llvm::AllocaInst *takeVariable(llvm::StringRef Name, unsigned Line);

private:
  struct Place {
    std::string Text;
    const Shape *Of = nullptr;      ///< what the value points to
    const Shape *Pointee = nullptr; ///< what the pointer that is stored there points to
  };
  Place trace(const llvm::Value *V) const;
  Place traceLoad(const llvm::LoadInst &Load) const;
  Place traceField(const llvm::GetElementPtrInst &Step) const;

  llvm::DenseMap<const llvm::Value *, Place> Named;
  std::multimap<std::pair<llvm::StringRef, unsigned>, const llvm::AllocaInst *> Variables;
  llvm::StringMap<const Shape *> Ivars;
};

/// The name of the function that \p Call calls, with an ARC intrinsic's as in the runtime.
std::string calleeOf(const llvm::CallBase &Call);
/// The selector that \p Call sends, or nothing.
llvm::StringRef selectorOf(const llvm::CallBase &Call);
/// The text of a C string constant.
std::optional<llvm::StringRef> textOf(const llvm::Value *V);

/// From `&x` to `x`, and from `p` to `*p`.
std::string dereference(const std::string &Address);
/// The names of the flags that _Block_object_assign takes.
std::string blockFieldFlags(llvm::StringRef Number);

/// By offset, the first thing that is stored in each field of a struct, local or constant.
std::map<uint64_t, const llvm::Value *> initialFields(const llvm::Value *Struct);

} // namespace orchard

#endif
