#pragma once

#include "build/editor.h"

namespace hipshift::python {

/// Leads the scripts that build PyTorch extensions through the port's module. Their edits suit either vendor.
void portScripts(const Inputs& inputs, ArrayRef<Editor*> scripts, const Settings& settings);

} // namespace hipshift::python
