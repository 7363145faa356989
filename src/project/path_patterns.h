#pragma once

#include "base/support.h"
#include "hipshift/settings.h"
#include "project/glob_index.h"

#include <optional>
#include <string>
#include <vector>

namespace hipshift {

/// The settings' exclusions: lines as in a `.gitignore`, of which the last that matches decides, and paths.
class PathPatterns {
public:
  explicit PathPatterns(const Settings& settings);

  /// The line or path that the entry itself matches, whatever its folders do.
  std::optional<StringRef> match(StringRef canonical, bool isDirectory) const;
  /// The one that the folder, or one above it, matches.
  std::optional<StringRef> coverDirectory(StringRef canonical) const;
  /// The excluded path that is, or holds, this one.
  std::optional<StringRef> pathAround(StringRef canonical) const;

private:
  struct Pattern {
    StringRef line;
    std::string base;
    std::vector<std::string> parts;
    bool negated = false;
    bool onlyDirectories = false;
  };

  void add(StringRef base, StringRef line);

  std::vector<Pattern> patterns_;
  /// Each pattern by one of its parts.
  GlobIndex index_;
  llvm::StringMap<std::size_t> uses_;
  /// From the canonical path to the one that the user wrote.
  llvm::StringMap<StringRef> paths_;
};

} // namespace hipshift
