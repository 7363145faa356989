#pragma once

#include "rules/program.h"

namespace hipshift {

/// Whether the word lies in the project's own path for AMD, and is good HIP as it stands.
bool staysInAmdPath(const Program& program, TokenRef word);

/// Takes back what the rules want in that path. Only a name or a header that HIP does not have is ported
/// there.
void leaveAmdPathAlone(const Program& program, Changes& changes);

} // namespace hipshift
