#pragma once

#include "support.h"

#include <string>
#include <vector>

// The headers in src/shims, by their file names.
namespace hipshift {

/// The folder of a ported tree that holds them.
constexpr llvm::StringLiteral kShimFolder("hipshift");

StringRef shimText(StringRef shim);

/// The shim and those that it includes, each after its own includes.
std::vector<StringRef> withIncludedShims(StringRef shim);

/// The shim as one text between two marker lines, for a port that has no folder.
std::string inlinedShim(StringRef shim);

bool holdsInlinedShim(StringRef text, StringRef shim);
/// The spans of the text that are inlined shims, in order.
std::vector<std::pair<Offset, Offset>> findInlinedShims(StringRef text);

/// Whether a file is a shim that an earlier port wrote.
bool isShimText(StringRef text);

} // namespace hipshift
