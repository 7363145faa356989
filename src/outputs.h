#pragma once

#include "edit/merge.h"
#include "hipshift/report.h"
#include "hipshift/settings.h"
#include "project/project.h"

namespace hipshift {

/// Writes the ported files, the rest of an output tree, backups and reports: all of them, or none.
Error writeOutputs(const Settings& settings, const Inputs& inputs, const Project& project,
                   const MergedChanges& changes, const Report& report);

} // namespace hipshift
