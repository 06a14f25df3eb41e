// Emits each class's method lists, and each category_t with all of its lists, from the model. They
// take the place of clang's, in the plain form and under Apple's symbol names. The two look
// alike by design, so each of the plugin's is marked: -emit-llvm shows !orchard.emitted on it.
#include "passes/Passes.h"

#include "Model.h"
#include "passes/Records.h"

using namespace llvm;

namespace orchard {

static bool hasShape(const GlobalVariable &Global, const Shape &S) {
  auto *Struct = dyn_cast<StructType>(Global.getValueType());
  return Struct && Struct->hasName() && Struct->getName().starts_with(S.TypeName);
}

static bool isEmpty(const Implementation &Category) {
  auto IsDirect = [](const Method &Entry) { return Entry.IsDirect; };
  return all_of(Category.InstanceMethods, IsDirect) && all_of(Category.ClassMethods, IsDirect) &&
         Category.Protocols.empty() && Category.InstanceProperties.empty() &&
         Category.ClassProperties.empty();
}

namespace {
class ListEmitter {
public:
  explicit ListEmitter(Module &M) : M(M), Writer(M) {
    for (GlobalVariable &Global : M.globals())
      for (StringPool *Pool : {&Names, &Types, &PropertyStrings})
        if (Global.hasPrivateLinkage() && Global.getName().starts_with(Pool->Prefix))
          Pool->Strings.try_emplace(stringAt(&Global), &Global);
  }

  void emitClass(const Implementation &Class) {
    emitBaseMethods("OBJC_CLASS_$_" + Class.ClassName,
                    "_OBJC_$_INSTANCE_METHODS_" + Class.ClassName, Class.InstanceMethods);
    emitBaseMethods("OBJC_METACLASS_$_" + Class.ClassName,
                    "_OBJC_$_CLASS_METHODS_" + Class.ClassName, Class.ClassMethods);
  }

  void emitCategory(const Implementation &Category, const std::string &Name) {
    std::string Suffix = Category.ClassName + "_$_" + Name;
    GlobalVariable *Old = definitionOf(M.getNamedGlobal("_OBJC_$_CATEGORY_" + Suffix));
    if (!Old || !hasShape(*Old, CategoryShape)) {
      if (!isEmpty(Category)) // clang leaves such a category out
        reportMissing(M, "_OBJC_$_CATEGORY_" + Suffix);
      return;
    }

    using namespace field;
    Record Fields = readRecord(Old, CategoryShape);
    Fields[InstanceMethods] =
        methodList(Fields[InstanceMethods], "_OBJC_$_CATEGORY_INSTANCE_METHODS_" + Suffix,
                   Category.InstanceMethods);
    Fields[ClassMethods] = methodList(
        Fields[ClassMethods], "_OBJC_$_CATEGORY_CLASS_METHODS_" + Suffix, Category.ClassMethods);
    Fields[Protocols] =
        protocolList(Fields[Protocols], "_OBJC_CATEGORY_PROTOCOLS_$_" + Suffix, Category.Protocols);
    Fields[InstanceProperties] = propertyList(
        Fields[InstanceProperties], "_OBJC_$_PROP_LIST_" + Suffix, Category.InstanceProperties);
    Fields[ClassProperties] = propertyList(
        Fields[ClassProperties], "_OBJC_$_CLASS_PROP_LIST_" + Suffix, Category.ClassProperties);
    Fields[CategorySize] = int32(M, sizeof(category_t));
    marked(Writer.writePlain(Old, "", plainRecord(M, Fields, CategoryShape)));
  }

private:
  struct StringPool {
    StringLiteral Prefix;
    StringMap<Constant *> Strings = {};
  };

  Constant *string(StringPool &Pool, StringRef Text) {
    Constant *&Known = Pool.Strings[Text];
    if (!Known) {
      Constant *Bytes = ConstantDataArray::getString(M.getContext(), Text);
      auto *Global = new GlobalVariable(M, Bytes->getType(), /*isConstant=*/true,
                                        GlobalValue::PrivateLinkage, Bytes, Pool.Prefix);
      Global->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
      Global->setAlignment(Align(1));
      Known = Global;
    }
    return Known;
  }

  Constant *methodList(Constant *Old, const Twine &Name, ArrayRef<Method> Methods) {
    std::vector<Record> Entries, Clangs = readList(Old, MethodShape);
    SmallPtrSet<Constant *, 16> Listed;
    for (const Method &Entry : Methods) {
      if (Entry.IsDirect)
        continue;
      Constant *Imp = methodFunction(M, Entry.Symbol);
      // Two properties can share an accessor's name. Only clang knows the second function's symbol.
      if (Imp && !Listed.insert(Imp).second && Entries.size() < Clangs.size())
        Imp = Clangs[Entries.size()][field::MethodImp];
      if (!Imp)
        return failed(Entry.Symbol);
      Entries.push_back({string(Names, Entry.Selector), string(Types, Entry.Encoding), Imp});
    }
    if (Entries.size() != Clangs.size())
      M.getContext().emitError("Orchard and clang disagree about the methods in '" + Name + "'");
    return marked(Writer.writeList(Old, Name, Entries, MethodShape, Form::Plain));
  }

  Constant *propertyList(Constant *Old, const Twine &Name, ArrayRef<ListedProperty> Properties) {
    std::vector<Record> Entries;
    for (const ListedProperty &Entry : Properties)
      Entries.push_back(
          {string(PropertyStrings, Entry.Name), string(PropertyStrings, Entry.Attributes)});
    return marked(Writer.writeList(Old, Name, Entries, PropertyShape, Form::Plain));
  }

  Constant *protocolList(Constant *Old, const Twine &Name, ArrayRef<std::string> Protocols) {
    std::vector<Constant *> Entries;
    for (const std::string &Protocol : Protocols) {
      std::string Symbol = "_OBJC_PROTOCOL_$_" + Protocol;
      Entries.push_back(M.getNamedGlobal(Symbol));
      if (!Entries.back())
        return failed(Symbol);
    }
    return marked(Writer.writeProtocolList(Old, Name, Entries));
  }

  void emitBaseMethods(const std::string &ClassSymbol, const Twine &Name,
                       ArrayRef<Method> Methods) {
    GlobalVariable *RO = classROOf(M.getNamedGlobal(ClassSymbol));
    if (!RO || !hasShape(*RO, ClassROShape))
      return reportMissing(M, ClassSymbol);
    Record Fields = readRecord(RO, ClassROShape);
    Fields[field::BaseMethods] = methodList(Fields[field::BaseMethods], Name, Methods);
    Writer.writeClassRO(RO, Fields, Form::Plain);
  }

  Constant *marked(Constant *Emitted) {
    if (GlobalVariable *Global = definitionOf(Emitted))
      Global->setMetadata(EmittedNote, MDNode::get(M.getContext(), {}));
    return Emitted;
  }

  Constant *failed(StringRef Symbol) {
    reportMissing(M, Symbol);
    return nullPointer(M);
  }

  Module &M;
  MetadataWriter Writer;
  StringPool Names{"OBJC_METH_VAR_NAME_"}, Types{"OBJC_METH_VAR_TYPE_"},
      PropertyStrings{"OBJC_PROP_NAME_ATTR_"};
};
} // namespace

void emitLists(Module &M, const Model &Unit) {
  if (Unit.Implementations.empty())
    return;
  ListEmitter Emitter(M);
  for (const Implementation &Owner : Unit.Implementations) {
    if (Owner.CategoryName)
      Emitter.emitCategory(Owner, *Owner.CategoryName);
    else
      Emitter.emitClass(Owner);
  }
}

} // namespace orchard
