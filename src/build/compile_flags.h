#pragma once

#include "base/support.h"

#include <string>
#include <vector>

namespace hipshift {

/// What a compile command says about how to read a file. Nothing else in a command reaches Clang, so a
/// command cannot load a plugin or write a file.
struct CompileFlags {
  std::vector<std::string> includeDirectories;
  std::vector<std::string> systemDirectories;
  std::vector<std::string> forcedIncludes;
  /// Whole `-D` and `-U` arguments, in order.
  std::vector<std::string> macros;
  /// The year's two digits, or empty.
  std::string standard;
  /// `-x cu`, or its like.
  bool cuda = false;
  /// NVIDIA's GPUs that it builds for, as `__CUDA_ARCH__` numbers them.
  std::vector<int> capabilities;

  auto fields() {
    return std::tie(includeDirectories, systemDirectories, forcedIncludes, macros, standard, cuda);
  }
  bool operator==(const CompileFlags&) const = default;
};

/// Reads a command, the compiler's name first, as nvcc or as GCC and Clang would.
Expected<CompileFlags> readCommand(ArrayRef<std::string> command, StringRef directory);

/// Splits at blanks, and follows quotes and backslashes as a shell does.
std::vector<std::string> splitCommand(StringRef text);

/// Adds arguments in the style of GCC and Clang.
Error addArguments(CompileFlags& flags, ArrayRef<std::string> arguments, StringRef directory);

} // namespace hipshift
