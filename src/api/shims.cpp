#include "api/shims.h"

#include "api/embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>

namespace hipshift {
namespace {

constexpr llvm::StringLiteral kBegins("// A shim of hipshift's begins: ");
constexpr llvm::StringLiteral kEnds("// The shim of hipshift's ends.");

/// Empty if the line includes no sibling.
StringRef includedBy(StringRef line) {
  return line.consume_front("#include \"") ? line.split('"').first : "";
}

void collect(StringRef shim, std::vector<StringRef>& shims) {
  if (shim.empty() || llvm::is_contained(shims, shim))
    return;
  for (const StringRef line : llvm::split(shimText(shim), '\n'))
    collect(includedBy(line), shims);
  shims.push_back(shim);
}

std::string withIncludesExpanded(StringRef shim) {
  std::string text;
  for (const StringRef line : llvm::drop_begin(llvm::split(shimText(shim).rtrim(), '\n')))
    text += includedBy(line).empty() ? line.str() + "\n" : withIncludesExpanded(includedBy(line));
  return text;
}

} // namespace

StringRef shimText(StringRef shim) {
  const StringRef text = embeddedFile(("shims/" + shim).str());
  if (text.empty())
    llvm::reportFatalInternalError("there is no shim called " + shim);
  return text;
}

std::vector<StringRef> withIncludedShims(StringRef shim) {
  std::vector<StringRef> shims;
  collect(shim, shims);
  return shims;
}

std::string inlinedShim(StringRef shim) {
  return (kBegins + shim + "\n" + withIncludesExpanded(shim) + kEnds).str();
}

bool holdsInlinedShim(StringRef text, StringRef shim) { return text.contains((kBegins + shim).str()); }

std::vector<std::pair<Offset, Offset>> findInlinedShims(StringRef text) {
  std::vector<std::pair<Offset, Offset>> spans;
  for (std::size_t begin = text.find(kBegins); begin != StringRef::npos;) {
    const std::size_t end = text.find(kEnds, begin);
    if (end == StringRef::npos)
      break;
    spans.emplace_back(begin, end);
    begin = text.find(kBegins, end);
  }
  return spans;
}

bool isShimText(StringRef text) {
  return text.ltrim("/#").starts_with(" Written by hipshift, and free to use");
}

} // namespace hipshift
