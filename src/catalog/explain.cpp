#include "catalog/catalog.h"
#include "catalog/finding_pages.h"
#include "hipshift/port.h"

#include <llvm/Support/FormatVariadic.h>

#include <set>

namespace hipshift {
namespace {

std::string describeNote(StringRef subject, const Note& note) {
  return llvm::formatv("  {0}{1}: {2} {3} [{4}]\n  help: {5}\n", note.isWarning ? "warning" : "error",
                       note.targets.empty() ? "" : " for " + note.targets.str(), subject, note.message,
                       note.findingId.text(), note.advice);
}

std::string describeCounterpart(const ApiName& name) {
  if (name.hip.empty())
    return "has no counterpart in ROCm";
  if (name.isRemoved())
    return "is removed, as HIP does without it";
  return name.isRenamed() ? "becomes " + name.hip.str() : "keeps its name";
}

std::string describe(const ApiName& name) {
  std::string kind = name.kind.str();
  std::ranges::replace(kind, '_', ' ');
  std::string text = llvm::formatv("{0} {1}\n  from: {2}, {3}\n", name.cuda, describeCounterpart(name),
                                   name.library->title, kind);
  if (!name.hip.empty() && !name.library->rocm.empty())
    text += "  needs: " + name.library->rocm.str() + "\n";
  if (!name.roc.empty())
    text += "  with --roc: " + name.roc.str() + "\n";
  for (const ShimUse& shim : name.shims)
    text += "  shim: hipshift/" + shim.file.str() + ", which the port adds and includes\n";
  if (!name.calls.empty())
    text += "  calls: some need other arguments in ROCm, and are rewritten or reported\n";
  if (name.isRenumbered)
    text += "  value: ROCm gives it another number\n";
  if (name.note != nullptr)
    return text + describeNote(name.cuda, *name.note);
  return name.hip.empty() ? text + "  help: " + name.library->advice.str() + "\n" : text;
}

std::string describe(StringRef name, const ApiHeader& header) {
  std::string text = "<" + name.str() + "> ";
  if (header.hip.empty())
    text += "has no counterpart in ROCm\n";
  else
    text += header.hip == header.cuda ? "keeps its name\n" : "becomes <" + header.hip.str() + ">\n";
  if (header.note != nullptr)
    return text + describeNote(name, *header.note);
  return header.hip.empty() && header.library != nullptr
             ? text + "  help: " + header.library->advice.str() + "\n"
             : text;
}

/// The closest first.
std::vector<StringRef> nearMisses(StringRef word) {
  constexpr std::size_t kMostShown = 5;
  const unsigned farthest = std::clamp<unsigned>(word.size() / 4, 1, 4);
  std::set<std::tuple<unsigned, std::size_t, StringRef>> near;
  const auto consider = [&](StringRef candidate) {
    const unsigned distance = word.edit_distance_insensitive(candidate, /*AllowReplacements=*/true, farthest);
    if (distance <= farthest || (word.size() > 3 && candidate.contains_insensitive(word)))
      near.emplace(distance, candidate.size(), candidate);
  };
  for (const FindingPage& page : findingPages())
    consider(page.cause.id);
  for (const ApiHeader& header : Catalog::builtIn().headers())
    consider(header.cuda);
  for (const Library& library : Catalog::builtIn().libraries()) {
    for (const ApiName& name : library.names)
      consider(name.cuda);
  }
  std::vector<StringRef> closest;
  for (auto each = near.begin(); each != near.end() && closest.size() < kMostShown; ++each)
    closest.push_back(std::get<StringRef>(*each));
  return closest;
}

} // namespace

Explanation explain(const std::string& word) {
  const Catalog& catalog = Catalog::builtIn();
  const StringRef bare = StringRef(word).trim("<>[]()\"' ");
  if (const FindingPage* page = findFindingPage(bare))
    return {true, page->text.str()};
  if (const ApiName* name = catalog.find(bare))
    return {true, describe(*name)};
  if (const ApiHeader* header =
          bare.find_first_of("./") != StringRef::npos ? catalog.findHeader(bare) : nullptr)
    return {true, describe(bare, *header)};
  std::string sources;
  for (const Library& library : catalog.libraries()) {
    for (const ApiName& name : library.names)
      sources += !bare.empty() && name.hip == bare && catalog.find(name.cuda) == &name ? describe(name) : "";
  }
  if (!sources.empty())
    return {true, sources};

  std::string text =
      "'" + printable(word) + "' is not a CUDA name or header in the catalog, nor a finding's id";
  if (const std::vector<StringRef> near = nearMisses(bare); !near.empty())
    text += "; did you mean " + llvm::join(near, ", ") + "?";
  else if (const Library* library = bare.empty() ? nullptr : catalog.libraryByPrefix(bare))
    text += "; it looks like a name of " + library->title.str() + ": " + library->advice.str();
  return {false, text};
}

} // namespace hipshift
