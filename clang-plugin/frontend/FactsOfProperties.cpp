// The part of the JSON facts that describes properties, whether they are synthesized or not.
#include "frontend/Facts.h"

#include "frontend/Layout.h"
#include "frontend/PropertyImplStrategy.h"
#include "frontend/Render.h"
#include "frontend/Synthesize.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
namespace json = llvm::json;

namespace orchard {

namespace {
struct EffectiveAttribute {
  std::string Name;
  bool IsDefault;
};
} // namespace

static EffectiveAttribute ownershipAttribute(const ObjCPropertyDecl *Property,
                                             const ObjCIvarDecl *Ivar) {
  using namespace ObjCPropertyAttribute;
  static constexpr std::pair<Kind, const char *> Spellings[] = {
      {kind_copy, "copy"}, {kind_retain, "retain"}, {kind_strong, "strong"},
      {kind_weak, "weak"}, {kind_assign, "assign"}, {kind_unsafe_unretained, "unsafe_unretained"}};
  for (auto [Flag, Name] : Spellings)
    if (Property->getPropertyAttributesAsWritten() & Flag)
      return {Name, false};
  for (auto [Flag, Name] : Spellings)
    if (Property->getPropertyAttributes() & Flag)
      return {Name, true};
  // A readonly property has whatever ownership its ivar has.
  Qualifiers::ObjCLifetime Lifetime =
      Ivar ? Ivar->getType().getObjCLifetime() : Qualifiers::OCL_None;
  if (Lifetime == Qualifiers::OCL_Strong)
    return {"strong", true};
  return {Lifetime == Qualifiers::OCL_Weak ? "weak" : "assign", true};
}

static std::vector<EffectiveAttribute> effectiveAttributes(const ObjCPropertyDecl *Property,
                                                           const ObjCIvarDecl *Ivar) {
  using namespace ObjCPropertyAttribute;
  unsigned Written = Property->getPropertyAttributesAsWritten();
  std::vector<EffectiveAttribute> Result;
  if (Property->isClassProperty())
    Result.push_back({"class", false});
  Result.push_back(
      {Property->isAtomic() ? "atomic" : "nonatomic", !(Written & (kind_atomic | kind_nonatomic))});
  Result.push_back({Property->isReadOnly() ? "readonly" : "readwrite",
                    !(Written & (kind_readonly | kind_readwrite))});
  Result.push_back(ownershipAttribute(Property, Ivar));
  if (Property->getPropertyAttributes() & kind_getter)
    Result.push_back({"getter=" + Property->getGetterName().getAsString(), false});
  if (Property->getPropertyAttributes() & kind_setter)
    Result.push_back({"setter=" + Property->getSetterName().getAsString(), false});
  if (Property->isDirectProperty())
    Result.push_back({"direct", !(Written & kind_direct)});
  return Result;
}

static json::Value describeWhetherLocks(Lock Taken) {
  return Taken == Lock::Unknown ? json::Value(nullptr) : json::Value(Taken != Lock::None);
}

static StringRef nameOfLock(Lock Taken) {
  switch (Taken) {
  case Lock::None:
    return "none";
  case Lock::Unknown:
    return "unknown";
  case Lock::Property:
    return "property";
  case Lock::WeakTable:
    return "weak table";
  }
  llvm_unreachable("not a Lock");
}

static json::Object describeSynthesized(const Synthesis &Property, const Accessor &Plan) {
  bool IsOurs = Plan.How != Access::LeftToClang;
  return json::Object{
      {"selector", Plan.Selector},
      {"symbol", Plan.Symbol},
      {"emitter", IsOurs ? "orchard" : "clang"},
      {"locks", describeWhetherLocks(lockOf(Property, Plan))},
      {"lock", nameOfLock(lockOf(Property, Plan))},
      {"calls", json::Array(Plan.Calls)},
      {"c", IsOurs ? json::Value(renderAccessor(Property, Plan)) : nullptr},
  };
}

static json::Object describeHandWritten(const ObjCImplDecl *Owner, Selector Name, bool IsInstance) {
  const ObjCMethodDecl *Method = Owner->getMethod(Name, IsInstance);
  return json::Object{
      {"selector", Name.getAsString()},
      {"symbol", Method ? json::Value(symbolOf(Owner, Method)) : nullptr},
      {"emitter", Method ? "user" : "none"},
      {"locks", describeWhetherLocks(Lock::Unknown)},
      {"lock", nameOfLock(Lock::Unknown)},
      {"calls", json::Array()},
      {"c", nullptr},
  };
}

static void addDeclaration(json::Object &Result, const ObjCPropertyDecl *Property,
                           const ObjCIvarDecl *Ivar) {
  json::Array Attributes;
  std::vector<std::string> Written;
  for (const EffectiveAttribute &Entry : effectiveAttributes(Property, Ivar)) {
    Attributes.push_back(json::Object{{"name", Entry.Name}, {"default", Entry.IsDefault}});
    if (!Entry.IsDefault)
      Written.push_back(Entry.Name);
  }
  const ASTContext &Context = Property->getASTContext();
  QualType Type = Property->getType();
  Result["name"] = Property->getName();
  Result["type"] = renderDeclaration(Context, Type);
  Result["declaration"] = "@property" +
                          (Written.empty() ? " " : "(" + llvm::join(Written, ", ") + ") ") +
                          renderDeclaration(Context, Type, Property->getName());
  Result["location"] = describeLocation(Property);
  Result["classProperty"] = Property->isClassProperty();
  Result["attributes"] = std::move(Attributes);
}

static std::string explainUnsynthesized(const ObjCImplDecl *Owner, const ObjCPropertyDecl *Property,
                                        bool HasGetter, bool HasSetter) {
  if (HasGetter && (HasSetter || Property->isReadOnly()))
    return "it is not synthesized, and its accessors are written by hand";
  std::string Cause = isa<ObjCCategoryImplDecl>(Owner) ? "a category cannot synthesize it"
                                                       : "it is not synthesized";
  StringRef Absent = "no accessors";
  if (HasGetter || HasSetter)
    Absent = HasGetter ? "no setter" : "no getter";
  return Cause + ", and it has " + Absent.str() +
         " here: the message goes unrecognized unless the class has the method from elsewhere";
}

static json::Object describeProperty(const ObjCImplDecl *Owner, const ObjCPropertyDecl *Property,
                                     const Synthesis *Synthesized, bool IsDynamic) {
  const ObjCIvarDecl *Ivar = Synthesized ? Synthesized->Decl->getPropertyIvarDecl() : nullptr;
  json::Object Result;
  addDeclaration(Result, Property, Ivar);
  Result["encoding"] = Owner->getASTContext().getObjCEncodingForPropertyDecl(Property, Owner);

  Lock Taken = Lock::None; // of the two accessors' locks, the later in the enumeration
  auto Describe = [&](std::optional<Accessor> Synthesis::*Which, Selector Name) -> json::Value {
    if (Synthesized)
      if (const std::optional<Accessor> &Plan = Synthesized->*Which) {
        Taken = std::max(Taken, lockOf(*Synthesized, *Plan));
        return describeSynthesized(*Synthesized, *Plan);
      }
    Taken = std::max(Taken, Lock::Unknown);
    return describeHandWritten(Owner, Name, Property->isInstanceProperty());
  };
  Result["getter"] = Describe(&Synthesis::Getter, Property->getGetterName());
  Result["setter"] =
      Property->isReadOnly() ? nullptr : Describe(&Synthesis::Setter, Property->getSetterName());
  Result["locks"] = describeWhetherLocks(Taken);
  Result["lock"] = nameOfLock(Taken);

  if (Synthesized) {
    Result["implementation"] = "synthesized";
    Result["ivar"] = json::Object{{"name", Ivar->getName()}, {"offset", bitOffsetOf(Ivar) / 8}};
    Result["strategy"] = nameOf(Synthesized->Kind);
    Result["reason"] = Synthesized->Reason;
    return Result;
  }
  auto IsWritten = [&](Selector Name) {
    return Owner->getMethod(Name, Property->isInstanceProperty()) != nullptr;
  };
  bool HasGetter = IsWritten(Property->getGetterName());
  bool HasSetter = !Property->isReadOnly() && IsWritten(Property->getSetterName());
  StringRef Unless = HasGetter || HasSetter ? "manual" : "missing";
  Result["implementation"] = IsDynamic ? "dynamic" : Unless;
  Result["ivar"] = nullptr;
  Result["strategy"] = nullptr;
  Result["reason"] = IsDynamic ? "it is @dynamic, so its accessors are found at run time"
                               : explainUnsynthesized(Owner, Property, HasGetter, HasSetter);
  return Result;
}

json::Array describeProperties(const Implementation &Owner) {
  // A later declaration of a name, as in an extension, replaces the earlier one and keeps its
  // place.
  struct Entry {
    const ObjCPropertyDecl *Declared = nullptr;
    const Synthesis *Synthesized = nullptr;
    bool IsDynamic = false;
  };
  llvm::MapVector<std::pair<const IdentifierInfo *, unsigned>, Entry> Entries;
  auto Add = [&](const ObjCPropertyDecl *Property) -> Entry & {
    Entry &Slot = Entries[{Property->getIdentifier(), Property->isClassProperty()}];
    Slot.Declared = Property;
    return Slot;
  };
  auto AddAll = [&](const ObjCContainerDecl *Container) {
    if (Container)
      llvm::for_each(Container->properties(), Add);
  };

  if (const auto *Category = dyn_cast<ObjCCategoryImplDecl>(Owner.Decl)) {
    AddAll(Category->getCategoryDecl());
  } else {
    AddAll(Owner.Decl->getClassInterface());
    llvm::for_each(Owner.Decl->getClassInterface()->known_extensions(), AddAll);
  }
  for (const ObjCPropertyImplDecl *Impl : Owner.Decl->property_impls())
    Add(Impl->getPropertyDecl()).IsDynamic =
        Impl->getPropertyImplementation() == ObjCPropertyImplDecl::Dynamic;
  for (const Synthesis &Property : Owner.Syntheses)
    Add(Property.Decl->getPropertyDecl()).Synthesized = &Property;

  json::Array Result;
  for (const Entry &Property : llvm::make_second_range(Entries))
    Result.push_back(
        describeProperty(Owner.Decl, Property.Declared, Property.Synthesized, Property.IsDynamic));
  return Result;
}

} // namespace orchard
