#pragma once

#include "output/staged_files.h"

#include <llvm/Support/MemoryBuffer.h>

namespace hipshift {

/// Named bytes in a folder that is the user's alone. Whatever goes wrong with it costs only time.
class DiskCache {
public:
  /// With no folder, or one that others may write, it holds nothing.
  explicit DiskCache(const std::string& folder);

  bool isOpen() const { return !folder_.empty(); }
  bool isWritable() const;
  bool holds(StringRef path) const;
  std::string pathOf(StringRef name) const;
  /// Nothing unless the entry is whole.
  std::optional<std::string> read(StringRef name) const;
  bool has(StringRef name) const { return open(name) != nullptr; }
  /// An entry takes its place at the next commit, so runs at the same time do not meet.
  void write(StringRef name, std::string bytes);
  void commit();

private:
  std::unique_ptr<llvm::MemoryBuffer> open(StringRef name) const;

  std::string folder_;
  std::optional<StagedFiles> staged_;
  bool isPruned_ = false;
};

} // namespace hipshift
