#include "base/support.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

namespace hipshift {

std::string validUtf8(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

std::string printable(StringRef text) {
  std::string shown = validUtf8(text);
  std::ranges::replace_if(
      shown, [](unsigned char each) { return (each < ' ' && each != '\t') || each == '\x7f'; }, '?');
  return shown;
}

const Span* spanAt(ArrayRef<Span> spans, Offset offset) {
  const auto* found = llvm::partition_point(spans, [&](Span span) { return span.end <= offset; });
  return found != spans.end() && found->begin <= offset ? found : nullptr;
}

std::string listed(ArrayRef<std::string> names, std::size_t most) {
  return llvm::join(names.take_front(most), ", ") +
         (names.size() > most ? " and " + std::to_string(names.size() - most) + " more" : "");
}

std::string counted(std::size_t count, StringRef one, StringRef many) {
  const std::string plural = many.empty() ? one.str() + "s" : many.str();
  return std::to_string(count) + " " + (count == 1 ? one.str() : plural);
}

} // namespace hipshift
