#pragma once

#include "build/editor.h"

namespace hipshift {

void portMake(ArrayRef<Editor*> editors, const Project& project, const Settings& settings);

} // namespace hipshift
