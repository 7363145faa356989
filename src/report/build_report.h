#pragma once

#include "document.h"
#include "edit/merge.h"
#include "hipshift/report.h"

namespace hipshift {

/// Counts each file's changes, and gives remarks their lines. `other` are findings that have theirs.
Report buildReport(ArrayRef<Document> documents, const MergedChanges& changes, std::vector<Finding> other,
                   std::vector<Omission> omissions, bool keepTexts);

} // namespace hipshift
