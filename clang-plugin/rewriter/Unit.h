// The rewriter shows one file as C. It reads the AST for what was written, and the IR that clang
// and the plugin made of it for what the compiler added:
//
//   Action         runs between code generation and the first pass, when both exist
//   Unit           the file: Declarations, Classes, Records, Preamble
//   Body           one function: Statements, Expressions, Sends, Blocks, Placement
//   Calls          the calls in a function's IR, and Operands their arguments' names
//   Listing        the lines, as text or JSON
#ifndef ORCHARD_REWRITER_UNIT_H
#define ORCHARD_REWRITER_UNIT_H

#include "rewriter/Calls.h"
#include "rewriter/Listing.h"
#include "rewriter/Operands.h"
#include "rewriter/Types.h"
#include "clang/AST/DeclObjC.h"
#include "clang/AST/Mangle.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/Module.h"

#include <deque>

namespace orchard {

/// The struct that a `__block` variable has moved into.
struct Byref {
  std::string Struct;
  Shape Layout;
};

class Unit {
public:
  Unit(clang::ASTContext &Context, const llvm::Module &M);
  Lines rewrite();

  clang::ASTContext &Context;
  const clang::SourceManager &Sources;
  const llvm::Module &M;

  /// What has to come before the function that is being printed, such as its blocks.
  Lines Hoisted;
  std::map<const clang::VarDecl *, Byref> Byrefs;
  /// For the last part of a name such as `__main_block_impl_0`.
  unsigned nextNumber(llvm::StringRef Stem) { return Numbers[Stem]++; }

  Position positionAt(clang::SourceLocation Location) const;
  /// The IR for a function, a lambda or a block. It is null if clang emitted none.
  const llvm::Function *takeFunction(const clang::Decl *D);
  const Shape *ivarsOf(const clang::ObjCInterfaceDecl *Class);

  void addDeclaration(Lines &Out, const clang::Decl *D, unsigned Depth);
  /// A function that has no source, as the calls in it.
  void addHelper(Lines &Out, const llvm::Function *F, const std::string &Signature,
                 clang::SourceRange Source, const Operands &Names);
  /// Such as `static const int limit`, with no initializer.
  std::string declareVariable(const clang::VarDecl *Variable) const;
  std::string declareParameters(llvm::ArrayRef<clang::ParmVarDecl *> Parameters, bool IsVariadic,
                                std::vector<std::string> Hidden = {}) const;

private:
  bool isUsers(const clang::Decl *D) const;
  void addDeclarations(Lines &Out, const clang::DeclContext *Parent, unsigned Depth);
  void addCommentsBefore(Lines &Out, const clang::Decl *D, unsigned Depth);
  void addTrailingComment(Lines &Out, const clang::Decl *D);
  /// Adds the lines of \p D, after its comments and whatever was hoisted out of it.
  void addParagraph(Lines &Out, const clang::Decl *D, const Lines &Own);
  void addFunction(Lines &Out, const clang::FunctionDecl *Function, unsigned Depth);
  void addTag(Lines &Out, const clang::TagDecl *Tag, unsigned Depth);
  template <typename Template> void addTemplate(Lines &Out, const Template *D, unsigned Depth);
  void addOtherFunctions(Lines &Out);
  std::string declareField(const clang::FieldDecl *Field) const;

  void addInstanceStruct(Lines &Out, const clang::ObjCInterfaceDecl *Class);
  void addImplementation(Lines &Out, const clang::ObjCImplDecl *Owner);
  std::string declareMethod(const clang::ObjCImplDecl *Owner, const clang::ObjCMethodDecl *Method);
  void addAccessor(Lines &Out, const clang::ObjCPropertyImplDecl *Property,
                   const clang::ObjCMethodDecl *Method);
  void addRecord(Lines &Out, const llvm::GlobalVariable *Record, clang::SourceRange Source);
  void addRecordsIn(Lines &Out, const llvm::Constant *Value, clang::SourceRange Source);
  Lines preamble(const Lines &Rest) const;

  clang::ASTNameGenerator Mangler;
  llvm::StringMap<unsigned> Numbers;
  std::multimap<unsigned, const llvm::Function *> FunctionsByLine;
  std::map<const clang::ObjCInterfaceDecl *, Shape> IvarShapes;
  /// The declarations, functions and records that the listing has.
  llvm::SmallPtrSet<const void *, 32> Shown;
  /// How far into each file the comments have been carried over.
  llvm::DenseMap<clang::FileID, clang::SourceLocation> Progress;
  clang::FileID CurrentFile;
};

/// From `-[Shop(Sale) price:]` to `_I_Shop_Sale_price_`. Other symbols stay as they are.
std::string functionName(llvm::StringRef Symbol);
/// From `OBJC_IVAR_$_Shop._name` to `OBJC_IVAR_$_Shop$_name`.
std::string recordName(llvm::StringRef Symbol);

} // namespace orchard

#endif
