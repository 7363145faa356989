#pragma once

#include "project/inputs.h"

#include <map>

// The GPUs that the driver in a port builds for.
namespace hipshift {

/// Those of the driver that the input's tree has from an earlier port. Empty if it has none.
std::string gpusOfPort(const Input& input);

/// Names them in each new driver: the earlier port's, or else the targets. The shim for Python gets the
/// capability.
void nameGpusInDrivers(const Inputs& inputs, const Settings& settings, int capability,
                       std::map<std::string, std::string>& newFiles);

} // namespace hipshift
