#pragma once

#include "document.h"
#include "edit/merge.h"

namespace hipshift {

/// For code that should be HIP already: a finding for each line that the port changes.
void reportCudaLeft(ArrayRef<Document> documents, MergedChanges& changes);

} // namespace hipshift
