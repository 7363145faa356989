#pragma once

#include "project/inputs.h"

namespace hipshift {

/// Sets where each input and its shims go. Refuses outputs that would collide, replace an input, or be led
/// elsewhere by a link that the user did not name.
Error assignOutputs(const Settings& settings, Inputs& inputs);

} // namespace hipshift
