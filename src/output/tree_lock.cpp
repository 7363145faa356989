// A folder can only be opened for reading, and so only takes shared locks. A run therefore announces each use
// with a shared lock on one byte, and then asks whether anyone else holds the byte of a use that conflicts.
// If so it takes back all its announcements and tries again later, so that no two runs wait for each other.

#include "output/tree_lock.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/xxhash.h>

#include <fcntl.h>
#include <map>
#include <set>
#include <thread>
#include <unistd.h>

namespace hipshift {
namespace {

using enum FolderUse;
using namespace std::chrono_literals;

constexpr std::array kUses{ReadsAll, WritesAll, ReadsPart, WritesPart, UpdatesRecord};

bool conflict(FolderUse first, FolderUse second) {
  if (first == UpdatesRecord || second == UpdatesRecord)
    return first == second;
  return first == WritesAll || second == WritesAll || (first == ReadsAll && second == WritesPart) ||
         (first == WritesPart && second == ReadsAll);
}

/// To use a folder is to use a part of each folder above it.
std::map<std::string, std::set<FolderUse>> withFoldersAbove(ArrayRef<FolderClaim> claims) {
  std::map<std::string, std::set<FolderUse>> uses;
  for (const auto& [folder, use] : claims) {
    uses[folder].insert(use);
    for (StringRef above = llvm::sys::path::parent_path(folder); !above.empty() && use != UpdatesRecord;
         above = llvm::sys::path::parent_path(above))
      uses[above.str()].insert(use == ReadsAll || use == ReadsPart ? ReadsPart : WritesPart);
  }
  return uses;
}

struct flock lockOn(short type, off_t firstByte, FolderUse use) {
  return {.l_type = type,
          .l_whence = SEEK_SET,
          .l_start = firstByte + static_cast<int>(use),
          .l_len = 1,
          .l_pid = 0};
}

/// Where the file system has no locks, the answer is yes.
bool announce(int descriptor, off_t firstByte, FolderUse use) {
  struct flock own = lockOn(F_RDLCK, firstByte, use);
  ::fcntl(descriptor, F_OFD_SETLK, &own);
  return llvm::none_of(kUses, [&](FolderUse other) {
    struct flock question = lockOn(F_WRLCK, firstByte, other);
    return conflict(use, other) && ::fcntl(descriptor, F_OFD_GETLK, &question) == 0 &&
           question.l_type != F_UNLCK;
  });
}

} // namespace

TreeLock::TreeLock(ArrayRef<FolderClaim> claims, const std::function<void(const std::string&)>& onWait) {
  constexpr std::chrono::microseconds kLongestPause = 128ms;
  for (std::chrono::microseconds pause = 1ms;; pause = std::min(pause * 2, kLongestPause)) {
    const std::string busy = tryToTake(claims);
    if (busy.empty())
      return;
    release();
    if (pause * 2 == kLongestPause && onWait)
      onWait(busy);
    std::this_thread::sleep_for(pause / 2 + pause * (llvm::sys::Process::GetRandomNumber() % 256) / 256);
  }
}

std::string TreeLock::tryToTake(ArrayRef<FolderClaim> claims) {
  // The inputs of one run may lie in any number of folders.
  constexpr std::size_t kMostDescriptors = 128;
  const auto open = [&](const std::string& folder) {
    return descriptors_.size() < kMostDescriptors
               ? descriptors_.emplace_back(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
               : -1;
  };
  const int root = open("/");
  for (const auto& [folder, uses] : withFoldersAbove(claims)) {
    // The root stands in for a folder that is yet to be made. The folder itself is what containers share.
    const off_t byteInRoot = static_cast<off_t>(llvm::xxh3_64bits(folder) >> 8U) * 8;
    const int own = folder == "/" ? -1 : open(folder);
    for (const FolderUse use : uses) {
      if (!announce(root, byteInRoot, use) || !announce(own, 0, use))
        return folder;
    }
  }
  return {};
}

void TreeLock::release() {
  for (const int descriptor : std::exchange(descriptors_, {})) {
    if (descriptor >= 0)
      ::close(descriptor);
  }
}

} // namespace hipshift
