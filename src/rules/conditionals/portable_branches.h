#pragma once

#include "rules/conditionals/file_conditionals.h"

#include <deque>

namespace hipshift {

/// Where the branch of a current NVIDIA build needs something that AMD lacks, overrides the tests so that the
/// port takes the portable branch of an older build, and says so. `files` has an entry for each of the
/// project's.
void choosePortableBranches(std::deque<FileConditionals>& files, Changes& changes);

/// The edits that write a branch's override into its test.
std::vector<Edit> overrideEdits(const SourceFile& source, const Branch& branch);

} // namespace hipshift
