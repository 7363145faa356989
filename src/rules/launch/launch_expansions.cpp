#include "rules/launch/launch_expansions.h"

#include "parse/parsed_unit.h"
#include "rules/shared/home.h"
#include "tokens/launch_syntax.h"
#include "tokens/syntax.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

// Each is at a spelled `<<<`, and its number is the field of `LaunchExpansions` that it is named after.
constexpr llvm::StringLiteral kObstacle("launch-obstacle");
constexpr llvm::StringLiteral kKernel("launch-kernel");
constexpr llvm::StringLiteral kEnd("launch-end");
constexpr llvm::StringLiteral kParameters("launch-parameters");
constexpr llvm::StringLiteral kParametersWithCommas("launch-parameters-with-commas");
constexpr llvm::StringLiteral kKernelHasCommas("launch-kernel-has-commas");

void recordExpansion(ParsedUnit& unit, const LaunchSyntax& launch) {
  const TokenList& tokens = unit.expanded.tokens;
  const SourceLocation open = unit.expanded.locations[launch.open];
  const auto record = [&, place = unit.locator.spelling(open)](StringRef topic, auto number) {
    unit.record(topic, place, static_cast<std::int64_t>(number));
  };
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
    record(kObstacle, LaunchObstacle::Split);
    return;
  }
  if (precedesStatement(tokens, launch.kernel - 1) != Answer::Yes ||
      !tokens[launch.argumentsClose + 1].is(";")) {
    record(kObstacle, LaunchObstacle::Expression);
    return;
  }

  const std::vector<TokenRange> parameters = splitExpressions(tokens, launch.parameters());
  if (llvm::any_of(parameters, [&](TokenRange range) { return tokens[range.begin].is("{"); })) {
    record(kObstacle, LaunchObstacle::BracedParameter);
    return;
  }
  record(kKernel, kernel->offset);
  record(kEnd, end->offset);
  record(kParameters, parameters.size());
  record(kParametersWithCommas,
         llvm::count_if(parameters, [&](TokenRange range) { return hasBareComma(tokens, range); }));
  record(kKernelHasCommas, hasBareComma(tokens, {launch.kernel, launch.open}));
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
  unit.onMatch<CUDAKernelCallExpr>(cudaKernelCallExpr(),
                                   [&unit](const CUDAKernelCallExpr& call) { recordCall(unit, call); });
}

std::optional<LaunchExpansions> expansionsOf(const Evidence& evidence, Place open) {
  LaunchExpansions all;
  if (const ArrayRef<Fact> obstacles = evidence.at(kObstacle, open); !obstacles.empty()) {
    all.obstacle = static_cast<LaunchObstacle>(obstacles.front().number);
    return all;
  }
  if (evidence.at(kKernel, open).empty())
    return std::nullopt;
  const auto greatest = [&](StringRef topic) {
    return static_cast<unsigned>(evidence.at(topic, open).back().number);
  };
  const auto varies = [&](StringRef topic) { return evidence.at(topic, open).size() > 1; };
  if (varies(kKernel) || varies(kEnd))
    all.obstacle = LaunchObstacle::Split;
  else if (varies(kParameters))
    all.obstacle = LaunchObstacle::ParameterCount;
  all.kernel = greatest(kKernel);
  all.end = greatest(kEnd);
  all.parameters = greatest(kParameters);
  all.parametersWithCommas = greatest(kParametersWithCommas);
  all.kernelHasCommas = greatest(kKernelHasCommas) != 0;
  return all;
}

} // namespace hipshift
