#pragma once

#include "gate/baseline.h"
#include "hipshift/port.h"
#include "output/tree_lock.h"
#include "output/writing.h"

namespace hipshift {

/// What the run reads and writes, for the lock that it holds from start to end.
std::vector<FolderClaim> foldersInUse(const Settings& settings);

/// Writes the port, the reports and the new baseline, or refuses and writes none of them. Reports for
/// standard output are added to `result.text`.
Error deliver(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
              ArrayRef<Output> outputs, const RecordedChoices& choices, const Baseline& baseline,
              Result& result);

} // namespace hipshift
