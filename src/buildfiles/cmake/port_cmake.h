#pragma once

#include "buildfiles/editor.h"

namespace hipshift {

bool isCMakeName(StringRef path);

void portCMake(ArrayRef<Editor*> editors, const Settings& settings);

} // namespace hipshift
