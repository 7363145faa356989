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
  /// The port, for `Destination::Text`.
  std::string text;
};

/// Called on the caller's thread, each time that a translation unit has been parsed.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Ports CUDA source to HIP. Every output is written in full before the first one takes its place.
/// Clang runs in forked processes, so no other thread may be inside LLVM during the call.
HIPSHIFT_EXPORT Result port(const Settings& settings, const Progress& progress = {});

HIPSHIFT_EXPORT const char* version();

} // namespace hipshift
