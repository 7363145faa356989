#pragma once

#include "cache/disk_cache.h"

#include <llvm/ADT/StringMap.h>

#include <chrono>
#include <functional>

namespace hipshift {

/// What a compiler made of a unit, for as long as each path that it looked at holds what it held. Paths are
/// stored from their roots, so an entry serves every checkout.
class ResultCache {
public:
  /// A text that changes whenever the file does, for one that is not read from the disk as it is.
  using Describe = std::function<std::optional<std::string>(const std::string& path, bool isInTree)>;

  /// The first `trees` roots are the checkout's. The others are of installed files.
  ResultCache(DiskCache& disk, std::vector<std::string> roots, std::size_t trees, Describe describe = {});

  bool isOpen() const { return disk_.isOpen(); }
  /// The text with a mark in place of each root, and the way back.
  std::string portable(StringRef text) const;
  std::string local(StringRef text) const;

  /// The key says all that the result depends on, but for files and for hipshift's own build.
  std::optional<std::string> find(StringRef key);
  void store(StringRef key, ArrayRef<std::vector<std::string>> lookups, std::string result);

private:
  struct File {
    std::string path;
    /// Cheap, and the same only if the content is. It differs between machines.
    std::string stamp;
    std::string content;

    auto fields() { return std::tie(path, stamp, content); }
  };
  struct Entry {
    /// The names of lists of installed files.
    std::vector<std::string> lists;
    std::vector<File> files;
    std::string result;

    auto fields() { return std::tie(lists, files, result); }
  };

  bool isInTree(StringRef portablePath) const;
  File& stamped(const std::string& portablePath);
  const std::string& contentOf(File& file) const;
  bool hold(ArrayRef<File> files);
  bool changedSinceStart(const File& file) const;
  bool holdsList(const std::string& name);
  std::string storeList(std::vector<File> files);

  DiskCache& disk_;
  const std::vector<std::string> roots_;
  const std::size_t trees_;
  const Describe describe_;
  const std::chrono::system_clock::time_point start_ = std::chrono::system_clock::now();
  /// As they are now.
  llvm::StringMap<File> files_;
  llvm::StringMap<bool> lists_;
};

} // namespace hipshift
