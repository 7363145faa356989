#pragma once

#include "rules/program.h"

namespace hipshift {

struct OlderGpu {
  int capability = 0;
  /// What AMD lacks in the code for the program's present capability.
  Place reason;
};

/// Where some of `lacks` lie in code that only the present capability selects: the newest GPU that the
/// project's own build names, and whose code has none of those that a choice of GPU can avoid.
std::optional<OlderGpu> findPortableGpu(const Program& program, ArrayRef<Place> lacks);

} // namespace hipshift
