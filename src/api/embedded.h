#pragma once

#include "support.h"

namespace hipshift {

/// The text of a file in src/api/data, compiled into the library. Empty if there is no such file.
StringRef embeddedFile(StringRef name);

} // namespace hipshift
