#pragma once

#include "decide/decisions.h"
#include "edit/changes.h"

namespace hipshift {

/// What is to become of the project's sources, and what Clang saw of them.
struct Analysis {
  Changes changes;
  Decisions decisions;
  Index index;
};

/// Indexes the project, decides, and applies the rules. If AMD lacks something in the default GPU's code, the
/// result is for a GPU that the project's build names.
Expected<Analysis> analyse(const Project& project, const Settings& settings, const RecordedChoices& earlier,
                           const Progress& progress);

} // namespace hipshift
