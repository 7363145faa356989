#pragma once

#include "analysis.h"

namespace hipshift {

/// Makes the remarks a plan: each gets its effect and its root cause, and an error that no build reaches
/// becomes a warning. The port has its marks by now, so such a line is an error again once a build reaches
/// it.
void triage(const Settings& settings, const Inputs& inputs, const Project& project, const Analysis& analysis,
            llvm::MutableArrayRef<Remark> remarks);

} // namespace hipshift
