#pragma once

#include "project/inputs.h"

namespace hipshift {

struct FolderEntry {
  InputKind kind = InputKind::Source;
  /// From the folder as the user wrote it.
  std::string shown;
  /// From the canonical folder.
  std::string place;
  bool isDirectory = false;
  /// A link can be excluded too, and stays a `Link`.
  bool isExcluded = false;
  /// Why it is not checked, unless that holds for the folder around it too.
  std::optional<Omission> omission = {};
};

/// Visits what is in a folder, apart from version control's files and hipshift's own. No link is followed. A
/// folder is entered if it is not `Ignored` and `visit` returns true. Returns the journals that it came by.
Expected<std::vector<std::string>> walkFolder(const std::string& folder, const Settings& settings,
                                              llvm::function_ref<bool(const FolderEntry&)> visit);

} // namespace hipshift
