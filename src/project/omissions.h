#pragma once

#include "project/project.h"

namespace hipshift {

/// What of the inputs was not read, and where the user's own rules took the place of hipshift's.
std::vector<Omission> omissionsOf(const Inputs& inputs, const Project& project, const Settings& settings);

} // namespace hipshift
