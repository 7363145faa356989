#pragma once

#include "rules/program.h"

namespace hipshift {

/// Takes back what the rules did behind fences and to the names and headers that the user has rules for, and
/// applies those rules.
void followUsersWishes(const Program& program, Changes& changes);

} // namespace hipshift
