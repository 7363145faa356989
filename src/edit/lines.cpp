#include "edit/lines.h"

namespace hipshift {

Lines::Lines(StringRef text) : text_(text) {
  const Offset first = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  starts_.push_back(first);
  for (Offset at = first; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.drop_front(at).starts_with("\r\n")))
      starts_.push_back(at + 1);
  }
}

std::size_t Lines::indexOf(Offset offset) const {
  return llvm::upper_bound(starts_, std::max(offset, starts_.front())) - starts_.begin() - 1;
}

Offset Lines::offsetOf(std::size_t line, std::size_t column) const {
  const Offset start = starts_[std::clamp<std::size_t>(line, 1, starts_.size()) - 1];
  return std::min(start + std::max<std::size_t>(column, 1) - 1, text_.size());
}

void Lines::locate(Finding& finding, Offset offset) const {
  constexpr std::size_t kContext = 160;
  const std::size_t index = indexOf(offset);
  const std::size_t inLine = std::max(offset, starts_[index]) - starts_[index];
  const std::size_t hidden = inLine - std::min(inLine, kContext);
  const StringRef shown = text_.substr(starts_[index] + hidden, inLine - hidden + kContext);
  finding.line = index + 1;
  finding.column = inLine + 1;
  finding.excerpt = shown.take_front(shown.find_first_of("\r\n"));
  finding.caret = inLine - hidden;
}

} // namespace hipshift
