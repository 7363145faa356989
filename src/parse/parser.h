#pragma once

#include "hipshift/port.h"
#include "parse/evidence.h"
#include "project/project.h"

namespace hipshift {

class ParsedUnit;

/// Runs in a worker, and records facts about the unit.
using Observer = llvm::function_ref<void(ParsedUnit&)>;

/// Parses each unit that mentions CUDA, in parallel, and gathers what the observer records.
Expected<Evidence> parseProject(const Project& project, const Settings& settings, Observer observe,
                                const Progress& progress);

} // namespace hipshift
