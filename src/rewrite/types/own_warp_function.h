#pragma once

#include "index/parsed_unit.h"
#include "rules/program.h"

// The program's overloads of a warp function get another name, since HIP's templates take any type.
namespace hipshift {

void observeOwnWarpFunctions(ParsedUnit& unit);

/// A shuffle that is the program's in one use of its text and CUDA's in another gets that name too. A shim
/// has CUDA's overloads under it.
void respellMixedShuffles(const Program& program, Respellings& respellings);

/// False if the word is no such overload.
bool renameOwnWarpFunction(const Program& program, TokenRef word, Changes& changes);

} // namespace hipshift
