#include "report/changed_lines.h"

namespace hipshift {
namespace {

/// Leaves out the lines at both ends that stay as they are.
LineChange trimmed(std::size_t first, ArrayRef<StringRef> old, ArrayRef<StringRef> added) {
  for (; !old.empty() && !added.empty() && old.front() == added.front(); ++first) {
    old = old.drop_front();
    added = added.drop_front();
  }
  while (!old.empty() && !added.empty() && old.back() == added.back()) {
    old = old.drop_back();
    added = added.drop_back();
  }
  return {first, old.size(), {added.begin(), added.end()}};
}

} // namespace

std::vector<StringRef> splitLines(StringRef text) {
  std::vector<StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(text.split('\n').first.size() + 1));
    text = text.drop_front(lines.back().size());
  }
  return lines;
}

std::vector<LineChange> changedLines(ArrayRef<StringRef> lines, ArrayRef<TextChange> changes) {
  std::vector<std::size_t> starts{0};
  for (const StringRef line : lines)
    starts.push_back(starts.back() + line.size());
  const StringRef text = lines.empty() ? "" : StringRef(lines.front().begin(), starts.back());
  // The text's end belongs to its last line.
  const auto lineAt = [&](std::size_t offset) {
    return lines.empty()
               ? 0
               : std::min<std::size_t>(llvm::upper_bound(starts, offset) - starts.begin(), lines.size()) - 1;
  };

  std::vector<LineChange> result;
  while (!changes.empty()) {
    const std::size_t first = lineAt(changes.front().begin);
    std::size_t last = first;
    std::size_t copied = starts[first];
    std::string edited;
    while (!changes.empty() && lineAt(changes.front().begin) <= last) {
      const TextChange& change = changes.consume_front();
      edited += text.slice(copied, change.begin).str() + change.text;
      copied = change.end;
      last = lineAt(change.end);
    }
    const std::size_t end = std::min(last + 1, lines.size());
    edited += text.slice(copied, starts[end]);
    LineChange change = trimmed(first, lines.slice(first, end - first), splitLines(edited));
    if (change.count != 0 || !change.added.empty())
      result.push_back(std::move(change));
  }
  return result;
}

} // namespace hipshift
