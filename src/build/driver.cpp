#include "build/driver.h"

#include "base/paths.h"
#include "base/source_text.h"
#include "catalog/shims.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace hipshift {

namespace path = llvm::sys::path;

std::string gpusOfPort(const Input& input) {
  const std::string driver =
      joinPath(joinPath(path::parent_path(input.canonical), input.shimPrefix), kDriverShim);
  const std::string text = llvm::expectedToOptional(readSourceText(driver)).value_or("");
  return isShimText(text) ? gpusOfDriver(text).str() : "";
}

void nameGpusInDrivers(const Inputs& inputs, const Settings& settings, int capability,
                       std::map<std::string, std::string>& newFiles) {
  for (auto& [place, text] : newFiles) {
    if (path::filename(place) == kTorchShimForPython)
      text = shimTextFor(kTorchShimForPython, capability);
    if (path::filename(place) != kDriverShim)
      continue;
    const auto neighbour = llvm::find_if(
        inputs.entries, [&](const Input& input) { return input.shimDirectory == path::parent_path(place); });
    const std::string earlier = neighbour != inputs.entries.end() ? gpusOfPort(*neighbour) : "";
    text = driverFor(earlier.empty() ? llvm::join(settings.targets, ",") : earlier);
  }
}

} // namespace hipshift
