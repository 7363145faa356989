#pragma once

#include "lex/chain.h"
#include "project/project.h"

namespace hipshift {

/// One run of Clang over one unit.
struct Parse {
  UnitId unit = 0;
  Pass pass = Pass::Host;
  /// `__CUDA_ARCH__` in the device's pass.
  int capability = 0;
  /// The `-D` and `-U` arguments that make it a further configuration. None for the project's own build.
  std::vector<std::string> macros = {};

  bool isBuilt() const { return macros.empty(); }
};

/// Each unit of the project's own build whose passes can differ.
std::vector<Parse> planDevicePass(const Project& project, int capability);

/// Whether the device's pass may read other text than the host's.
bool passesDiffer(const Project& project, const Unit& unit);

/// The arguments that define what the compiler would, after the unit's own.
std::vector<std::string> macrosOf(const Project& project, const Parse& parse);

} // namespace hipshift
