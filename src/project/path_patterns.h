#pragma once

#include "support.h"

#include <string>
#include <vector>

namespace hipshift {

/// Lines as in a `.gitignore`. The last one that matches decides.
class PathPatterns {
public:
  /// `base` is the canonical folder where the line's paths start.
  void add(StringRef base, StringRef line);
  /// Adds the folder's `.gitignore`, if it has one.
  void addGitignore(StringRef directory);
  /// Whether the entry itself matches, whatever its folders do.
  bool match(StringRef canonical, bool isDirectory) const;
  /// Whether the folder, or one above it, matches.
  bool coverDirectory(StringRef canonical) const;

  std::size_t size() const { return patterns_.size(); }
  void truncate(std::size_t size) { patterns_.resize(size); }

private:
  struct Pattern {
    std::string base;
    std::vector<std::string> parts;
    bool negated = false;
    bool onlyDirectories = false;
  };
  std::vector<Pattern> patterns_;
};

} // namespace hipshift
