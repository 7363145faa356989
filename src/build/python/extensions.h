#pragma once

#include "build/model.h"
#include "build/python/interpreter.h"

// The PyTorch extensions that the scripts among the inputs build.
namespace hipshift::python {

/// A call of `CUDAExtension`, `CppExtension`, `load` or `load_inline`.
struct Extension {
  /// The script's, where relative paths start.
  std::string folder;
  /// The function's name, where it is called.
  StringRef call;
  bool isInSetup = false;
  bool linksGpuCode = false;
  /// Some of them may be unknown.
  std::vector<Value> sources = {};
  std::vector<Value> forNvcc = {};
  std::vector<Value> forHost = {};
  std::vector<Value> forLinker = {};
  /// Names as after `-l`.
  std::vector<Value> libraries = {};
  /// The `-I`, `-D` and `-U` that both compilers get, and the GPUs.
  std::vector<std::string> forBoth = {};
};

/// They refer to the modules.
std::vector<Extension> findExtensions(const Inputs& inputs, Modules& modules);

std::vector<CompileStep> findCompileSteps(const Inputs& inputs, DefaultBuild& build);

} // namespace hipshift::python
