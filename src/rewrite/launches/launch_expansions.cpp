#include "rewrite/launches/launch_expansions.h"

#include "index/parsed_unit.h"
#include "lex/launch_syntax.h"
#include "lex/syntax.h"
#include "rules/home.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

struct Expansion {
  Offset kernel = 0;
  Offset end = 0;
  unsigned parametersWithCommas = 0;
  bool kernelHasCommas = false;

  auto fields() { return std::tie(kernel, end, parametersWithCommas, kernelHasCommas); }
};

// Each is at a spelled `<<<`.
constexpr Topic<LaunchObstacle> kObstacle{"launch-obstacle"};
constexpr Topic<Expansion> kExpansion{"launch-expansion"};
constexpr Topic<std::size_t> kParameters{"launch-parameters"};

void recordExpansion(ParsedUnit& unit, const LaunchSyntax& launch) {
  const TokenList& tokens = unit.expanded.tokens;
  const SourceLocation open = unit.expanded.locations[launch.open];
  const std::optional<Place> place = unit.locator.spelling(open);
  const Home home(unit.sources, open);
  const auto origin = [&](TokenIndex index) {
    return index < tokens.size() ? unit.locator.spelling(home.origin(unit.expanded.locations[index]))
                                 : std::nullopt;
  };

  const std::optional<Place> kernel = origin(launch.kernel);
  const std::optional<Place> end = origin(launch.argumentsClose);
  // The macro or the parameter that gives the kernel must give nothing before it.
  if (!launch.isComplete() || !kernel || !end || !origin(launch.close) ||
      origin(launch.kernel - 1) == kernel) {
    unit.record(kObstacle, place, LaunchObstacle::Split);
    return;
  }
  if (precedesStatement(tokens, launch.kernel - 1) != Answer::Yes ||
      !tokens[launch.argumentsClose + 1].is(";")) {
    unit.record(kObstacle, place, LaunchObstacle::Expression);
    return;
  }

  const std::vector<TokenRange> parameters = splitExpressions(tokens, launch.parameters());
  if (llvm::any_of(parameters, [&](TokenRange range) { return tokens[range.begin].is("{"); })) {
    unit.record(kObstacle, place, LaunchObstacle::BracedParameter);
    return;
  }
  const auto withCommas =
      llvm::count_if(parameters, [&](TokenRange range) { return hasBareComma(tokens, range); });
  unit.record(kParameters, place, parameters.size());
  unit.record(kExpansion, place,
              {kernel->offset, end->offset, static_cast<unsigned>(withCommas),
               hasBareComma(tokens, {launch.kernel, launch.open})});
}

void recordCall(ParsedUnit& unit, const CUDAKernelCallExpr& call) {
  const CallExpr* configuration = call.getConfig();
  if (configuration == nullptr)
    return;
  const std::optional<Place> open = unit.locator.spelling(configuration->getBeginLoc());
  // Tokens cannot always tell a template's commas from those between the parameters.
  unit.record(kParameters, open, llvm::count_if(configuration->arguments(), [](const Expr* each) {
                return !isa<CXXDefaultArgExpr>(each);
              }));
}

} // namespace

void observeLaunches(ParsedUnit& unit) {
  for (const LaunchSyntax& launch : findLaunches(unit.expanded.tokens))
    recordExpansion(unit, launch);
  unit.onEach<CUDAKernelCallExpr>([&unit](const CUDAKernelCallExpr& call) { recordCall(unit, call); });
}

std::optional<LaunchExpansions> expansionsOf(const Evidence& evidence, Place open) {
  LaunchExpansions all;
  if (const auto obstacles = evidence.at(kObstacle, open); !obstacles.empty()) {
    all.obstacle = obstacles.front();
    return all;
  }
  const auto expansions = evidence.at(kExpansion, open);
  if (expansions.empty())
    return std::nullopt;
  const auto parameters = evidence.at(kParameters, open);
  all.kernel = expansions.back().kernel;
  all.end = expansions.back().end;
  all.parameters = parameters.back();
  if (parameters.size() > 1)
    all.obstacle = LaunchObstacle::ParameterCount;
  for (const Expansion& each : expansions) {
    if (each.kernel != all.kernel || each.end != all.end)
      all.obstacle = LaunchObstacle::Split;
    all.parametersWithCommas = std::max(all.parametersWithCommas, each.parametersWithCommas);
    all.kernelHasCommas |= each.kernelHasCommas;
  }
  return all;
}

} // namespace hipshift
