#include "catalog/finding_pages.h"

#include "catalog/embedded.h"

#include <llvm/ADT/StringSwitch.h>

namespace hipshift {
namespace {

FindingPage readPage(StringRef text) {
  const auto [id, title] = text.split('\n').first.ltrim("# ").split(": ");
  const Effort effort = llvm::StringSwitch<Effort>(text.split("Effort: ").second)
                            .StartsWith("low", Effort::Low)
                            .StartsWith("high", Effort::High)
                            .Default(Effort::Medium);
  return {{id.str(), title.str(), effort}, text};
}

} // namespace

ArrayRef<FindingPage> findingPages() {
  static const std::vector<FindingPage> pages = [] {
    std::vector<FindingPage> all;
    for (const EmbeddedFile& file : embeddedFiles()) {
      if (file.name.starts_with("findings/"))
        all.push_back(readPage(file.text));
    }
    llvm::sort(all, [](const FindingPage& a, const FindingPage& b) { return a.cause.id < b.cause.id; });
    return all;
  }();
  return pages;
}

const FindingPage* findFindingPage(StringRef id) {
  const auto* found =
      llvm::find_if(findingPages(), [&](const FindingPage& page) { return page.cause.id == id; });
  return found == findingPages().end() ? nullptr : found;
}

} // namespace hipshift
