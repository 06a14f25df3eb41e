// Chooses a property's PropertyImplStrategy. It is a pure function of a few facts about the
// property, and gives its reason in plain words too.
#ifndef ORCHARD_FRONTEND_PROPERTYIMPLSTRATEGY_H
#define ORCHARD_FRONTEND_PROPERTYIMPLSTRATEGY_H

#include "Model.h"

namespace orchard {

enum class Ownership : uint8_t { None, Strong, Weak };

struct PropertyFacts {
  bool IsCopy = false;
  bool IsRetain = false; ///< or `strong`, except for a block, which that copies
  bool IsAtomic = false;
  bool UsesARC = false;
  bool IvarIsBitField = false;
  Ownership IvarOwnership = Ownership::None;
  uint64_t IvarSize = 0;
  uint64_t IvarAlignment = 1;
};

struct Decision {
  PropertyImplStrategy Kind;
  std::string Reason;
};

Decision chooseStrategy(const PropertyFacts &Facts);

const char *nameOf(PropertyImplStrategy Kind);

} // namespace orchard

#endif
