#pragma once

#include "base/support.h"

#include <string>

namespace hipshift {

/// A source file's bytes. The error gives the cause without the file's name: it cannot be read, is too
/// large, or is not text in an encoding that a compiler takes.
Expected<std::string> readSourceText(StringRef path);

/// A JSON or YAML file's text, without its byte order mark. The error names the file. LLVM's readers recurse,
/// so brackets that nest too deeply are refused here.
Expected<std::string> readDataText(StringRef path);

} // namespace hipshift
