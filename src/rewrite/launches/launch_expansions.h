#pragma once

#include "index/evidence.h"

#include <optional>

namespace hipshift {

class ParsedUnit;

/// Why `hipLaunchKernelGGL` would not be right.
enum class LaunchObstacle : std::uint8_t {
  Split,
  Directive,
  Expression,
  UnknownPosition,
  ParameterCount,
  BracedParameter,
  DefinesTheMacro,
};

/// What all the expansions of one spelled launch, in all units, have in common.
struct LaunchExpansions {
  std::optional<LaunchObstacle> obstacle;
  /// Where the kernel and the closing parenthesis are, in the text that holds the chevrons.
  Offset kernel = 0;
  Offset end = 0;
  unsigned parameters = 0;
  /// The most parameters in any expansion that hold a comma outside parentheses.
  unsigned parametersWithCommas = 0;
  bool kernelHasCommas = false;
};

void observeLaunches(ParsedUnit& unit);

/// `open` is the place of the `<<<`. Nothing if no unit expanded it.
std::optional<LaunchExpansions> expansionsOf(const Evidence& evidence, Place open);

} // namespace hipshift
