#include "project/tracked_files.h"

#include "project/paths.h"
#include "project/source_text.h"

#include <llvm/Support/Endian.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/MemoryBuffer.h>

namespace hipshift {

// The layout is that of gitformat-index(5).
TrackedFiles::TrackedFiles(const std::string& top) {
  constexpr std::size_t kHeaderBytes = 12;
  constexpr std::size_t kFlagsAt = 60;
  constexpr unsigned kIsExtended = 0x4000;
  namespace endian = llvm::support::endian;

  // In a linked work tree or a submodule, `.git` is a file that names the folder.
  const std::string pointer =
      llvm::expectedToOptional(readSourceText(joinPath(top, ".git"))).value_or("gitdir: .git");
  const std::string path = joinPath(absolutePath(StringRef(pointer).split(' ').second.trim(), top), "index");
  const auto index = llvm::sys::fs::is_regular_file(path) ? llvm::MemoryBuffer::getFile(path)
                                                          : std::make_error_code(std::errc::invalid_argument);
  StringRef rest = index ? (*index)->getBuffer() : "";
  if (rest.size() < kHeaderBytes || !rest.starts_with("DIRC") || endian::read32be(rest.begin() + 4) > 3)
    return;
  std::uint32_t count = endian::read32be(rest.begin() + 8);
  for (rest = rest.substr(kHeaderBytes); count != 0 && rest.size() > kFlagsAt + 2; --count) {
    const std::size_t nameAt =
        kFlagsAt + ((endian::read16be(rest.begin() + kFlagsAt) & kIsExtended) != 0 ? 4 : 2);
    const StringRef name = rest.substr(nameAt).split('\0').first;
    paths_.insert(joinPath(top, name));
    rest = rest.substr(llvm::alignTo(nameAt + name.size() + 1, 8));
  }
}

bool TrackedFiles::hold(const std::string& canonical, bool isDirectory) const {
  const auto inside = paths_.lower_bound(canonical + "/");
  return paths_.contains(canonical) ||
         (isDirectory && inside != paths_.end() && contains(canonical, *inside));
}

} // namespace hipshift
