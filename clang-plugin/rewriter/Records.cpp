// The records that describe a class or a category to the runtime. Each is a constant in the IR, and
// is printed as it is there, after the records that it points to.
#include "rewriter/Body.h"

using namespace clang;

namespace orchard {

namespace {
/// A kind of record, under the names that Apple's rewriter gives the struct and its fields.
struct RecordKind {
  /// A part of the symbol.
  StringRef Mark;
  StringRef Struct;
  StringRef Fields;
};
} // namespace

static const RecordKind RecordKinds[] = {
    {"OBJC_CLASS_$_", "_class_t", "isa superclass cache vtable ro"},
    {"OBJC_METACLASS_$_", "_class_t", "isa superclass cache vtable ro"},
    {"CLASS_RO_$_", "_class_ro_t",
     "flags instanceStart instanceSize ivarLayout name baseMethods baseProtocols ivars "
     "weakIvarLayout properties"},
    {"_METHODS_", "_method_list_t", "entsize method_count method_list"},
    {"_INSTANCE_VARIABLES_", "_ivar_list_t", "entsize count ivar_list"},
    {"_PROP_LIST_", "_prop_list_t", "entsize count_of_properties prop_list"},
    {"_PROTOCOLS_$_", "_protocol_list_t", "protocol_count super_protocols"},
    {"_PROTOCOL_REFS_", "_protocol_list_t", "protocol_count super_protocols"},
    {"_OBJC_$_CATEGORY_", "_category_t",
     "name cls instance_methods class_methods protocols properties class_properties size"},
    {"_OBJC_PROTOCOL_$_", "_protocol_t",
     "isa protocol_name protocol_list instance_methods class_methods optionalInstanceMethods "
     "optionalClassMethods properties size flags extendedMethodTypes demangledName "
     "class_properties"},
};

/// The number of fields tells two kinds apart if the name of a class has a mark in it.
static const RecordKind *kindOf(const llvm::GlobalVariable &Record) {
  StringRef Symbol = Record.getName();
  if (!Record.hasInitializer() || !isa<llvm::ConstantStruct>(Record.getInitializer()))
    return nullptr;
  const RecordKind *Found = llvm::find_if(RecordKinds, [&](const RecordKind &Kind) {
    return Symbol.contains(Kind.Mark) &&
           Kind.Fields.count(' ') + 1 == Record.getInitializer()->getNumOperands();
  });
  return Found == std::end(RecordKinds) ? nullptr : Found;
}

std::string recordName(StringRef Symbol) {
  std::string Name = Symbol.str();
  std::replace(Name.begin(), Name.end(), '.', '$');
  return Name;
}

static std::string describeField(const llvm::Constant *Field) {
  if (const auto *Integer = dyn_cast<llvm::ConstantInt>(Field))
    return std::to_string(Integer->getZExtValue());
  if (Field->isNullValue())
    return "NULL";
  if (std::optional<StringRef> Text = textOf(Field))
    return quoted(*Text);
  if (isa<llvm::Function>(Field))
    return functionName(Field->getName());
  if (Field->hasName())
    return "&" + recordName(Field->getName());
  std::vector<std::string> Parts;
  for (const llvm::Value *Part : Field->operand_values())
    Parts.push_back(describeField(cast<llvm::Constant>(Part)));
  return "{" + llvm::join(Parts, ", ") + "}";
}

/// Flags are bits and a layout is pairs of nibbles, so both are easier to read in hexadecimal.
static std::string describeNamedField(StringRef Name, const llvm::Constant *Field) {
  if (Name == "flags")
    return "0x" + llvm::utohexstr(cast<llvm::ConstantInt>(Field)->getZExtValue());
  std::optional<StringRef> Bytes = textOf(Field);
  if (!Bytes || !Name.ends_with("Layout"))
    return describeField(Field);
  std::string Text = "\"";
  for (const char &Byte : *Bytes)
    Text += "\\x" + llvm::toHex(StringRef(&Byte, 1));
  return Text + '"';
}

void Unit::addRecordsIn(Lines &Out, const llvm::Constant *Value, SourceRange Source) {
  const auto *Global = dyn_cast<llvm::GlobalVariable>(Value);
  if (!Global) {
    if (isa<llvm::ConstantAggregate>(Value))
      for (const llvm::Value *Part : Value->operand_values())
        addRecordsIn(Out, cast<llvm::Constant>(Part), Source);
    return;
  }
  StringRef Symbol = Global->getName();
  if (Symbol.starts_with("OBJC_IVAR_$_") && Global->hasInitializer()) {
    if (!StringRef(Out.back().Text).contains(" OBJC_IVAR_$_"))
      addBlankLine(Out);
    Out.push_back({(Global->getValueType()->isIntegerTy(64) ? "unsigned long " : "unsigned int ") +
                       recordName(Symbol) + " = " + describeField(Global->getInitializer()) + ";",
                   Source});
  } else if (Symbol.consume_front("_OBJC_PROTOCOL_$_")) {
    for (const NamedDecl *Found :
         Context.getTranslationUnitDecl()->lookup(&Context.Idents.get(Symbol)))
      if (const auto *Protocol = dyn_cast<ObjCProtocolDecl>(Found))
        if (Protocol->hasDefinition() && isUsers(Protocol->getDefinition()))
          addRecord(Out, Global, Protocol->getDefinition()->getLocation());
  } else if (!Symbol.starts_with("OBJC_")) {
    // Another class is shown with its own methods.
    addRecord(Out, Global, Source);
  }
}

void Unit::addRecord(Lines &Out, const llvm::GlobalVariable *Record, SourceRange Source) {
  const RecordKind *Kind = Record ? kindOf(*Record) : nullptr;
  if (!Kind || !Shown.insert(Record).second)
    return;
  addRecordsIn(Out, Record->getInitializer(), Source);
  addBlankLine(Out);
  Out.push_back({((Record->hasLocalLinkage() ? "static struct " : "struct ") + Kind->Struct + " " +
                  recordName(Record->getName()) + " = {")
                     .str(),
                 Source});
  SmallVector<StringRef> Names(llvm::split(Kind->Fields, ' '));
  for (auto [Name, Value] : llvm::zip(Names, Record->getInitializer()->operand_values())) {
    const auto *Field = cast<llvm::Constant>(Value);
    if (!isa<llvm::ConstantArray>(Field)) {
      Out.push_back({"." + Name.str() + " = " + describeNamedField(Name, Field) + ",", Source, 1});
      continue;
    }
    Out.push_back({"." + Name.str() + " = {", Source, 1});
    for (const llvm::Value *Entry : Field->operand_values())
      Out.push_back({describeField(cast<llvm::Constant>(Entry)) + ",", Source, 2});
    Out.push_back({"},", Source, 1});
  }
  Out.push_back({"};", Source});
}

} // namespace orchard
