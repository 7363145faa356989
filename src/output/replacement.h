#pragma once

#include "output/outputs.h"
#include "output/port_record.h"

// Decides what a port may do to the files that are at its destination already. The rule is that only what
// hipshift wrote, and nobody changed since, is replaced or removed.
namespace hipshift {

/// What has to happen besides writing the outputs. Paths are absolute.
struct Replacement {
  /// Entries that stand where a folder has to be, and the like. They go before anything is written.
  std::vector<std::string> obstacles;
  /// Files of an earlier port that the inputs no longer give.
  std::vector<std::string> stale;
  /// The records that change.
  std::vector<Output> records;
};

/// The folders whose records the outputs go into.
std::vector<std::string> recordFolders(const Settings& settings, ArrayRef<Output> outputs);

/// Fails, and names the files, if the port would cost the user one and `Settings::force` is off.
Expected<Replacement> planReplacement(const Settings& settings, const Inputs& inputs,
                                      ArrayRef<Output> outputs, const RecordedChoices& choices);

/// Fails if a report would replace a file of the project that is no report.
Error checkReportPaths(const Settings& settings);

/// The nearest link on the way from the folder down to the place, which may be one itself. Empty if none.
std::string linkOnTheWay(StringRef folder, StringRef place);

} // namespace hipshift
