#pragma once

#include "decide/decisions.h"
#include "edit/changes.h"

namespace hipshift {

/// What is to become of the project's sources, and how much of them Clang saw.
struct Analysis {
  Changes changes;
  Decisions decisions;
  Coverage coverage;
};

/// Indexes the project, decides, and applies the rules. If AMD lacks something in the default GPU's code, it
/// does so once more for a GPU that the project's build names.
Expected<Analysis> analyse(const Project& project, const Settings& settings, const RecordedChoices& earlier,
                           const Progress& progress);

} // namespace hipshift
