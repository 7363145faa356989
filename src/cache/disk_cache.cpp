#include "cache/disk_cache.h"

#include "base/paths.h"

#include <llvm/Support/CachePruning.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/xxhash.h>

#include <fstream>
#include <unistd.h>

namespace hipshift {
namespace {

namespace fs = llvm::sys::fs;

constexpr std::uint64_t kMostBytes = 1024U << 20U;
/// To prune reads the whole folder, so small entries do not ask for it each time.
constexpr std::size_t kLargeEntry = 1U << 20U;

/// Clang trusts a precompiled header, so each entry ends in the hash of the rest, which Clang does not read.
std::string hashOf(StringRef bytes) {
  const std::uint64_t hash = llvm::xxh3_64bits(bytes);
  return {reinterpret_cast<const char*>(&hash), sizeof hash};
}

/// What others can write, they could make hipshift read.
bool isPrivate(const std::string& path) {
  fs::file_status status;
  return !fs::status(path, status) && status.getUser() == ::geteuid() &&
         (status.permissions() & (fs::group_write | fs::others_write)) == 0;
}

} // namespace

DiskCache::DiskCache(const std::string& folder) {
  const bool isNew = !fs::exists(folder);
  if (folder.empty() || fs::create_directories(folder, /*IgnoreExisting=*/true, fs::owner_all) ||
      !isPrivate(folder))
    return;
  folder_ = absolutePath(folder);
  // Backup programs pass over a folder with this file, and so does a port of a checkout that holds the cache.
  if (isNew)
    std::ofstream(joinPath(folder_, "CACHEDIR.TAG")) << "Signature: 8a477f597d28d172789f06886806bc55\n";
}

bool DiskCache::isWritable() const { return isOpen() && fs::can_write(folder_); }

bool DiskCache::holds(StringRef path) const { return path == folder_ || path.starts_with(pathOf("")); }

// LLVM prunes only files with this prefix.
std::string DiskCache::pathOf(StringRef name) const { return joinPath(folder_, ("llvmcache-" + name).str()); }

std::unique_ptr<llvm::MemoryBuffer> DiskCache::open(StringRef name) const {
  if (!isOpen() || !isPrivate(pathOf(name)))
    return nullptr;
  auto buffer = llvm::MemoryBuffer::getFile(pathOf(name), /*IsText=*/false, /*RequiresNullTerminator=*/false);
  const StringRef bytes = buffer ? (*buffer)->getBuffer() : "";
  const bool isWhole = bytes.size() >= sizeof(std::uint64_t) &&
                       bytes.ends_with(hashOf(bytes.drop_back(sizeof(std::uint64_t))));
  return isWhole ? std::move(*buffer) : nullptr;
}

std::optional<std::string> DiskCache::read(StringRef name) const {
  const std::unique_ptr<llvm::MemoryBuffer> buffer = open(name);
  return buffer ? std::optional(buffer->getBuffer().drop_back(sizeof(std::uint64_t)).str()) : std::nullopt;
}

void DiskCache::write(StringRef name, std::string bytes) {
  if (!staged_ && !isWritable())
    return;
  if (!std::exchange(isPruned_, true) || bytes.size() > kLargeEntry) {
    llvm::CachePruningPolicy policy;
    policy.Interval = std::chrono::seconds(bytes.size() > kLargeEntry ? 0 : 60);
    policy.MaxSizeBytes = kMostBytes;
    llvm::pruneCache(folder_, policy);
  }
  const std::string path = pathOf(name);
  if (!isPrivate(path))
    std::ignore = fs::remove(path);
  bytes += hashOf(bytes);
  llvm::consumeError((staged_ ? *staged_ : staged_.emplace()).write(path, bytes, {.isPrivate = true}));
}

void DiskCache::commit() {
  if (staged_)
    llvm::consumeError(staged_->commit());
  staged_.reset();
}

} // namespace hipshift
