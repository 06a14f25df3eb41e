// Walks the statements and expressions of a body.
#ifndef ORCHARD_FRONTEND_WALK_H
#define ORCHARD_FRONTEND_WALK_H

#include "clang/AST/ExprObjC.h"

namespace orchard {

/// Visits them in source order, and includes those in blocks and those behind dot syntax.
inline void forEachStatement(const clang::Stmt *Body,
                             llvm::function_ref<void(const clang::Stmt &)> Visit) {
  using namespace clang;
  // A stack of its own, because generated code can nest deeper than the real one allows.
  SmallVector<const Stmt *> Pending{Body};
  llvm::SmallPtrSet<const Stmt *, 8> Shared;
  while (!Pending.empty()) {
    const Stmt *Statement = Pending.pop_back_val();
    if (!Statement)
      continue;
    Visit(*Statement);
    if (const auto *Block = dyn_cast<BlockExpr>(Statement))
      Pending.push_back(Block->getBody());
    else if (const auto *Operand = dyn_cast<OpaqueValueExpr>(Statement))
      Pending.push_back(Shared.insert(Operand).second ? Operand->getSourceExpr() : nullptr);

    size_t First = Pending.size();
    if (const auto *Sugar = dyn_cast<PseudoObjectExpr>(Statement))
      Pending.append(Sugar->semantics_begin(), Sugar->semantics_end());
    else
      Pending.append(Statement->child_begin(), Statement->child_end());
    std::reverse(Pending.begin() + First, Pending.end());
  }
}

inline void forEachSend(const clang::Stmt *Body,
                        llvm::function_ref<void(const clang::ObjCMessageExpr &)> Visit) {
  forEachStatement(Body, [&](const clang::Stmt &Statement) {
    if (const auto *Send = llvm::dyn_cast<clang::ObjCMessageExpr>(&Statement))
      Visit(*Send);
  });
}

} // namespace orchard

#endif
