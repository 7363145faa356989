#pragma once

#include "edit/changes.h"
#include "project/project.h"

namespace hipshift {

/// Drops the changes to headers that are not among the inputs, and reports each `#include` in an input that
/// leads to such a header which needs porting.
void confineToInputs(const Project& project, Changes& changes);

} // namespace hipshift
