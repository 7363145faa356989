#pragma once

#include "base/support.h"

#include <functional>

namespace hipshift {

/// What a run does with a folder.
enum class FolderUse : std::uint8_t {
  ReadsAll,
  WritesAll,
  /// Only some of what it holds, at any depth.
  ReadsPart,
  WritesPart,
  /// Reads the folder's record and writes it again, which takes a moment.
  UpdatesRecord,
};

struct FolderClaim {
  /// Canonical. It need not exist.
  std::string folder;
  FolderUse use = FolderUse::ReadsAll;
};

/// Keeps runs that would disturb each other apart, in any process. It leaves no file, works in a tree that
/// cannot be written, and ends with the process.
class TreeLock {
public:
  /// Waits until no other run's claim is in the way. `onWait` is called once, with the folder, if that takes
  /// more than a moment.
  TreeLock(ArrayRef<FolderClaim> claims, const std::function<void(const std::string&)>& onWait);
  TreeLock(const TreeLock&) = delete;
  TreeLock& operator=(const TreeLock&) = delete;
  ~TreeLock() { release(); }

private:
  /// Returns a folder that another run has in use, or nothing.
  std::string tryToTake(ArrayRef<FolderClaim> claims);
  void release();

  std::vector<int> descriptors_;
};

} // namespace hipshift
