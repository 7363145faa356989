#pragma once

#include "document.h"
#include "edit/file_sink.h"
#include "edit/merge.h"

namespace hipshift {

/// Gives the sink the ported files, the rest of an output tree, backups and shims.
Error emitPort(const Settings& settings, const Inputs& inputs, ArrayRef<Document> documents,
               const MergedChanges& changes, FileSink& sink);

} // namespace hipshift
