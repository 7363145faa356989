#pragma once

#include "base/support.h"
#include "hipshift/report.h"

namespace hipshift {

/// How much text a file has.
struct Extent {
  std::size_t bytes = 0;
  std::size_t lines = 0;
};

/// A text's lines, whatever their ends. The first starts after a byte order mark.
class Lines {
public:
  explicit Lines(StringRef text);

  /// A last line counts whether or not it has a line end.
  std::size_t count() const { return starts_.size() - (starts_.back() == text_.size() ? 1 : 0); }
  std::size_t indexOf(Offset offset) const;
  /// Both count from 1. A place past the text gives its end.
  Offset offsetOf(std::size_t line, std::size_t column) const;
  /// Sets the finding's line, column and excerpt.
  void locate(Finding& finding, Offset offset) const;

private:
  StringRef text_;
  std::vector<Offset> starts_;
};

} // namespace hipshift
