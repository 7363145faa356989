#pragma once

#include "base/support.h"
#include "hipshift/report.h"

namespace hipshift {

/// Whole lines that give way to others.
struct LineChange {
  /// Counts from 0.
  std::size_t first = 0;
  std::size_t count = 0;
  std::vector<std::string> added;
};

/// Each with its `\n`, if it has one.
std::vector<StringRef> splitLines(StringRef text);

/// In order and apart. `lines` are the split of the text that the changes refer to.
std::vector<LineChange> changedLines(ArrayRef<StringRef> lines, ArrayRef<TextChange> changes);

} // namespace hipshift
