// The top of a listing: how to read it, and those of the runtime's structs that it uses.
#include "rewriter/Unit.h"

#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace orchard {

static constexpr llvm::StringLiteral Legend = R"(//
// This is for reading, and does not compile. Three things are shorthand:
//   - Lookups of a selector, class or protocol by name happen once, when the program is loaded.
//   - `self->_x` is the memory at `self` plus the ivar's OBJC_IVAR_$_ offset.
//   - The calls before a closing brace run however the scope is left, by a goto or a break too,
//     for the variables that exist by then.)";

/// Each is shown if the listing has the text that goes with it.
static const std::pair<StringRef, StringRef> Definitions[] = {
    {"CFSTR(",
     R"(struct __NSConstantStringImpl { // each CFSTR() is one of these, made by the compiler
  Class isa;
  int flags;
  const char *str;
  long length;
};)"},
    {"struct objc_super", R"(struct objc_super { // __rw_objc_super in Apple's listings
  id receiver;
  Class current_class; // the search starts at its superclass
};)"},
    {"struct __block_impl", R"(struct __block_impl {
  void *isa;
  int Flags;
  int Reserved;
  void *FuncPtr;
};)"},
    {"struct __objcFastEnumerationState", R"(struct __objcFastEnumerationState {
  unsigned long state;
  id *itemsPtr;
  unsigned long *mutationsPtr;
  unsigned long extra[5];
};)"},
    {"struct _method_list_t", R"(struct _objc_method {
  SEL _cmd;
  const char *method_type;
  void *_imp;
};)"},
    {"struct _ivar_list_t", R"(struct _ivar_t {
  unsigned long *offset;
  const char *name;
  const char *type;
  unsigned int alignment; // as a power of two
  unsigned int size;
};)"},
    {"struct _prop_list_t", R"(struct _prop_t {
  const char *name;
  const char *attributes;
};)"},
    {"struct _class_t", R"(struct _class_ro_t {
  unsigned int flags;
  unsigned int instanceStart;
  unsigned int instanceSize;
  const unsigned char *ivarLayout;
  const char *name;
  const struct _method_list_t *baseMethods;
  const struct _protocol_list_t *baseProtocols;
  const struct _ivar_list_t *ivars;
  const unsigned char *weakIvarLayout;
  const struct _prop_list_t *properties;
};

struct _class_t {
  struct _class_t *isa;
  struct _class_t *superclass;
  void *cache;
  void *vtable;
  struct _class_ro_t *ro;
};)"},
    {"struct _category_t", R"(struct _category_t {
  const char *name;
  struct _class_t *cls;
  const struct _method_list_t *instance_methods;
  const struct _method_list_t *class_methods;
  const struct _protocol_list_t *protocols;
  const struct _prop_list_t *properties;
  const struct _prop_list_t *class_properties;
  unsigned int size;
};)"},
};

Lines Unit::preamble(const Lines &Rest) const {
  StringRef Path = Sources.getBufferName(Sources.getLocForStartOfFile(Sources.getMainFileID()));
  Lines Out{{("// " + llvm::sys::path::filename(Path) + " as C, for " +
              Context.getTargetInfo().getTriple().getArchName() + " at -O0, " +
              (Context.getLangOpts().ObjCAutoRefCount
                   ? "with the calls that ARC inserted."
                   : "without ARC. Pass -fobjc-arc to see the calls that it inserts."))
                 .str()}};
  auto Add = [&](StringRef Text) {
    for (StringRef Row : llvm::split(Text, '\n'))
      Out.push_back({Row.str()});
  };
  Add(Legend);
  for (const auto &Definition : Definitions)
    if (llvm::any_of(Rest, [&](const Line &Each) {
          return StringRef(Each.Text).contains(Definition.first);
        })) {
      addBlankLine(Out);
      Add(Definition.second);
    }
  return Out;
}

} // namespace orchard
