#include "project/paths.h"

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

} // namespace hipshift
