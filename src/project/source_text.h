#pragma once

#include "support.h"

#include <string>

namespace hipshift {

/// A source file's bytes. The error gives the cause without the file's name: it cannot be read, is too
/// large, or is not text in an encoding that a compiler takes.
Expected<std::string> readSourceText(StringRef path);

} // namespace hipshift
