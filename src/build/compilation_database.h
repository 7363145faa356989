#pragma once

#include "build/compile_flags.h"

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

  /// Canonical.
  auto files() const { return llvm::make_first_range(flags_); }

private:
  std::map<std::string, std::vector<CompileFlags>> flags_;
};

/// The sources that the database lists, for a run that names none. A database in a repository may come with a
/// pull request, so one that lists a source outside that is refused.
Expected<std::vector<std::string>> listedSources(StringRef path);

} // namespace hipshift
