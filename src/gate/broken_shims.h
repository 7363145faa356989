#pragma once

#include "build/build_files.h"
#include "edit/merge.h"
#include "project/project.h"

namespace hipshift {

/// For a tree that is ported already. A shim that it includes and has lost is written again, or is an error
/// where the run writes nothing. Returns the errors that are about whole files: shims that were edited.
std::vector<Finding> checkShims(const Inputs& inputs, const Project& project, const BuildFiles& buildFiles,
                                ArrayRef<Document> documents, int capability, MergedChanges& changes);

} // namespace hipshift
