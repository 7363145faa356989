#pragma once

#include "base/support.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/ADT/StringSet.h>

#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace hipshift {

/// The absolute paths that a compiler has asked about, whether or not anything was there.
class Lookups {
public:
  /// This must outlive the result.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  watch(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files);
  void add(const Twine& path);
  /// Those so far are the same for many parses, and are stored once.
  void endGroup() { groups.emplace_back(); }

  std::vector<std::vector<std::string>> groups{1};

private:
  llvm::StringSet<> seen_;
};

} // namespace hipshift
