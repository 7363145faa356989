#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hipshift {

/// Where the ported text goes.
enum class Destination : std::uint8_t {
  Beside,    ///< `a.cu` gives `a.cu.hip`.
  File,      ///< The one input goes to `Settings::output`.
  Text,      ///< The one input goes to `Result::text`.
  Directory, ///< Everything goes under `Settings::output`.
  InPlace,
  Nowhere,
};

enum class ReportFormat : std::uint8_t { Json, Csv };

struct ReportFile {
  std::string path;
  ReportFormat format = ReportFormat::Json;
};

/// One job. Relative paths start at the current directory.
struct Settings {
  /// Files and folders. Nothing outside them is ported.
  std::vector<std::string> inputs;
  Destination destination = Destination::Beside;
  std::string output;
  /// In place, keep each changed file's old text as `NAME.prehip`.
  bool backup = true;
  std::vector<ReportFile> reports;

  /// A `compile_commands.json`, or the folder that holds it.
  std::string compilationDatabase;
  /// Clang's arguments for every file, after those from the database.
  std::vector<std::string> compilerArguments;
  /// A CUDA toolkit to parse in place of the built-in declarations.
  std::string cudaPath;
  /// Leave launches as `<<<...>>>`.
  bool keepChevrons = false;
  /// Port to rocBLAS, rocSPARSE and rocRAND, not to their `hip` counterparts.
  bool roc = false;
  /// Make warps as wide as a wavefront, for code that was written for any width. Otherwise they keep 32
  /// lanes.
  bool nativeWarpSize = false;
  /// The GPUs that the port is for, which decide the findings that hold for only some.
  std::vector<std::string> targets = {"gfx90a", "gfx942", "gfx1100"};

  /// Files parsed at once; 0 is one for each core. The result does not depend on it.
  unsigned jobs = 0;
  /// Holds precompiled system headers. Empty is no cache, which changes only the speed.
  std::string cacheDirectory;
};

} // namespace hipshift
