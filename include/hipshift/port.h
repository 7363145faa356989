#pragma once

#include "hipshift/export.h"
#include "hipshift/report.h"
#include "hipshift/settings.h"

#include <cstddef>
#include <functional>
#include <string>

namespace hipshift {

struct Result {
  /// Why the job could not be done, in one line. Empty if it was done, findings or not.
  std::string error;
  Report report;
  /// The port, for `Destination::Text`, and then the reports whose path is `-`.
  std::string text;
};

/// Called on the caller's thread, each time that a translation unit has been parsed, or compiled.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Called once if the run has to wait for another that works in the folder.
using WaitNotice = std::function<void(const std::string& folder)>;

/// Ports CUDA source to HIP. Every output is written in full before the first one takes its place.
/// Clang runs in forked processes, so no other thread may be inside LLVM during the call.
HIPSHIFT_EXPORT Result port(const Settings& settings, const Progress& progress = {},
                            const WaitNotice& onWait = {});

/// The nearest `.hipshift.yaml` at or above the inputs, inside their repository. Empty if there is none.
HIPSHIFT_EXPORT std::string findConfiguration(const std::vector<std::string>& inputs);
/// Sets what the file holds. Returns what is wrong with it, in one line, or nothing.
HIPSHIFT_EXPORT std::string readConfiguration(const std::string& path, Settings& settings);

struct Explanation {
  bool found = false;
  /// If nothing was found, one line with the near misses.
  std::string text;
};

/// What becomes of a CUDA name or header, or what a finding's id means.
HIPSHIFT_EXPORT Explanation explain(const std::string& word);

HIPSHIFT_EXPORT const char* version();

} // namespace hipshift
