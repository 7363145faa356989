#pragma once

#include "rules/program.h"

namespace hipshift {

/// Puts the program's macros aside around the ported includes whose text they would change.
void shieldIncludes(const Program& program, Changes& changes);

} // namespace hipshift
