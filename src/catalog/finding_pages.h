#pragma once

#include "base/support.h"
#include "hipshift/report.h"

namespace hipshift {

/// A page of docs/findings. It starts with `# ID: TITLE`, and then `Severity: ... Effort: ...`.
struct FindingPage {
  Cause cause;
  StringRef text;
};

/// One for each id, sorted.
ArrayRef<FindingPage> findingPages();
const FindingPage* findFindingPage(StringRef id);

} // namespace hipshift
