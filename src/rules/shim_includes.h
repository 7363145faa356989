#pragma once

#include "rules/program.h"

namespace hipshift {

/// Adds the shims of the catalog's names to `changes.needs`, and then turns every need into an `#include` and
/// an entry of `changes.newFiles`.
void includeShims(const Program& program, Changes& changes);

} // namespace hipshift
