#pragma once

#include "hipshift/report.h"
#include "project/project.h"

namespace hipshift {

/// The libraries that the inputs include, in the catalog's order. Those that HIP itself has are one.
std::vector<LibraryUse> librariesOf(const Project& project, const Settings& settings);

} // namespace hipshift
