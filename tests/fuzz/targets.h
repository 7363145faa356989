#pragma once

#include "base/support.h"

namespace hipshift {

/// A parser of ours. Its inputs are in the folder of its name, under tests/fuzz/inputs.
struct FuzzTarget {
  StringRef name;
  /// Returns the promise that the input breaks, or nothing.
  std::string (*run)(StringRef input);
};

ArrayRef<FuzzTarget> fuzzTargets();

} // namespace hipshift
