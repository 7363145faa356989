#pragma once

#include "index/coverage.h"
#include "plan/parse.h"

#include <llvm/ADT/StringSet.h>

#include <map>

namespace hipshift {

/// Plans the host's pass over the project's own build. A build often gives each file of the host's compiler
/// several sets of macros. Such a file is parsed with the first, and with another only if that may show new
/// text.
class HostParses {
public:
  explicit HostParses(const Project& project);

  std::vector<Parse> first() const { return first_; }
  /// To be called with what all parses so far have seen, until it gives none.
  std::vector<Parse> next(const Coverage& coverage);

private:
  bool mayShowMore(const ProjectFile& file, const Coverage& coverage) const;

  const Project& project_;
  std::vector<Parse> first_;
  std::vector<UnitId> waiting_;
  /// The macros that may differ between the parses of a file.
  llvm::StringSet<> variable_;
  /// How often a set of macros was tried for the sake of a file.
  std::map<std::pair<FileId, std::vector<std::string>>, unsigned> tries_;
};

} // namespace hipshift
