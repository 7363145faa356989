#pragma once

#include "project/project.h"

namespace hipshift {

/// The `cuda` of each `cuda::member` that is libcu++'s, in the units that have the library in view.
std::vector<TokenRef> findLibcuUses(const Project& project);

/// Whether it is one of libcu++'s headers, or a shim in their place.
bool includesLibcu(const Inclusion& inclusion);
/// Whether it is a header of another library that includes libcu++ under CUDA.
bool bringsLibcu(const Inclusion& inclusion);

/// The units that need the shims of libcu++, which are C++17.
std::set<UnitId> findUnitsWithLibcu(const Project& project);

inline bool isBeforeCpp17(StringRef standard) { return Token{.text = standard}.is("98", "03", "11", "14"); }

} // namespace hipshift
