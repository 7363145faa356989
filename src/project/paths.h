#pragma once

#include "support.h"

#include <string>

namespace hipshift {

/// Absolute and without `.`; a relative path starts at `base`, or else at the current directory.
std::string absolutePath(StringRef name, StringRef base = {});
/// With links resolved as far as the path exists, so that two names of one place are equal.
std::string canonicalPath(StringRef name);
std::string joinPath(StringRef directory, StringRef name);
/// Both are canonical. A directory contains itself.
bool contains(StringRef directory, StringRef name);
/// The deepest directory that contains both.
std::string commonDirectory(StringRef directory, StringRef name);

} // namespace hipshift
