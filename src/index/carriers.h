#pragma once

#include "index/parsed_unit.h"

namespace hipshift {

/// Records `topic::kCarrier` for each declaration outside functions whose type leads to one of the toolkit's,
/// and for each template whose text has a word of a GPU's or a carrier, since its user instantiates that.
void recordCarriers(ParsedUnit& unit);

} // namespace hipshift
