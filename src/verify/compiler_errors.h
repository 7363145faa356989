#pragma once

#include "base/support.h"

#include <string>
#include <vector>

namespace hipshift {

struct CompilerLocation {
  std::string path;
  std::size_t line = 0;
  std::size_t column = 0;

  auto fields() { return std::tie(path, line, column); }
};

struct CompilerError {
  std::string message;
  /// Its own location if it has one, then those of its notes and of the includes that led to it.
  std::vector<CompilerLocation> locations = {};
  /// Set if it is the linker's, about a symbol that the unit does not define.
  std::string undefinedSymbol = {};

  auto fields() { return std::tie(message, locations, undefinedSymbol); }
};

/// Reads the file that Clang's `--serialize-diagnostics` wrote. Empty if there is none.
std::vector<CompilerError> readSerializedErrors(StringRef path);

/// The linker writes no such file, so its errors are taken from its text.
std::vector<CompilerError> readLinkerErrors(StringRef output);

} // namespace hipshift
