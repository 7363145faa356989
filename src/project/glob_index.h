#pragma once

#include "base/support.h"

#include <llvm/ADT/StringMap.h>

#include <set>
#include <vector>

namespace hipshift {

/// Narrows many globs down to the few that may match a text, by the plain text at one of their ends.
class GlobIndex {
public:
  /// How much plain text the glob would be found by.
  static std::size_t selectivity(StringRef glob);

  void add(StringRef glob, std::size_t number);
  /// The numbers of all that may match one of the texts, in order.
  llvm::SmallVector<std::size_t> candidates(ArrayRef<StringRef> texts) const;

private:
  struct End {
    llvm::StringMap<std::vector<std::size_t>> numbers;
    std::set<std::size_t> lengths;
  };

  End front_;
  End back_;
};

} // namespace hipshift
