#include "cache/lookups.h"

#include "base/paths.h"

#include <llvm/Support/VirtualFileSystem.h>

namespace hipshift {
namespace {

namespace vfs = llvm::vfs;

class Watched : public vfs::ProxyFileSystem {
public:
  Watched(llvm::IntrusiveRefCntPtr<vfs::FileSystem> files, Lookups& lookups)
      : ProxyFileSystem(std::move(files)), lookups_(lookups) {}

  llvm::ErrorOr<vfs::Status> status(const Twine& path) override {
    lookups_.add(path);
    return ProxyFileSystem::status(path);
  }
  bool exists(const Twine& path) override { return static_cast<bool>(status(path)); }
  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine& path) override {
    lookups_.add(path);
    return ProxyFileSystem::openFileForRead(path);
  }

private:
  Lookups& lookups_;
};

} // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem> Lookups::watch(llvm::IntrusiveRefCntPtr<vfs::FileSystem> files) {
  return llvm::makeIntrusiveRefCnt<Watched>(std::move(files), *this);
}

void Lookups::add(const Twine& path) {
  std::string name = path.str();
  if (seen_.insert(name).second)
    groups.back().push_back(name.starts_with('/') ? std::move(name) : absolutePath(name));
}

} // namespace hipshift
