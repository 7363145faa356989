#pragma once

#include "document.h"
#include "edit/merge.h"

// Once a line is HIP, a later run can no longer tell that its port is wrong. So the port puts a comment above
// each line with an error, and every later run reports that comment until someone removes it.
namespace hipshift {

/// Adds the comments to the edits. A run that changes nothing else forgets nothing, and adds none.
void markErrors(ArrayRef<Document> documents, MergedChanges& changes);

/// Adds an error for each comment of an earlier port, unless this run has found that error again.
void reportMarkedErrors(ArrayRef<Document> documents, MergedChanges& changes);

} // namespace hipshift
