#pragma once

#include "project/project.h"

// A project may have a path of its own for AMD: text that only a HIP build reads. It is right as it is.
namespace hipshift {

/// A macro such as `USE_ROCM`, by which a build may choose that path.
bool isSwitchForAmd(StringRef name);

/// Fills in `ProjectFile::vendorText`.
void findVendorText(Project& project);

/// Where the file's AMD path takes a warp to be a wavefront of 64 lanes, if it does.
std::optional<Offset> findWideWarps(const ProjectFile& file);

/// Whether the word stands in that path somewhere, and passes the test there.
bool amdPathHas(const Project& project, StringRef word, llvm::function_ref<bool(TokenRef)> test);

/// Then the path expects AMD's numbers.
bool amdPathReadsCapability(const Project& project);

} // namespace hipshift
