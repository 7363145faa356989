#pragma once

#include "flow/hazards.h"
#include "rules/proposal.h"

namespace hipshift {

/// Proposes that lanes take turns at the statements in which they hold a lock. Returns the hazards that this
/// does not mend.
std::vector<const flow::Hazard*> proposeTurns(ParsedUnit& unit, ArrayRef<flow::Hazard> hazards);

void applyTurns(const Program& program, Changes& changes);

} // namespace hipshift
