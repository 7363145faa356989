// HIP cannot launch a kernel from a kernel.

#include "index/parsed_unit.h"
#include "lex/launch_syntax.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

/// At the use of a macro that expands to a launch.
constexpr Topic<> kLaunchingMacro{"launching-macro"};

constexpr FindingKind kDeviceLaunch{"device-launch", Severity::Error,
                                    "launch it from the host, or call its body as a __device__ function"};

void observe(ParsedUnit& unit) {
  for (const LaunchSyntax& launch : findLaunches(unit.expanded.tokens)) {
    const clang::SourceLocation open = unit.expanded.locations[launch.open];
    const std::optional<Place> spelled = unit.locator.spelling(open);
    const std::optional<TokenRef> token = spelled ? unit.tokenAt(*spelled) : std::nullopt;
    if (!token || token->passage->isMacroBody())
      unit.record(kLaunchingMacro, unit.locator.expansion(open));
  }
}

void rewrite(const Program& program, Changes& changes) {
  const auto check = [&](Place place) {
    if (program.deviceCode.sideAt(place) == Side::Device)
      changes.report(kDeviceLaunch, place, "HIP cannot launch a kernel from device code");
  };
  for (const auto& fact : program.evidence.all(kLaunchingMacro))
    check(fact.place);
  for (const ProjectFile& file : program.project.files) {
    for (const LaunchSyntax& launch : findLaunches(file.source.code.tokens))
      check({file.id(), file.source.code.tokens[launch.open].begin});
  }
}

} // namespace

constexpr Rule kDeviceLaunchRule{observe, rewrite};

} // namespace hipshift
