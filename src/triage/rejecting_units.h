#pragma once

#include "index/evidence.h"

namespace hipshift {

class ParsedUnit;

namespace topic {
/// At an error of Clang's, with the way from its file to the unit's source. A header that is right for the
/// default build may be wrong for a source that is no longer built.
constexpr Topic<StringRef> kRejectedIn{"rejected-in"};
} // namespace topic

void observeRejectingUnit(ParsedUnit& unit);

} // namespace hipshift
