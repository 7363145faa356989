#pragma once

#include "catalog/hip_globals.h"
#include "project/project.h"

// Most of a large tree has nothing to do with a GPU. Of such a file the project keeps only an outline, its
// directives and strings, so that memory does not grow with the rest.
namespace hipshift {

/// Whether no rule has a use for the file's code, unless another file makes it so.
bool isQuiet(const ProjectFile& file);

/// A line for each directive, and then one for each string.
std::string outlineOf(const SourceFile& source);

/// The names of HIP's that the file has too. A port may have to rename them in all files that are linked.
std::vector<const HipGlobal*> findNamesakes(const SourceFile& source);

/// The outlined files that the rules need whole after all, for the units that they are in or the names that
/// they share. `namesakes` has those of each outlined file, from before it was outlined.
std::vector<FileId> findOutlinesInUse(const Project& project,
                                      const llvm::DenseMap<FileId, std::vector<const HipGlobal*>>& namesakes);

} // namespace hipshift
