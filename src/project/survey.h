#pragma once

#include "project/project.h"

namespace hipshift {

/// Fills in what a file's own tokens say of it: its inclusions, its markers and its signs of CUDA.
void survey(ProjectFile& file);
/// The first part of that. The inclusions have no targets yet.
void findInclusions(ProjectFile& file);

/// Fails if the file's `#if` lines are past a limit.
Error checkNesting(const SourceFile& source);

/// Whether a file with this word counts as one that mentions CUDA.
bool looksLikeCuda(StringRef word);
/// The same, or it may be a type or a namespace of the toolkit's, or a name of ROCm's or of a shim's.
bool looksLikeGpu(StringRef word);

} // namespace hipshift
