#pragma once

#include "edit/merge.h"
#include "hipshift/port.h"
#include "index/evidence.h"
#include "project/project.h"

namespace hipshift {

/// Fails if the settings lead to no ROCm or no compiler.
Expected<std::string> findHipCompiler(const Settings& settings);

/// Compiles each ported unit in a scratch folder, and adds the errors to the remarks, at the original text.
Expected<Verification> verifyPort(const Settings& settings, const Inputs& inputs, const Project& project,
                                  const Evidence& evidence, MergedChanges& changes, const Progress& progress);

} // namespace hipshift
