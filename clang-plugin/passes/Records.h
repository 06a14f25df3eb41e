// Reads and writes the records of <orchard/abi.h> as IR constants, in either form.
//
// A Record holds the fields of one struct with every reference as a plain pointer, so the passes
// work on plain and relative metadata alike, and choose a form only when they write.
#ifndef ORCHARD_PASSES_RECORDS_H
#define ORCHARD_PASSES_RECORDS_H

#include "passes/Shapes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"

#include <vector>

namespace orchard {

/// The name of each section, under the name of its field in image_record_t.
namespace section {
#define DECLARE_SECTION(Field, Section, Entry)                                                     \
  inline constexpr llvm::StringLiteral Field = #Section;
ORCHARD_IMAGE_SECTIONS(DECLARE_SECTION)
#undef DECLARE_SECTION
} // namespace section

using Record = llvm::SmallVector<llvm::Constant *, 5>;

llvm::ConstantInt *int32(llvm::Module &M, uint32_t Value);
llvm::Constant *nullPointer(llvm::Module &M);

/// A reference that is null if this image lacks the symbol, and never leads to another image's.
llvm::Constant *weakHiddenSymbol(llvm::Module &M, llvm::StringRef Name);

/// \p Offset bytes into \p Global.
llvm::Constant *addressIn(llvm::GlobalVariable *Global, uint64_t Offset);

/// The relative_t at \p Offset in \p Holder that leads to \p Target.
llvm::Constant *relativeOffset(llvm::GlobalVariable *Holder, uint64_t Offset,
                               llvm::Constant *Target);

/// Whether the static linker can compute the distance to everything that \p Fields refer to.
bool canBeRelative(const Record &Fields);

/// The variable that \p Pointer is the address of, if this module has its one definition: null for
/// a declaration, and for a weak definition, which the linker may replace.
llvm::GlobalVariable *definitionOf(llvm::Value *Pointer);

/// The function of the method named \p Symbol, such as `-[Shop name]`, if this module defines it.
llvm::Function *methodFunction(llvm::Module &M, llvm::StringRef Symbol);

/// Fails the compilation: clang has not emitted \p Symbol as the plugin expects to find it.
void reportMissing(llvm::Module &M, const llvm::Twine &Symbol);

/// The C string that \p Pointer leads to.
llvm::StringRef stringAt(llvm::Constant *Pointer);

/// The lists in \p Section, and what they list, in the order that the runtime will see.
std::vector<llvm::GlobalVariable *> globalsIn(llvm::Module &M, llvm::StringRef Section);
std::vector<llvm::GlobalVariable *> listedIn(llvm::Module &M, llvm::StringRef Section);

Record readRecord(llvm::GlobalVariable *Global, const Shape &S);
llvm::Constant *plainRecord(llvm::Module &M, const Record &Fields, const Shape &S);
/// The class_ro_t of \p Class, if this module defines that.
llvm::GlobalVariable *classROOf(llvm::Value *Class);
Form formOfClassRO(llvm::GlobalVariable *RO);

/// A null list is an empty one.
std::vector<Record> readList(llvm::Constant *List, const Shape &S);
Form formOfList(llvm::Constant *List);
std::vector<llvm::Constant *> readProtocolList(llvm::Constant *List);

/// The order of a relative method list.
void sortByHash(std::vector<Record> &Methods);

/// Adds, replaces and removes metadata.
///
/// Clang names all of its metadata in one array, llvm.compiler.used, which LLVM would rebuild at
/// each replacement. A writer holds that array apart for as long as it lives.
class MetadataWriter {
public:
  explicit MetadataWriter(llvm::Module &M);
  MetadataWriter(const MetadataWriter &) = delete;
  MetadataWriter &operator=(const MetadataWriter &) = delete;
  ~MetadataWriter();

  /// Each of these takes the place of \p Old, unless that is null. An empty list is null.
  llvm::Constant *writeList(llvm::Constant *Old, const llvm::Twine &Name,
                            llvm::ArrayRef<Record> Entries, const Shape &S, Form F);
  llvm::Constant *writeProtocolList(llvm::Constant *Old, const llvm::Twine &Name,
                                    llvm::ArrayRef<llvm::Constant *> Protocols);
  llvm::GlobalVariable *writePlain(llvm::Constant *Old, const llvm::Twine &Name,
                                   llvm::Constant *Contents);
  void writeClassRO(llvm::GlobalVariable *Old, Record Fields, Form F);

  /// Stops the optimizer from changing or removing \p Global.
  void keep(llvm::GlobalValue *Global) { Used.insert(Global); }
  void eraseIfUnused(llvm::GlobalVariable *Global);

  /// Erases clang's copies of the selector names that now have a selector_t.
  void eraseUnusedNames();

  llvm::Module &M;

private:
  void erase(llvm::GlobalVariable *Global);
  llvm::GlobalVariable *replace(llvm::Constant *Old, const llvm::Twine &Name, llvm::Type *Contents,
                                Form F);

  llvm::SetVector<llvm::GlobalValue *> Used;
  llvm::SetVector<llvm::GlobalValue *> Erased;
};

} // namespace orchard

#endif
