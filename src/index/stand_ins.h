#pragma once

#include "project/project.h"

#include <llvm/ADT/IntrusiveRefCntPtr.h>

namespace clang {
class HeaderSearchOptions;
} // namespace clang

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace hipshift {

/// A file that a unit includes by a name which it does not have on the disk, as a header's template stands in
/// for the header.
struct StandIn {
  StringRef name;
  StringRef file;

  auto fields() { return std::tie(name, file); }
  bool operator==(const StandIn&) const = default;
};

std::vector<StandIn> findStandIns(const Project& project, const Unit& unit);

/// Lets Clang find them. It then knows each by its own path.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withStandIns(ArrayRef<StandIn> standIns, llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files,
             clang::HeaderSearchOptions& search);

} // namespace hipshift
