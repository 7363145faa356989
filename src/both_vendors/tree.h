#pragma once

#include "document.h"
#include "edit/merge.h"
#include "hipshift/settings.h"

// A tree for both vendors as it lies on disk.
namespace hipshift {

/// The generated header that has the macros for CUDA's names.
constexpr llvm::StringLiteral kNamesHeader("hipshift_names.h");

constexpr FindingKind kOutOfDate{
    "out-of-date", Severity::Error,
    "run the same command with --inplace in place of --check, and commit what it writes", /*isMarked=*/false};

/// The folder that holds the shims' own, for a shim or a generated header.
StringRef folderServedBy(StringRef shim);
/// Whether the file is among the generated headers of an earlier run.
bool isGeneratedHeader(StringRef path);

/// Whether an earlier run made the inputs such a tree.
bool isTreeForBothVendors(const Inputs& inputs);

/// Fails if an input is only a part of such a tree, and would be ported or checked where it lies.
Error checkInputsAreWholeTrees(const Settings& settings);

/// A sentence for the generated headers that names the inputs, unless they are a whole folder.
std::string describeInputs(const Settings& settings);

/// Fails if the generated headers would replace ones that serve other inputs.
Error checkHeadersServeInputs(const Settings& settings, const MergedChanges& changes);

/// Reports the first line of each edit that the saved sources and build files still lack.
void reportMissingEdits(ArrayRef<Document> documents, MergedChanges& changes);

} // namespace hipshift
