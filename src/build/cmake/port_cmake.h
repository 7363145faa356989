#pragma once

#include "build/editor.h"

namespace hipshift {

void portCMake(ArrayRef<Editor*> editors, const Settings& settings);

} // namespace hipshift
