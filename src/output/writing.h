#pragma once

#include "output/replacement.h"

namespace hipshift {

/// A file that the user asked for besides the port, such as a report.
struct SideFile {
  std::string path;
  std::string text;
};

/// Writes all of it, or nothing. `documents` have the old texts of a port in place.
Error writeOutputs(const Settings& settings, const Inputs& inputs, ArrayRef<Output> outputs,
                   const Replacement& replacement, ArrayRef<SideFile> sideFiles,
                   ArrayRef<Document> documents);

} // namespace hipshift
