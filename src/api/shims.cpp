#include "api/shims.h"

#include "api/embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ErrorHandling.h>

namespace hipshift {
namespace {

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
  std::string text;
  for (const StringRef line : llvm::drop_begin(llvm::split(shimText(shim).rtrim(), '\n')))
    text += includedBy(line).empty() ? line.str() + "\n" : inlinedShim(includedBy(line));
  return text;
}

bool isShimText(StringRef text) { return text.starts_with("// Written by hipshift, and free to use"); }

} // namespace hipshift
