// At full LTO, copies categories into their class's read-only lists, so that the class needs no
// class_rw_ext_t. See merged_category_t.
//
// Merging must not change which method wins. The category that attaches last comes first in the
// merged lists, and a class's run of merged categories ends at the first one that has a +load: that
// one attaches at run time, so every later one has to as well, to get in front of it.
#include "passes/Passes.h"

#include "passes/Records.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace orchard {

using CategoryRun = SmallVector<GlobalVariable *, 2>;

static bool isMerged(GlobalVariable *Category) {
  return cast<ConstantInt>(readRecord(Category, CategoryShape)[field::CategorySize])
      ->equalsInt(sizeof(merged_category_t));
}

// Each class's leading run of categories that can be merged, in the order in which they attach.
static MapVector<GlobalVariable *, CategoryRun> findRuns(Module &M) {
  std::vector<GlobalVariable *> Nonlazy = listedIn(M, section::nonlazyCategories);
  DenseSet<GlobalVariable *> HasLoad(Nonlazy.begin(), Nonlazy.end()), RunHasEnded;
  MapVector<GlobalVariable *, CategoryRun> Runs;
  for (GlobalVariable *Category : listedIn(M, section::categories)) {
    GlobalVariable *Class = definitionOf(readRecord(Category, CategoryShape)[field::Cls]);
    // If another image can preempt the class, the category belongs to that one.
    if (!classROOf(Class) || !Class->isDSOLocal())
      continue;
    if (HasLoad.contains(Category) || isMerged(Category))
      RunHasEnded.insert(Class);
    if (!RunHasEnded.contains(Class))
      Runs[Class].push_back(Category);
  }
  return Runs;
}

namespace {
class Merger {
public:
  Merger(MetadataWriter &Writer, GlobalVariable *Class, const CategoryRun &Run)
      : Writer(Writer), M(Writer.M), Class(Class), Run(Run) {}

  void merge() {
    using namespace field;
    GlobalVariable *RO = classROOf(Class);
    GlobalVariable *MetaRO = classROOf(readRecord(Class, ClassShape)[Isa]);
    if (!MetaRO)
      return;
    Record Own = readRecord(RO, ClassROShape), Meta = readRecord(MetaRO, ClassROShape);
    Name = stringAt(Own[ClassName]);
    markMerged({Own[ClassName], Class, Own[BaseMethods], Meta[BaseMethods], Own[BaseProtocols],
                Own[BaseProperties], Meta[BaseProperties], int32(M, sizeof(category_t))});

    Own[BaseMethods] = list("INSTANCE_METHODS", InstanceMethods, Own[BaseMethods], MethodShape);
    Meta[BaseMethods] = list("CLASS_METHODS", ClassMethods, Meta[BaseMethods], MethodShape);
    Own[BaseProperties] = list("PROP_LIST", InstanceProperties, Own[BaseProperties], PropertyShape);
    Meta[BaseProperties] =
        list("CLASS_PROP_LIST", ClassProperties, Meta[BaseProperties], PropertyShape);
    Own[BaseProtocols] = Meta[BaseProtocols] = protocols(Own[BaseProtocols]);
    Writer.writeClassRO(RO, Own, formOfClassRO(RO));
    Writer.writeClassRO(MetaRO, Meta, formOfClassRO(MetaRO));
  }

private:
  void markMerged(const Record &OriginalLists) {
    Constant *Unmerged = Writer.writePlain(nullptr, "_OBJC_$_UNMERGED_" + Name,
                                           plainRecord(M, OriginalLists, CategoryShape));
    for (GlobalVariable *Category : reverse(Run)) {
      Record &Fields = NewestFirst.emplace_back(readRecord(Category, CategoryShape));
      Fields[field::CategorySize] = int32(M, sizeof(merged_category_t));
      Fields.push_back(Unmerged);
      Writer.writePlain(Category, "", ConstantStruct::getAnon(Fields));
    }
  }

  // The lists that are not empty, in the order in which a lookup would search them.
  SmallVector<Constant *> sources(field::CategoryField Which, Constant *Base) const {
    SmallVector<Constant *> Lists;
    for (const Record &Category : NewestFirst)
      Lists.push_back(Category[Which]);
    Lists.push_back(Base);
    erase_if(Lists, [](Constant *List) { return List->isNullValue(); });
    return Lists;
  }

  // The merged list has the relative form only if every source has. A plain list's names have no
  // selector_t, and it is too late to add one, because the linker has already chosen among the
  // COMDAT groups.
  Constant *list(StringRef Kind, field::CategoryField Which, Constant *Base, const Shape &S) {
    SmallVector<Constant *> Lists = sources(Which, Base);
    if (Lists.empty() || Lists.front() == Base)
      return Base;
    std::vector<Record> Entries;
    Form Merged = Form::Relative;
    for (Constant *List : Lists) {
      append_range(Entries, readList(List, S));
      if (formOfList(List) == Form::Plain)
        Merged = Form::Plain;
    }
    if (&S == &MethodShape && Merged == Form::Relative)
      sortByHash(Entries);
    return Writer.writeList(nullptr, "_OBJC_$_MERGED_" + Kind + "_" + Name, Entries, S, Merged);
  }

  Constant *protocols(Constant *Base) {
    SmallVector<Constant *> Lists = sources(field::Protocols, Base);
    if (Lists.size() <= 1)
      return Lists.empty() ? Base : Lists.front();
    std::vector<Constant *> Entries;
    for (Constant *List : Lists)
      append_range(Entries, readProtocolList(List));
    return Writer.writeProtocolList(nullptr, "_OBJC_$_MERGED_PROTOCOLS_" + Name, Entries);
  }

  MetadataWriter &Writer;
  Module &M;
  GlobalVariable *Class;
  const CategoryRun &Run;
  StringRef Name;
  std::vector<Record> NewestFirst;
};
} // namespace

// A file that stock clang compiled with AddressSanitizer has records that cannot be read: see
// shieldFromSanitizers.
static bool isPadded(GlobalVariable *Category) {
  return !Category->getInitializer()->getAggregateElement(field::CategorySize);
}

void mergeCategories(Module &M) {
  if (M.getModuleFlag(NoMergeFlag) || any_of(listedIn(M, section::categories), isPadded))
    return;
  MetadataWriter Writer(M);
  for (const auto &[Class, Run] : findRuns(M))
    Merger(Writer, Class, Run).merge();
}

} // namespace orchard
