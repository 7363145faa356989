#pragma once

#include "build/compilation_database.h"
#include "build/default_build.h"
#include "project/inputs.h"

namespace hipshift {

/// How a build file compiles one source, or each source of one kind in and below a folder.
struct CompileStep {
  /// Absolute.
  std::string path;
  /// For a folder: `.cu`, `.cpp` or `.c`.
  std::string kind;
  /// The compiler's name is first.
  std::vector<std::string> command;
  std::string directory;
};

/// How the project's build compiles each file. A compilation database says so exactly. Without one, the CMake
/// and Make files among the inputs are read with their default options, and nothing in them is run.
class BuildModel {
public:
  static Expected<BuildModel> read(const Inputs& inputs, const Settings& settings);

  bool hasDatabase() const { return !database_.empty(); }
  bool databaseLists(const std::string& canonicalPath) const { return database_.lists(canonicalPath); }
  /// Each different way in which the file is compiled, and at least one.
  std::vector<CompileFlags> flagsFor(const std::string& canonicalPath) const;
  /// Whether a build file says how it is compiled.
  bool hasStepFor(const std::string& canonicalPath) const { return !stepsFor(canonicalPath).empty(); }
  /// NVIDIA's GPUs that the build names, as `__CUDA_ARCH__` numbers them. The newest is first.
  std::vector<int> namedCapabilities() const;
  /// Whether the build is seen not to compile the source unless it is given an option or a goal.
  bool leavesOut(const std::string& canonicalPath) const {
    return hasDatabase() ? !databaseLists(canonicalPath) : default_.leavesOut(canonicalPath);
  }
  /// Whether it is seen to compile it.
  bool compiles(const std::string& canonicalPath) const {
    return databaseLists(canonicalPath) || default_.sources.contains(canonicalPath);
  }

private:
  void add(const CompileStep& step);
  std::vector<CompileFlags> stepsFor(const std::string& canonicalPath) const;

  CompilationDatabase database_;
  DefaultBuild default_;
  /// By a `CompileStep`'s path and kind.
  std::map<std::pair<std::string, std::string>, std::vector<CompileFlags>> steps_;
};

/// The `CompileStep::kind` of a source or a header.
StringRef kindOfSource(StringRef path);

} // namespace hipshift
