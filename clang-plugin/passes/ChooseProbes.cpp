// Decides where a probe is worth its bytes: in code that is built for speed and is not cold.
#include "passes/FastForm.h"

#include "passes/SharedAccessors.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/LoopInfo.h"

using namespace llvm;

namespace orchard {

// A block that runs on fewer than one in this many calls of its function is cold. That takes in
// exception handlers, paths to abort(), what __builtin_expect calls unlikely, and the far ends of
// long chains of tests, unless they are in a loop.
static constexpr uint64_t ColdRatio = 32;

// A function with more sends than this gets probes only at the hottest. Each adds blocks, and the
// code generator's time grows faster than their number.
static constexpr size_t MostProbes = 64;

// A sanitizer would check the probe's loads as if they were the user's.
static bool wantsProbes(const Function &F) {
  return none_of(
      ArrayRef<Attribute::AttrKind>{Attribute::OptimizeNone, Attribute::OptimizeForSize,
                                    Attribute::MinSize, Attribute::Cold, Attribute::SanitizeAddress,
                                    Attribute::SanitizeHWAddress, Attribute::SanitizeMemory,
                                    Attribute::SanitizeThread},
      [&](Attribute::AttrKind Kind) { return F.hasFnAttribute(Kind); });
}

template <typename SiteType>
static void keepHotSites(std::vector<SiteType> &Sites, Function &F,
                         FunctionAnalysisManager &Analyses) {
  if (Sites.empty() || (F.size() == 1 && Sites.size() <= MostProbes))
    return;
  const BlockFrequencyInfo &Frequencies = Analyses.getResult<BlockFrequencyAnalysis>(F);
  auto Heat = [&](const CallSite &Site) {
    return Frequencies.getBlockFreq(Site.Call->getParent()).getFrequency();
  };
  uint64_t Threshold = Frequencies.getEntryFreq().getFrequency() / ColdRatio;
  erase_if(Sites, [&](const CallSite &Site) { return Heat(Site) <= Threshold; });
  if (Sites.size() > MostProbes) {
    std::partial_sort(Sites.begin(), Sites.begin() + MostProbes, Sites.end(),
                      [&](const CallSite &A, const CallSite &B) { return Heat(A) > Heat(B); });
    Sites.resize(MostProbes);
  }

  const LoopInfo &Loops = Analyses.getResult<LoopAnalysis>(F);
  for (CallSite &Site : Sites)
    Site.TriesTwoBuckets = Loops.getLoopFor(Site.Call->getParent());
}

std::vector<Send> inlineProbes(Function &F, FunctionAnalysisManager &Analyses) {
  if (!wantsProbes(F))
    return {};
  std::vector<Send> Sends = findSends(F);
  std::vector<Question> Questions = findQuestions(F);
  keepHotSites(Sends, F, Analyses);
  keepHotSites(Questions, F, Analyses);
  // A miss costs more where it also means that an accessor is not inlined.
  for (Send &Site : Sends)
    Site.TriesTwoBuckets |= guessedReceiver(Site).has_value();
  // From the last, so that splitting a long block moves each instruction only once.
  for_each(reverse(Sends), inlineProbe);
  for_each(reverse(Questions), inlineResponds);
  return Sends;
}

} // namespace orchard
