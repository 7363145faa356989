#pragma once

#include "build/editor.h"

namespace hipshift::python {

/// Makes each Python project's source distribution take its shims, and its wheel too where they lie in a
/// package.
void distributeShims(const Inputs& inputs, ArrayRef<Editor*> editors, Changes& changes);

} // namespace hipshift::python
