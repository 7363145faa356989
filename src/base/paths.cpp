#include "base/paths.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>

namespace hipshift {

namespace path = llvm::sys::path;

std::string absolutePath(StringRef name, StringRef base) {
  llvm::SmallString<256> result(name);
  if (!base.empty())
    path::make_absolute(base, result);
  // Without a current directory the path stays relative, and its first use reports that.
  std::ignore = llvm::sys::fs::make_absolute(result);
  path::remove_dots(result);
  return result.str().str();
}

std::string canonicalPath(StringRef name) {
  const std::string absolute = absolutePath(name);
  std::error_code error;
  const std::string canonical = std::filesystem::weakly_canonical(absolute, error);
  return error ? absolute : canonical;
}

std::string canonicalEntry(StringRef name) {
  return joinPath(canonicalPath(path::parent_path(absolutePath(name))), path::filename(name));
}

std::string joinPath(StringRef directory, StringRef name) {
  llvm::SmallString<256> result(directory);
  path::append(result, name);
  return path::remove_leading_dotslash(result).str();
}

bool contains(StringRef directory, StringRef name) {
  return name.consume_front(directory) && (name.empty() || name.starts_with("/") || directory == "/");
}

std::string commonDirectory(StringRef directory, StringRef name) {
  while (!directory.empty() && !contains(directory, name))
    directory = path::parent_path(directory);
  return directory.str();
}

std::string relativePath(StringRef directory, StringRef name) {
  return std::filesystem::path(name.str()).lexically_relative(directory.str());
}

std::string pathBetween(StringRef file, StringRef other) {
  std::string way;
  StringRef folder = path::parent_path(file);
  for (; !folder.empty() && !contains(folder, other); folder = path::parent_path(folder))
    way += "../";
  return way + other.drop_front(folder.size()).ltrim('/').str();
}

std::string pathFrom(StringRef file, StringRef way) {
  StringRef folder = path::parent_path(file);
  while (way.consume_front("../"))
    folder = path::parent_path(folder);
  return joinPath(folder, way);
}

std::string shownPath(StringRef name) {
  const std::string here = canonicalPath(".");
  return contains(here, name) ? relativePath(here, name) : name.str();
}

std::string commonDirectory(ArrayRef<std::string> names) {
  std::string common;
  for (const std::string& name : names) {
    std::string directory = canonicalPath(name);
    if (!llvm::sys::fs::is_directory(directory))
      directory = path::parent_path(directory).str();
    common = common.empty() ? directory : commonDirectory(common, directory);
  }
  return common;
}

std::string directoryHolding(StringRef directory, ArrayRef<StringRef> entries) {
  const auto holds = [&](StringRef entry) { return llvm::sys::fs::exists(joinPath(directory, entry)); };
  while (!directory.empty() && llvm::none_of(entries, holds))
    directory = path::parent_path(directory);
  return directory.str();
}

std::string patchRoot(ArrayRef<std::string> inputs) {
  std::string common = commonDirectory(inputs);
  if (std::string repository = directoryHolding(common, {".git"}); !repository.empty())
    return repository;
  std::string here = canonicalPath(".");
  return contains(here, common) ? here : common;
}

} // namespace hipshift
