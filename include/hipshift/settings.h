#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace hipshift {

/// Where the ported text goes.
enum class Destination : std::uint8_t {
  Beside,    ///< `a.cu` gives `a.cu.hip`.
  File,      ///< The one input goes to `Settings::output`.
  Text,      ///< The files go to `Result::text`, one after another.
  Directory, ///< Everything goes under `Settings::output`.
  InPlace,
  Nowhere,
};

enum class ReportFormat : std::uint8_t {
  Json,
  Csv,
  Statistics, ///< The CSV without its findings.
  Sarif,
  Markdown,
  Html,
  Patch,
  GitHub,    ///< Workflow commands, which GitHub Actions shows as annotations.
  GitLab,    ///< A Code Quality report.
  HipifyCsv, ///< The statistics as hipify-clang writes them.
};

struct ReportFile {
  /// `-` adds the report to `Result::text`.
  std::string path;
  ReportFormat format = ReportFormat::Json;
};

enum class FailOn : std::uint8_t { Never, Error, Warning };

/// What a project must meet to pass.
struct Gate {
  /// Otherwise only a failed verification fails.
  bool isOn = false;
  FailOn failOn = FailOn::Error;
  /// In percent of the references.
  double minConversion = 0;
  /// The code is HIP already: each line that a port would change is an error.
  bool ported = false;
  /// A file of known findings, which pass.
  std::string baseline;
  /// Write the findings to this file, and take it as the baseline.
  std::string newBaseline;
};

/// The user's own rules for names, or for headers. They go before the catalog.
struct OwnRules {
  std::map<std::string, std::string> rename;
  /// Patterns with `*`, `?` and `[...]`.
  std::vector<std::string> leave;
};

struct Exclusion {
  /// A line as in a `.gitignore` that lies in `base`.
  std::string pattern;
  std::string base = ".";
};

/// One job. Relative paths start at the current directory.
struct Settings {
  /// Files and folders. Nothing outside them is ported. With none, the files that the database lists.
  std::vector<std::string> inputs;
  Destination destination = Destination::Beside;
  std::string output;
  /// In place, keep each changed file's old text as `NAME.prehip`.
  bool backup = true;
  /// Also for a file that does not change, as hipify-perl does.
  bool backupUnchanged = false;
  /// Replace and remove files at the destination that hipshift did not write, or that were edited since.
  bool force = false;
  /// List what is written in a `.hipshift-record`, so that a later run may replace it without `force`.
  bool keepsRecord = true;
  /// Write no port, and report each file at the destination that is not what a port would write.
  bool compare = false;
  std::vector<ReportFile> reports;
  /// Put the texts and their changes in `Result::report`, even if none of `reports` needs them.
  bool keepTexts = false;
  /// In a folder, port the CMake and Make files too.
  bool portBuildFiles = true;
  /// Put only sources, links and shims into an output tree, and copy no other file.
  bool sourcesOnly = false;
  /// In a folder, leave out what git ignores, and build folders.
  bool skipIgnored = true;
  /// What in a folder is copied and not ported.
  std::vector<Exclusion> excludes;
  /// Files and folders that are excluded by their paths, even if they are named as inputs.
  std::vector<std::string> excludedPaths;
  OwnRules names;
  OwnRules headers;

  Gate gate;
  /// Compile the port for `targets`, with the ROCm at `rocmPath`.
  bool verify = false;
  std::string rocmPath = "/opt/rocm";
  /// Empty for ROCm's own Clang or, if it has none, the one that hipshift was built with.
  std::string hipCompiler;

  /// A `compile_commands.json`, or the folder that holds it.
  std::string compilationDatabase;
  /// Clang's arguments for every file, after those from the database.
  std::vector<std::string> compilerArguments;
  /// A CUDA toolkit to parse in place of the built-in declarations.
  std::string cudaPath;
  /// Keep the tree one that nvcc builds as before, and that builds for AMD with a switch.
  bool bothVendors = false;
  /// Leave launches as `<<<...>>>`.
  bool keepChevrons = false;
  /// Port to rocBLAS, rocSPARSE and rocRAND, not to their `hip` counterparts.
  bool roc = false;
  /// Make warps as wide as a wavefront, for code that was written for any width. Otherwise they keep 32
  /// lanes.
  bool nativeWarpSize = false;
  /// The NVIDIA GPU whose code the port takes, as `__CUDA_ARCH__` numbers it. With 0 it is 900 or, if AMD
  /// lacks something in that code, the newest without such code that the project's build names.
  int capability = 0;
  /// The GPUs that the port is for, which decide the findings that hold for only some.
  std::vector<std::string> targets = {"gfx90a", "gfx942", "gfx1100"};

  /// Files parsed at once; 0 is one for each core. The result does not depend on it.
  unsigned jobs = 0;
  /// Holds precompiled headers, and the results of parses and of `verify`. Empty is no cache, which changes
  /// only the speed.
  std::string cacheDirectory;
  /// Write where the time went to this file, in the Trace Event format.
  std::string timeTrace;
};

} // namespace hipshift
