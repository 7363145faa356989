#pragma once

#include "index/coverage.h"
#include "plan/parse.h"

#include <llvm/ADT/DenseSet.h>

namespace hipshift {

/// Plans the parses of the units that `mayBeSpared`. Their compiler stays, so only text that meets a GPU's
/// names can change its meaning: a word of CUDA's or HIP's, or a name or a macro that carries one. A unit is
/// parsed only if it may show Clang such a word that no other of them has.
class SparedUnits {
public:
  explicit SparedUnits(const Project& project);

  /// To be called with what all parses so far have seen, until it gives none.
  std::vector<Parse> next(const Evidence& evidence, const Coverage& coverage);

private:
  /// The files that have such a word, in text that none of the units has shown.
  std::vector<bool> findWanted(const Evidence& evidence, const Coverage& coverage) const;
  /// Those that the unit may show more of than the parses with its macros have.
  std::vector<FileId> servedBy(const Unit& unit, const std::vector<bool>& wanted, const Coverage& coverage);

  const Project& project_;
  std::vector<UnitId> waiting_;
  /// For each set of macros, the files of the units that were parsed with it.
  std::map<std::vector<std::string>, llvm::DenseSet<FileId>> tried_;
  unsigned rounds_ = 0;
};

} // namespace hipshift
