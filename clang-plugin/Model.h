// What the AST side decides and the IR side emits: one translation unit's classes and categories,
// as plain data. Remarks, warnings and the inspector's facts are read from the same model.
//
//   Model -> Implementation (a class or a category) -> Method
//                                                   -> Synthesis -> Accessor (getter, setter)
//
// The IR side never follows a pointer to a declaration, so it needs no symbol of clang's.
#ifndef ORCHARD_MODEL_H
#define ORCHARD_MODEL_H

#include "llvm/ADT/StringMap.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace clang {
class ObjCImplDecl;
class ObjCMethodDecl;
class ObjCPropertyImplDecl;
} // namespace clang

namespace orchard {

/// How a synthesized property's accessors reach its ivar. The names are those of clang's class.
enum class PropertyImplStrategy : uint8_t {
  Native,                      ///< one atomic load, and one atomic store
  GetSetProperty,              ///< objc_getProperty and objc_setProperty
  SetPropertyAndExpressionGet, ///< objc_setProperty, and `return _ivar`
  CopyStruct,                  ///< objc_copyStruct for both
  Expression,                  ///< `return _ivar` and `_ivar = value`
};

/// The one thing that the body of a synthesized accessor does.
enum class Access : uint8_t {
  LeftToClang,
  Nothing,       ///< the value has no bytes
  Plain,         ///< a load or a store
  BitField,      ///< a load, or a load and a store, of the bytes that hold the field
  Unordered,     ///< an atomic load or store that orders nothing else
  Sequential,    ///< a sequentially consistent load or store, for an _Atomic ivar
  AtomicLibcall, ///< the same, for a size that the target has no instruction for
  GetProperty,
  SetProperty,        ///< one of the four specialised forms
  SetPropertyGeneric, ///< the six-argument form
  CopyStruct,
  TransferStruct, ///< like CopyStruct, but the runtime knows which side is the ivar
  StoreStrong,
  StoreBlock,
  LoadWeakRetained,
  LoadWeak,
  StoreWeak,
};

struct Accessor {
  Access How = Access::LeftToClang;
  std::string Selector;
  std::string Symbol;
  /// The runtime functions that it calls, in order.
  std::vector<const char *> Calls;
  /// A direct method has no _cmd, and does its own check for nil.
  bool IsDirect = false;
  const clang::ObjCMethodDecl *Decl = nullptr;
};

/// An ivar as its accessors see it. Sizes are in bytes.
struct Storage {
  std::string OffsetSymbol;
  uint64_t Size = 0;
  uint64_t Alignment = 1;
  unsigned BitOffset = 0; ///< from the ivar's offset
  unsigned BitWidth = 0;  ///< zero unless it is a bit-field
  bool IsVolatile = false;
};

/// What a getter returns and a setter takes.
struct ValueShape {
  uint64_t Size = 0; ///< below the ivar's if _Atomic has padded that
  uint64_t Alignment = 1;
  bool IsScalar = false;
  bool IsInteger = false;
  bool IsSigned = false;
  /// The x86-64 psABI passes no register for an eightbyte that is all padding.
  bool StartsWithEmptyEightbyte = false;
};

/// A synthesized property. An accessor is absent if the user wrote it, or if there is none.
struct Synthesis {
  PropertyImplStrategy Kind = PropertyImplStrategy::Expression;
  std::string Reason;
  bool IsAtomic = false;
  bool IsCopy = false;
  Storage Ivar;
  ValueShape Value;
  std::optional<Accessor> Getter, Setter;
  const clang::ObjCPropertyImplDecl *Decl = nullptr;
};

struct Method {
  std::string Selector;
  std::string Encoding;
  std::string Symbol;
  bool IsDirect = false;                       ///< and so in no list
  const clang::ObjCMethodDecl *Decl = nullptr; ///< null for .cxx_construct and .cxx_destruct
};

struct ListedProperty {
  std::string Name;
  std::string Attributes;
};

/// The @implementation of a class or of a category.
struct Implementation {
  std::string ClassName; ///< as the runtime knows it
  std::optional<std::string> CategoryName;
  std::vector<Method> InstanceMethods, ClassMethods;
  std::vector<std::string> Protocols;
  std::vector<ListedProperty> InstanceProperties, ClassProperties; ///< of a category
  std::vector<Synthesis> Syntheses;                                ///< of a class
  const clang::ObjCImplDecl *Decl = nullptr;
};

/// The class that an accessor is probably sent to, and what it does there if it is synthesized.
struct ReceiverGuess {
  std::string Class;
  Access How = Access::Plain;
  bool IsReadOnly = false; ///< and so quite likely computed
};

/// By selector.
using ReceiverGuesses = llvm::StringMap<ReceiverGuess>;

struct ProbableReceivers {
  ReceiverGuesses InFile;
  llvm::StringMap<ReceiverGuesses> ByFunction; ///< by symbol; only those that differ from InFile
};

/// By the source's names of a class and of its ivar.
using IvarPlaces = llvm::StringMap<llvm::StringMap<uint64_t>>;

struct Model {
  std::vector<Implementation> Implementations;
  ProbableReceivers Receivers; ///< empty unless OptimizeForSpeed
  IvarPlaces IvarBitOffsets;   ///< empty unless there is debug information
  bool OptimizeForSpeed = false;
  bool IsSystemLibrary = false;
  bool MergeCategories = true;
};

} // namespace orchard

#endif
