#pragma once

#include "project/inputs.h"

namespace hipshift {

struct FolderEntry {
  InputKind kind = InputKind::Source;
  /// From the folder as the user wrote it.
  std::string shown;
  /// From the canonical folder.
  std::string place;
};

/// Visits what is in a folder, apart from version control's files and hipshift's own. No link is followed. A
/// folder is entered if it is a `Directory` and `visit` returns true; an ignored one is `Ignored`.
Error walkFolder(const std::string& folder, const Settings& settings,
                 llvm::function_ref<bool(const FolderEntry&, bool isDirectory)> visit);

} // namespace hipshift
