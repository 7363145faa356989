#pragma once

#include "base/support.h"

#include <string>
#include <vector>

namespace hipshift {

struct CompilerLocation {
  StringRef path;
  std::size_t line = 0;
  std::size_t column = 0;
};

struct CompilerError {
  StringRef message;
  /// Its own location if it has one, then those of its notes, then the includes that led to it.
  std::vector<CompilerLocation> locations;
};

/// Reads what Clang and its linker print without carets and colours. The result refers to the text.
std::vector<CompilerError> readCompilerErrors(StringRef output);

} // namespace hipshift
