#pragma once

#include "edit/merge.h"
#include "hipshift/report.h"

namespace hipshift {

struct ReportedFile {
  FileId id = 0;
  StringRef path;
  StringRef text;
};

/// Counts each file's changes, and gives remarks their lines. `other` are findings that have no text.
Report buildReport(ArrayRef<ReportedFile> files, const MergedChanges& changes, std::vector<Finding> other);

} // namespace hipshift
