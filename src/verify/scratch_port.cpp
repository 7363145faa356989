#include "verify/scratch_port.h"

#include "output/staged_files.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace hipshift {

namespace fs = llvm::sys::fs;

ScratchPort::~ScratchPort() {
  if (!folder_.empty())
    std::ignore = fs::remove_directories(folder_);
}

std::string ScratchPort::pathOf(const ProjectFile& file) const {
  return inTree(file.input != nullptr ? file.input->outputPlace : file.canonical);
}

Error ScratchPort::write() {
  llvm::SmallString<128> made;
  if (const std::error_code error = fs::createUniqueDirectory("hipshift", made))
    return failure("cannot make a temporary folder: " + error.message());
  folder_ = canonicalPath(made);
  tree_ = joinPath(folder_, "port");
  if (const std::error_code error = fs::setPermissions(folder_, fs::owner_all))
    return failure(folder_, error.message());

  // No link is there before the commit, so nothing is written through one.
  StagedFiles staged;
  llvm::StringSet<> taken;
  for (const auto& [path, text] : changes_.newFiles) {
    taken.insert(inTree(path));
    if (Error error = staged.write(inTree(path), text, {}))
      return error;
  }
  for (const ProjectFile& file : project_.files) {
    const std::string path = pathOf(file);
    if (file.input != nullptr)
      inputByPath_[path] = &file;
    taken.insert(path);
    if (Error error = staged.write(path, applyEdits(file.source.text, changes_.edits[file.id()]), {}))
      return error;
  }
  for (const std::string& shim : project_.shims) {
    const std::string folder = llvm::sys::path::parent_path(shim).str();
    const StringRef name = llvm::sys::path::filename(shim);
    for (const StringRef part : isShimPath(shim) ? withIncludedShims(name) : std::vector{name}) {
      const std::string place = joinPath(folder, part);
      if (Error error = fs::exists(place) && taken.insert(inTree(place)).second
                            ? staged.copy(inTree(place), place)
                            : Error::success())
        return error;
    }
  }
  for (const Input& input : inputs_.entries) {
    const std::string path = inTree(input.outputPlace);
    if (taken.contains(path) || fs::exists(path))
      continue;
    if (Error error =
            input.kind == InputKind::Directory
                ? staged.makeDirectory(path)
                : staged.link(path, input.kind == InputKind::Link ? input.linkTarget : input.canonical))
      return error;
  }
  return staged.commit();
}

std::vector<std::string> ScratchPort::placesOf(StringRef original) const {
  const std::string canonical = canonicalPath(original);
  std::vector<std::string> places;
  if (!inputs_.top.empty() && contains(inputs_.top, canonical))
    places.push_back(inTree(joinPath(inputs_.outputTop, relativePath(inputs_.top, canonical))));
  llvm::append_values(places, inTree(canonical), canonical);
  return places;
}

bool ScratchPort::isBehindLink(StringRef path) const {
  const std::string canonical = canonicalPath(path);
  StringRef original = canonical;
  original.consume_front(tree_);
  return inputAt(path) == nullptr && inputs_.isBehindLink(original);
}

std::string ScratchPort::withoutScratch(StringRef text) const {
  return llvm::join(llvm::split(text, tree_), "");
}

} // namespace hipshift
