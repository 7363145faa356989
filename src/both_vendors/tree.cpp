#include "both_vendors/tree.h"

#include "base/digest.h"
#include "base/paths.h"
#include "base/source_text.h"
#include "catalog/shims.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <set>

namespace hipshift {
namespace {

namespace path = llvm::sys::path;

constexpr llvm::StringLiteral kOnlyFor(" It serves only the files that were named, whose digest is ");

/// Empty unless the path leads into its folder of generated headers.
StringRef shimFolderAround(StringRef path) {
  const StringRef rest = path.rsplit(("/" + kShimFolder + "/").str()).second;
  return rest.starts_with((kToolkitHeaderFolder + "/").str()) ? path.drop_back(rest.size() + 1) : StringRef();
}

bool holdsGeneratedHeaders(StringRef shimFolder) {
  return llvm::sys::fs::exists(joinPath(joinPath(shimFolder, kToolkitHeaderFolder), kNamesHeader));
}

StringRef servedFiles(StringRef header) { return header.split(kOnlyFor).second.split('.').first; }

} // namespace

StringRef folderServedBy(StringRef shim) {
  const StringRef folder = shimFolderAround(shim);
  if (path::filename(shim) == kManifestName)
    return path::parent_path(shim);
  return path::parent_path(folder.empty() ? path::parent_path(shim) : folder);
}

bool isGeneratedHeader(StringRef path) {
  // A checkout may itself be called hipshift, and have a folder of headers.
  const StringRef folder = shimFolderAround(path);
  return !folder.empty() && holdsGeneratedHeaders(folder);
}

bool isTreeForBothVendors(const Inputs& inputs) {
  const auto isHome = [](const std::string& folder) {
    return holdsGeneratedHeaders(joinPath(folder, kShimFolder));
  };
  return llvm::any_of(inputs.roots, isHome) ||
         llvm::any_of(inputs.pythonProjects,
                      [&](const PythonProject& each) { return llvm::any_of(each.shimHomes, isHome); });
}

Error checkInputsAreWholeTrees(const Settings& settings) {
  if (settings.destination != Destination::InPlace && settings.destination != Destination::Nowhere)
    return Error::success();
  const auto inputs =
      llvm::map_to_vector(settings.inputs, [](const std::string& input) { return canonicalPath(input); });
  for (const auto [shown, input] : llvm::zip_equal(settings.inputs, inputs)) {
    for (StringRef folder = input; !folder.empty() && !llvm::sys::fs::exists(joinPath(folder, ".git"));) {
      folder = path::parent_path(folder);
      const std::string names =
          joinPath(joinPath(joinPath(folder, kShimFolder), kToolkitHeaderFolder), kNamesHeader);
      const std::optional<std::string> text =
          folder.empty() ? std::nullopt : llvm::expectedToOptional(readSourceText(names));
      if (text && servedFiles(*text).empty() && !llvm::is_contained(inputs, folder))
        return failure(shown, "a part of a tree for both vendors, whose headers serve all of it; name " +
                                  shownPath(folder) + " instead");
    }
  }
  return Error::success();
}

std::string describeInputs(const Settings& settings) {
  if (llvm::any_of(settings.inputs,
                   [](const std::string& input) { return llvm::sys::fs::is_directory(input); }))
    return {};
  std::set<StringRef> names;
  for (const std::string& input : settings.inputs)
    names.insert(path::filename(input));
  return (kOnlyFor + digestOf(llvm::join(names, "/")).substr(0, 8) + ".").str();
}

Error checkHeadersServeInputs(const Settings& settings, const MergedChanges& changes) {
  for (const auto& [place, text] : changes.newFiles) {
    if (path::filename(place) != kNamesHeader || servedFiles(text).empty() || settings.force)
      continue;
    const std::optional<std::string> saved = llvm::expectedToOptional(readSourceText(place));
    if (saved && servedFiles(*saved) != servedFiles(text))
      return failure(shownPath(place), "it serves other files than these, which would lose their names; port "
                                       "their folder, or pass --force");
  }
  return Error::success();
}

void reportMissingEdits(ArrayRef<Document> documents, MergedChanges& changes) {
  for (const auto [document, edits] : llvm::zip_equal(documents, changes.edits)) {
    std::optional<Offset> reported;
    for (const Edit& edit : edits) {
      const Offset line = lineAt(document.text, edit.begin).begin;
      // The end of a guard says nothing that its start does not.
      if (!StringRef(edit.text).starts_with("#endif") && std::exchange(reported, line) != line)
        changes.remarks.push_back({kOutOfDate,
                                   {edit.file, edit.begin},
                                   "the build for AMD needs an edit here that the tree does not have"});
    }
  }
}

} // namespace hipshift
