#pragma once

#include "parse/environment.h"
#include "parse/parser.h"

namespace hipshift {

/// Runs Clang over one unit in this process. Meant for a worker: it frees nothing, and Clang may crash.
std::vector<Fact> parseUnit(const Project& project, const Unit& unit, const Environment& environment,
                            const Dialect& dialect, StringRef precompiled, Observer observe);

} // namespace hipshift
