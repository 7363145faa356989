#pragma once

#include "output/outputs.h"

namespace hipshift {

/// Adds an `out-of-date` finding for each entry at the destination that is not what a port would leave there.
Error compareWithDestination(const Settings& settings, const Inputs& inputs, ArrayRef<Output> outputs,
                             std::vector<Finding>& findings);

} // namespace hipshift
