#pragma once

#include "rules/program.h"

namespace hipshift {

/// Makes each test on a macro of nvcc or of the toolkit select what it does for the port's NVIDIA GPU, and
/// drops the errors in text that the port then never selects.
void portConditionals(const Program& program, Changes& changes);

} // namespace hipshift
