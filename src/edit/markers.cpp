#include "edit/markers.h"

#include <llvm/ADT/StringExtras.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kMarker("hipshift:");
constexpr FindingKind kCutByFence{"edit-conflict", Severity::Error,
                                  "move the fence so that it holds all of this or none"};

/// With its line end.
Span lineAt(StringRef text, std::size_t offset) {
  const std::size_t before = text.find_last_of("\r\n", offset);
  const std::size_t first = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  StringRef rest = text.substr(text.find_first_of("\r\n", offset));
  rest.consume_front("\r");
  rest.consume_front("\n");
  return {static_cast<Offset>(before == StringRef::npos ? first : before + 1),
          static_cast<Offset>(text.size() - rest.size())};
}

StringRef takeWord(StringRef& rest) {
  rest = rest.ltrim(" \t");
  const StringRef word = rest.take_while([](char each) { return llvm::isAlnum(each) || each == '-'; });
  rest = rest.drop_front(word.size()).ltrim(" \t");
  return word;
}

ArrayRef<Silence> silencesAt(ArrayRef<Silence> all, Offset offset) {
  const auto* first =
      llvm::partition_point(all, [&](const Silence& each) { return each.line.end <= offset; });
  return ArrayRef(first, all.end()).take_while([&](const Silence& each) {
    return each.line.begin <= offset;
  });
}

} // namespace

bool Markers::silence(StringRef id, Offset offset) const {
  return llvm::any_of(silencesAt(silences, offset), [&](const Silence& each) { return each.id == id; });
}

Offset Markers::beforeComment(Offset offset) const {
  const ArrayRef<Silence> here = silencesAt(silences, offset);
  return here.empty() ? offset : here.front().comment;
}

Markers findMarkers(StringRef text, ArrayRef<StringRef> leaders, llvm::function_ref<bool(Offset)> isComment) {
  Markers markers;
  const auto end = static_cast<Offset>(text.size());
  bool isFenced = false;
  Span line;
  for (std::size_t at = text.find(kMarker); at != StringRef::npos; at = text.find(kMarker, at + 1)) {
    if (at >= line.end)
      line = lineAt(text, at);
    StringRef before = text.slice(line.begin, at).rtrim(" \t");
    if (llvm::none_of(leaders, [&](StringRef leader) { return before.consume_back(leader); }) ||
        !isComment(at))
      continue;
    StringRef rest = text.slice(at + kMarker.size(), line.end);
    const StringRef verb = takeWord(rest);
    if (verb == "off" && !std::exchange(isFenced, true)) {
      markers.fences.push_back(
          {std::max(line.begin, markers.fences.empty() ? 0 : markers.fences.back().end), end + 1});
    } else if (verb == "on") {
      if (std::exchange(isFenced, false))
        markers.fences.back().end = line.end;
      else
        markers.strays.push_back(at);
    } else if (verb == "ignore") {
      const bool isAlone = before.ltrim(" \t/#").empty() && rest.split("*/").second.trim(" \t\r\n\\").empty();
      do
        markers.silences.push_back({isAlone ? lineAt(text, line.end) : line, takeWord(rest), line.begin});
      while (rest.consume_front(","));
    }
  }
  llvm::sort(markers.silences, [](const Silence& a, const Silence& b) {
    return std::tie(a.line, a.comment) < std::tie(b.line, b.comment);
  });
  return markers;
}

void dropInSpans(Changes& changes, llvm::function_ref<ArrayRef<Span>(FileId)> spansOf, bool areFences) {
  const auto isIn = [&](const auto& item) {
    return spanAt(spansOf(item.place.file), item.place.offset) != nullptr;
  };
  const auto touches = [&](const Edit& edit) {
    const ArrayRef<Span> spans = spansOf(edit.file);
    const auto* next = llvm::partition_point(spans, [&](Span span) { return span.end <= edit.begin; });
    return next != spans.end() && next->begin < edit.end;
  };
  llvm::erase_if(changes.unconverted, isIn);
  llvm::erase_if(changes.needs, isIn);
  llvm::erase_if(changes.remarks, [&](const Remark& remark) {
    return isIn(remark) &&
           !(areFences && (remark.kind.id == "parse-error" || remark.kind.id == "partial-parse"));
  });
  llvm::erase_if(changes.groups, [&](const EditGroup& group) {
    if (llvm::none_of(group.edits, touches))
      return llvm::any_of(group.tallies, isIn);
    const auto outside = llvm::find_if_not(group.edits, touches);
    if (outside != group.edits.end() && (areFences || llvm::none_of(group.tallies, isIn)))
      changes.report(kCutByFence, {outside->file, outside->begin},
                     "a rewrite here reaches into text that is to be left alone, and was not made");
    return true;
  });
}

} // namespace hipshift
