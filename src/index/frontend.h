#pragma once

#include "cache/lookups.h"
#include "index/environment.h"
#include "index/parser.h"
#include "plan/parse.h"

namespace hipshift {

/// Runs Clang once in this process. Meant for a worker: it frees nothing, and Clang may crash.
std::vector<StoredFact> runParse(const Project& project, const Parse& parse, const Environment& environment,
                                 const Dialect& dialect, StringRef precompiled, Observer observe,
                                 Lookups& lookups);

} // namespace hipshift
