#pragma once

#include "base/support.h"

#include <string>
#include <vector>

// The headers in src/shims, by their file names.
namespace hipshift {

struct CallRule;

/// The function and its shim, of a row's `use FUNCTION of SHIM`. Both are empty for another action.
std::pair<StringRef, StringRef> standInOf(const CallRule& rule);

/// The folder of a ported tree that holds them.
constexpr llvm::StringLiteral kShimFolder("hipshift");

/// The program that takes nvcc's command line, which the shims of build files run.
constexpr llvm::StringLiteral kDriverShim("nvcc");

/// What a build of a PyTorch extension goes through.
constexpr llvm::StringLiteral kTorchShimForPython("hipshift_torch.py");
constexpr llvm::StringLiteral kTorchShimForCMake("torch.cmake");

/// In a tree for both vendors: the folder in the shims' own that has the headers under the toolkit's names,
/// and the macro that only a build for AMD defines.
constexpr llvm::StringLiteral kToolkitHeaderFolder("include");
constexpr llvm::StringLiteral kAmdMacro("HIPSHIFT_AMD");

StringRef shimText(StringRef shim);
/// As a port has it that takes the code for this GPU.
std::string shimTextFor(StringRef shim, int capability);
/// The driver of a port that builds for these GPUs, which commas part.
std::string driverFor(StringRef gpus);
/// Empty if the text is no driver.
StringRef gpusOfDriver(StringRef text);
/// Whether a file in C can include it.
bool isShimForC(StringRef shim);

/// The shim and those that it includes, each after its own includes.
std::vector<StringRef> withIncludedShims(StringRef shim);

/// The shim as one text between two marker lines, for a port that has no folder.
std::string inlinedShim(StringRef shim, int capability = 0);

bool holdsInlinedShim(StringRef text, StringRef shim);
/// The spans of the text that are inlined shims of some release, in order.
std::vector<std::pair<Offset, Offset>> findInlinedShims(StringRef text);

/// Whether the path ends in a shim's folder and name.
bool isShimPath(StringRef path);
/// Whether the text starts as every shim does, which anyone can write.
bool hasShimHeading(StringRef text);
/// Whether the text is a shim of some release.
bool isShimText(StringRef text);
/// What released_shims.tsv knows a shim by. Blanks do not count, so that a formatter leaves a shim a shim,
/// and nor do the capability and the GPUs.
std::string digestOfShim(StringRef text);

} // namespace hipshift
