#pragma once

#include "support.h"

namespace hipshift {

/// A file of src/api/data, by its name, or of src/shims, as `shims/NAME`.
struct EmbeddedFile {
  StringRef name;
  StringRef text;
};

ArrayRef<EmbeddedFile> embeddedFiles();

/// Empty if there is no such file.
inline StringRef embeddedFile(StringRef name) {
  const auto* found =
      llvm::find_if(embeddedFiles(), [&](const EmbeddedFile& file) { return file.name == name; });
  return found == embeddedFiles().end() ? StringRef() : found->text;
}

} // namespace hipshift
