#pragma once

#include "support.h"

#include <set>
#include <string>

namespace hipshift {

/// The files in a repository's index, which git never ignores. Git is not run, as a checkout may not be
/// trusted.
class TrackedFiles {
public:
  /// `top` is canonical, and holds `.git`. An index that is not of version 2 or 3, with SHA-1, gives no file.
  explicit TrackedFiles(const std::string& top);

  /// The file itself, or any in the folder.
  bool hold(const std::string& canonical, bool isDirectory) const;

private:
  std::set<std::string> paths_;
};

} // namespace hipshift
