#pragma once

#include "project/inputs.h"

namespace hipshift {

/// Marks the scripts that build PyTorch extensions, and finds the projects that they belong to.
void findPythonProjects(Inputs& inputs);

} // namespace hipshift
