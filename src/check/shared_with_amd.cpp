// The port gives warps 32 lanes. A project whose own path for AMD works on 64 would mix the two widths in the
// code that both vendors share, so each use of a warp there is reported.

#include "edit/lines.h"
#include "project/amd_path.h"
#include "rules/rule.h"

#include <llvm/Support/Path.h>

namespace hipshift {
namespace {

constexpr FindingKind kTwoWidths{
    "warp-width", Severity::Error,
    "port with --warp-size=native if this code suits any width; else give it one"};

bool dependsOnWidth(const Reference& reference) {
  const TokenRef word = reference.token;
  const bool usesWarp =
      word->is("warpSize", "cudaDevAttrWarpSize", "CU_DEVICE_ATTRIBUTE_WARP_SIZE") ||
      llvm::any_of(reference.name->shims, [](const ShimUse& shim) { return shim.file == "warp.h"; });
  // A shuffle with a width of its own stays within that, however wide the warp is.
  const Token& open = word.after();
  const bool hasOwnWidth =
      word->text.starts_with("__shfl") && open.is("(") && open.partner != kNoToken &&
      word.tokens().arguments(word.index + 1).size() == (word->text.ends_with("_sync") ? 4 : 3) &&
      word.tokens()[open.partner - 2].is(",") &&
      word.tokens()[open.partner - 1].is("2", "4", "8", "16", "32");
  return usesWarp && !hasOwnWidth && !word->is("__syncwarp");
}

void rewrite(const Program& program, Changes& changes) {
  if (program.settings.nativeWarpSize || !program.hasTarget("gfx9*"))
    return;
  std::vector<std::pair<FileId, std::string>> wide;
  for (const ProjectFile& file : program.project.files) {
    if (const std::optional<Offset> offset = findWideWarps(file))
      wide.emplace_back(file.id(), (llvm::sys::path::filename(file.path) + ":" +
                                    Twine(Lines(file.source.text).indexOf(*offset) + 1))
                                       .str());
  }
  for (const Reference& reference : wide.empty() ? ArrayRef<Reference>() : ArrayRef(program.references)) {
    const Place place = reference.token.place();
    const auto path = llvm::find_if(
        wide, [&](const auto& each) { return program.project.related(each.first, place.file); });
    if (reference.name != nullptr && path != wide.end() && dependsOnWidth(reference) &&
        spanAt(program.project.files[place.file].vendorText.nvidia, place.offset) == nullptr)
      changes.report(kTwoWidths, place,
                     "this works on 32 lanes in the port, and the project's own AMD path takes 64 at " +
                         path->second);
  }
}

} // namespace

constexpr Rule kSharedWithAmdRule{nullptr, rewrite};

} // namespace hipshift
