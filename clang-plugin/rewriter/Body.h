// Prints one function. The first step walks the AST and makes a line of each statement, claiming
// the calls in the IR that fit into it. The second gives each call that is left a line of its own,
// at the position that its debug information names.
#ifndef ORCHARD_REWRITER_BODY_H
#define ORCHARD_REWRITER_BODY_H

#include "rewriter/Unit.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprObjC.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/StmtObjC.h"
#include "llvm/ADT/StringExtras.h"

namespace orchard {

class Body : clang::PrinterHelper {
public:
  /// \p Stem goes into the names of the function's blocks.
  Body(Unit &File, const llvm::Function *F, std::string Stem, const clang::ObjCMethodDecl *Method);

  Lines printFunction(const std::string &Signature, const clang::Decl *D, unsigned Indent);
  /// A variable or a field outside any function, with its initializer.
  Lines printInitialized(const std::string &Declared, const clang::Expr *Initializer,
                         clang::SourceRange Source, unsigned Indent);

private:
  enum class Role : uint8_t {
    Extra,    ///< no call is placed by this line
    Plain,    ///< calls at its position go after it
    Closer,   ///< a closing brace: they go before it
    Inserted, ///< a call that no expression claimed
    Return,   ///< its text is the value alone, until it is known whether calls come after it
  };
  struct Step {
    Line Shown;
    Role Kind = Role::Extra;
    Position At = {};
    const Call *LastClaim = nullptr; ///< orders the statements of one macro among its calls
    bool IsInLoop = false;
    bool HasValue = false; ///< of a return
  };
  /// An expression, and the value in the IR that it stands for if that is known.
  struct Printed {
    std::string Text;
    const llvm::Value *Value = nullptr;
  };
  /// In an expression's text, this stands for the next of Nested.
  static constexpr char NestedMark = '\1';

  // Statements.cpp
  void add(const std::string &Text, Role Kind = Role::Plain);
  void open(const std::string &Header);
  void close(clang::SourceLocation Brace, const std::string &Text = "}");
  void focus(clang::SourceRange Range);
  void contents(const clang::Stmt *S);
  void braced(const std::string &Header, const clang::Stmt *S);
  void statement(const clang::Stmt *S);
  bool controlStatement(const clang::Stmt *S);
  bool objCStatement(const clang::Stmt *S);
  void ifStatement(const clang::IfStmt *If, const std::string &Prefix);
  void forStatement(const clang::ForStmt *For);
  void enumeration(const clang::ObjCForCollectionStmt *For);
  void guarded(const clang::Stmt *S, const clang::CompoundStmt *Inside, const clang::Expr *Lock);
  bool releasesSince(const Call &C, const clang::Expr *E, size_t Before) const;
  std::string spellRelease(const Call &C) const;
  void hold(const std::string &Name, const clang::Expr *E);
  std::string condition(const clang::Expr *E, bool IsReachedOnce);
  void declaration(const clang::Decl *D);
  void variable(const clang::VarDecl *Variable);

  // Expressions.cpp
  bool handledStmt(clang::Stmt *S, llvm::raw_ostream &OS) override;
  Printed expression(const clang::Expr *E);
  std::string text(const clang::Expr *E) { return expression(E).Text; }
  std::string discarded(const clang::Expr *E);
  Printed retained(const clang::Expr *E);
  std::optional<Printed> lower(const clang::Expr *E);
  Printed conversion(const clang::CastExpr *Cast);
  Printed call(const clang::CallExpr *E);
  Printed assignment(const clang::BinaryOperator *E);
  std::string reference(const clang::VarDecl *Variable, bool FollowsForwarding = true);
  std::string nested(const clang::Stmt *S);
  std::string lambda(const clang::LambdaExpr *E);
  std::string byClang(const clang::Stmt *S);
  bool needsLowering(const clang::Stmt *S);
  std::optional<std::string> asWritten(const clang::Stmt *S);

  // Sends.cpp
  std::optional<Printed> lowerObjC(const clang::Expr *E);
  std::string superReceiver();
  Printed message(const clang::ObjCMessageExpr *E);
  Printed send(const std::string &Receiver, clang::Selector Selector,
               std::vector<std::string> Arguments, llvm::StringRef Messenger = "objc_msgSend");
  Printed literal(const clang::Expr *E, const clang::ObjCMethodDecl *Maker,
                  std::vector<std::string> Arguments);
  Printed pseudoObject(const clang::PseudoObjectExpr *E);
  Printed opaqueValue(const clang::OpaqueValueExpr *E);

  // Blocks.cpp
  struct Block;
  Printed block(const clang::BlockExpr *E);
  void hoistBlock(const Block &Literal);
  void hoistHelper(const llvm::Value *Helper, const std::string &Name, const std::string &Struct,
                   const Shape &Layout, clang::SourceRange Source);
  void byrefVariable(const clang::VarDecl *Variable);

  // Placement.cpp
  Call *find(Calls::Filter Accepts) { return IR.find(First, Last, Accepts); }
  Call *claim(Call *Found);
  Printed wrapInARC(Printed Inner);
  std::string keep(const std::string &Name, const std::string &Value);
  std::string newName(llvm::StringRef Kind);
  size_t stepFor(const Call &Left, llvm::ArrayRef<size_t> Anchors) const;
  Line lineFor(const Call &Left, const Step &Beside);
  Lines placeCalls();
  void spellReturns(const Call *HandBack);

  Unit &File;
  clang::ASTContext &Context;
  const llvm::Function *F;
  std::string Stem;
  const clang::ObjCMethodDecl *Method;      ///< the enclosing one, if any
  const clang::BlockDecl *Within = nullptr; ///< if this is a block's function
  Calls IR;
  Operands Names;
  std::deque<Shape> Shapes;
  llvm::StringMap<unsigned> NameCounts;
  std::vector<std::string> Temporaries; ///< the names of those that a later call releases

  std::vector<Step> Steps;
  std::deque<std::vector<Step>> Nested;
  unsigned Depth = 0, LoopDepth = 0;

  // The statement that is being printed.
  clang::SourceRange Focus;
  Position First, Last;
  const Call *LastClaim = nullptr;
  bool HasARC = false;
  /// A temporary gets a line of its own, ahead of the statement, if that keeps the order of events:
  /// when it is sure to be computed, and nothing with an effect is waiting to be shown.
  unsigned Effects = 0, EffectsBefore = 0, Conditions = 0;
  const clang::Expr *Unused = nullptr; ///< an expression whose value nothing reads
  const clang::Stmt *LeftToClang = nullptr;
  llvm::DenseMap<const clang::Stmt *, unsigned> OpaqueUses;
  llvm::DenseMap<const clang::Stmt *, Printed> OpaqueValues;
  llvm::DenseMap<const clang::Stmt *, bool> NeedsLowering;
};

/// Such as `Callee(a, b)`.
inline std::string callTo(const llvm::Twine &Callee, llvm::ArrayRef<std::string> Arguments) {
  return (Callee + "(" + llvm::join(Arguments, ", ") + ")").str();
}

} // namespace orchard

#endif
