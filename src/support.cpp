#include "support.h"

#include <llvm/Support/JSON.h>

namespace hipshift {

std::string validUtf8(StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

} // namespace hipshift
