#pragma once

#include "hipshift/report.h"

namespace hipshift {

/// Nothing if the settings ask for no gate and no verification.
std::optional<Verdict> judge(const Report& report, const Gate& gate);

} // namespace hipshift
