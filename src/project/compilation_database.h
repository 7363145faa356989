#pragma once

#include "project/compile_flags.h"

#include <map>

namespace hipshift {

/// The flags of each file in a `compile_commands.json`.
class CompilationDatabase {
public:
  /// `path` is the file or its folder. An empty path gives an empty database.
  static Expected<CompilationDatabase> load(StringRef path);

  bool empty() const { return flags_.empty(); }
  bool lists(const std::string& canonicalPath) const { return flags_.contains(canonicalPath); }
  /// Each different way in which the file is compiled; for one that is not listed, its nearest neighbour's.
  std::vector<CompileFlags> flagsFor(const std::string& canonicalPath) const;

private:
  std::map<std::string, std::vector<CompileFlags>> flags_;
};

} // namespace hipshift
