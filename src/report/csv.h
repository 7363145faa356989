#pragma once

#include "base/support.h"

namespace hipshift {

/// The text as one cell, between commas or semicolons, that no spreadsheet runs as a formula.
std::string csvCell(StringRef text);

} // namespace hipshift
