// AddressSanitizer wraps each global in a struct that ends in padding. It runs after the plugin's
// passes but before category merging, which has to read the metadata and replace parts of it. So
// the metadata is marked as not to be touched.
#include "passes/Passes.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace orchard {

void shieldFromSanitizers(Module &M) {
  if (none_of(M, [](const Function &F) { return F.hasFnAttribute(Attribute::SanitizeAddress); }))
    return;
  GlobalValue::SanitizerMetadata Unchecked;
  Unchecked.NoAddress = true;
  for (GlobalVariable &Global : M.globals())
    if (Global.getName().starts_with("OBJC_") || Global.getName().starts_with("_OBJC_"))
      Global.setSanitizerMetadata(Unchecked);
}

} // namespace orchard
