#pragma once

#include "support.h"

#include <string>

namespace hipshift {

/// Absolute and without `.`; a relative path starts at `base`, or else at the current directory.
std::string absolutePath(StringRef path, StringRef base = {});
/// With links resolved as far as the path exists, so that two names of one place are equal.
std::string canonicalPath(StringRef path);
std::string joinPath(StringRef directory, StringRef name);
/// Both are canonical. A directory contains itself.
bool contains(StringRef directory, StringRef path);
/// The deepest directory that contains both.
std::string commonDirectory(StringRef directory, StringRef path);

} // namespace hipshift
