// The records of <orchard/abi.h> as IR sees them: a row of fields, known by position. The compiler
// checks each position, and each field's offset and size in both forms, against that header.
#ifndef ORCHARD_PASSES_SHAPES_H
#define ORCHARD_PASSES_SHAPES_H

#include "orchard/abi.h"
#include "llvm/ADT/StringRef.h"

#include <string_view>

namespace orchard {

enum class Form : uint8_t { Plain, Relative };

struct Shape {
  llvm::StringLiteral TypeName; ///< clang's, for the plain form
  std::string_view Fields;      ///< `p` is a reference, `i` a 32-bit integer

  constexpr size_t sizeOf(size_t Field, Form F) const {
    return Fields[Field] == 'p' && F == Form::Plain ? sizeof(void *) : sizeof(uint32_t);
  }

  /// Each field is aligned to its size.
  constexpr size_t offsetOf(size_t Field, Form F) const {
    size_t End = Field ? offsetOf(Field - 1, F) + sizeOf(Field - 1, F) : 0;
    return End + (End % sizeOf(Field, F));
  }

  /// Whether the fields fill a struct of this size, but for the padding at its end.
  constexpr bool fills(size_t Size, size_t Alignment, Form F) const {
    size_t End = offsetOf(Fields.size() - 1, F) + sizeOf(Fields.size() - 1, F);
    return End <= Size && Size - End < Alignment;
  }
};

inline constexpr Shape MethodShape{"struct._objc_method", "ppp"};
inline constexpr Shape IvarShape{"struct._ivar_t", "pppii"};
inline constexpr Shape PropertyShape{"struct._prop_t", "pp"};
inline constexpr Shape ClassShape{"struct._class_t", "ppppp"};
inline constexpr Shape ClassROShape{"struct._class_ro_t", "iiippppppp"};
inline constexpr Shape CategoryShape{"struct._category_t", "pppppppi"};

/// The position of each field.
namespace field {
enum MethodField : uint8_t { MethodName, MethodTypes, MethodImp };
enum IvarField : uint8_t { IvarOffset, IvarName, IvarType, IvarAlignment, IvarSize };
enum PropertyField : uint8_t { PropertyName, PropertyAttributes };
/// To clang, the mask and the two fields after it are one null pointer.
enum ClassField : uint8_t { Isa, Superclass, Buckets, MaskAndFlags, Bits };
enum ClassROField : uint8_t {
  Flags,
  InstanceStart,
  InstanceSize,
  IvarLayout,
  ClassName,
  BaseMethods,
  BaseProtocols,
  Ivars,
  WeakIvarLayout,
  BaseProperties,
};
enum CategoryField : uint8_t {
  CategoryName,
  Cls,
  InstanceMethods,
  ClassMethods,
  Protocols,
  InstanceProperties,
  ClassProperties,
  CategorySize,
};
} // namespace field

#define CHECK_FIELD(Struct, Member, S, Field, F)                                                   \
  static_assert(offsetof(Struct, Member) == (S).offsetOf(field::Field, Form::F) &&                 \
                sizeof(decltype(Struct::Member)) == (S).sizeOf(field::Field, Form::F))
#define CHECK_PLAIN(Struct, Member, S, Field)                                                      \
  static_assert((S).fills(sizeof(Struct), alignof(Struct), Form::Plain));                          \
  CHECK_FIELD(Struct, Member, S, Field, Plain)
#define CHECK_BOTH(Struct, Member, S, Field)                                                       \
  CHECK_PLAIN(Struct, Member, S, Field);                                                           \
  static_assert((S).fills(sizeof(relative_##Struct), alignof(relative_##Struct), Form::Relative)); \
  CHECK_FIELD(relative_##Struct, Member, S, Field, Relative)

CHECK_BOTH(method_t, name, MethodShape, MethodName);
CHECK_BOTH(method_t, types, MethodShape, MethodTypes);
CHECK_BOTH(method_t, imp, MethodShape, MethodImp);

CHECK_BOTH(ivar_t, offset, IvarShape, IvarOffset);
CHECK_BOTH(ivar_t, name, IvarShape, IvarName);
CHECK_BOTH(ivar_t, type, IvarShape, IvarType);
CHECK_BOTH(ivar_t, alignmentLog2, IvarShape, IvarAlignment);
CHECK_BOTH(ivar_t, size, IvarShape, IvarSize);

CHECK_BOTH(property_t, name, PropertyShape, PropertyName);
CHECK_BOTH(property_t, attributes, PropertyShape, PropertyAttributes);

CHECK_PLAIN(class_t, isa, ClassShape, Isa);
CHECK_PLAIN(class_t, superclass, ClassShape, Superclass);
static_assert(CLASS_BUCKETS_OFFSET == ClassShape.offsetOf(field::Buckets, Form::Plain));
static_assert(CLASS_MASK_OFFSET == ClassShape.offsetOf(field::MaskAndFlags, Form::Plain));
CHECK_PLAIN(class_t, bits, ClassShape, Bits);

CHECK_BOTH(class_ro_t, flags, ClassROShape, Flags);
CHECK_BOTH(class_ro_t, instanceStart, ClassROShape, InstanceStart);
CHECK_BOTH(class_ro_t, instanceSize, ClassROShape, InstanceSize);
CHECK_BOTH(class_ro_t, ivarLayout, ClassROShape, IvarLayout);
CHECK_BOTH(class_ro_t, name, ClassROShape, ClassName);
CHECK_BOTH(class_ro_t, baseMethods, ClassROShape, BaseMethods);
CHECK_BOTH(class_ro_t, baseProtocols, ClassROShape, BaseProtocols);
CHECK_BOTH(class_ro_t, ivars, ClassROShape, Ivars);
CHECK_BOTH(class_ro_t, weakIvarLayout, ClassROShape, WeakIvarLayout);
CHECK_BOTH(class_ro_t, baseProperties, ClassROShape, BaseProperties);

CHECK_PLAIN(category_t, name, CategoryShape, CategoryName);
CHECK_PLAIN(category_t, cls, CategoryShape, Cls);
CHECK_PLAIN(category_t, instanceMethods, CategoryShape, InstanceMethods);
CHECK_PLAIN(category_t, classMethods, CategoryShape, ClassMethods);
CHECK_PLAIN(category_t, protocols, CategoryShape, Protocols);
CHECK_PLAIN(category_t, instanceProperties, CategoryShape, InstanceProperties);
CHECK_PLAIN(category_t, classProperties, CategoryShape, ClassProperties);
CHECK_PLAIN(category_t, size, CategoryShape, CategorySize);

#undef CHECK_BOTH
#undef CHECK_PLAIN
#undef CHECK_FIELD

} // namespace orchard

#endif
