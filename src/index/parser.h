#pragma once

#include "hipshift/port.h"
#include "index/coverage.h"

namespace hipshift {

class ParsedUnit;

/// Runs in a worker, and records facts about the unit.
using Observer = llvm::function_ref<void(ParsedUnit&)>;

/// All that Clang saw of a project.
struct Index {
  Evidence evidence;
  Coverage coverage;
};

/// Makes the parses that src/plan asks for, in parallel, and gathers what the observer records.
Expected<Index> indexProject(const Project& project, const Settings& settings, int capability,
                             Observer observe, const Progress& progress);

} // namespace hipshift
