#pragma once

#include "buildfiles/editor.h"

namespace hipshift {

void portCMake(ArrayRef<Editor*> editors, const Settings& settings);

} // namespace hipshift
