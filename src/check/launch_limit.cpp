// HIP launches fewer than 2^32 threads along one axis, where CUDA takes 2^31 blocks.

#include "flow/range.h"
#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<> kHugeGrid{"huge-grid"};
constexpr Topic<> kUncheckedWideGrid{"unchecked-wide-grid"};

constexpr double kMostThreads = std::numeric_limits<std::uint32_t>::max();
constexpr unsigned kDeepest = 6;

constexpr FindingKind kTooLarge{"different-limit", Severity::Error,
                                "launch fewer blocks, and loop in the kernel"};
constexpr FindingKind kMayBeTooLarge{"different-limit", Severity::Warning,
                                     "check the launches with cudaGetLastError, or bound their grids"};

/// Whether the size is computed from a 64-bit number that has no known bound.
bool comesFromWideCount(ParsedUnit& unit, const Expr& size, unsigned depth = 0) {
  const Expr& plain = *size.IgnoreImplicit()->IgnoreParenCasts();
  const bool isInteger = plain.getType()->isIntegerType();
  if (depth > kDeepest || (isInteger && unit.shared<Ranges>().of(plain).high <= kMostThreads))
    return false;
  llvm::SmallVector<const Expr*, 2> parts = unit.shared<Uses>().originsOf(plain);
  if (const auto* operation = dyn_cast<BinaryOperator>(&plain))
    parts = {operation->getLHS()};
  else if (const auto* made = dyn_cast<CXXConstructExpr>(&plain); made != nullptr && made->getNumArgs() > 0)
    parts = {made->getArg(0)};
  if (parts.empty())
    return isInteger && unit.context.getIntWidth(plain.getType()) == 64;
  return llvm::any_of(parts, [&](const Expr* part) { return comesFromWideCount(unit, *part, depth + 1); });
}

bool asksForLastError(const Stmt* code, unsigned depth = 0) {
  bool asks = false;
  forEachWithin(code, [&](const Stmt& statement) {
    const FunctionDecl* callee = asks ? nullptr : calleeOf(statement);
    asks |= callee != nullptr && (nameOf(*callee).ends_with("LastError") ||
                                  (depth < 2 && asksForLastError(callee->getBody(), depth + 1)));
  });
  return asks;
}

void observeLaunch(ParsedUnit& unit, const CUDAKernelCallExpr& launch) {
  const CallExpr* configuration = launch.getConfig();
  if (configuration == nullptr || configuration->getNumArgs() < 2 ||
      configuration->isInstantiationDependent())
    return;
  auto& ranges = unit.shared<Ranges>();
  const Range blocks = ranges.ofDimensions(*configuration->getArg(0))[0];
  const Range threads = ranges.ofDimensions(*configuration->getArg(1))[0];
  const std::optional<Place> place = unit.locator.expansion(launch.getBeginLoc());
  if (blocks.low * std::max(threads.low, 1.0) > kMostThreads) {
    unit.record(kHugeGrid, place);
  } else if (std::isinf(blocks.high) && comesFromWideCount(unit, *configuration->getArg(0))) {
    const auto* function = unit.around<FunctionDecl>(launch);
    if (function != nullptr && !asksForLastError(function->getBody()) && !unit.isHip(launch.getBeginLoc()))
      unit.record(kUncheckedWideGrid, place);
  }
}

void observe(ParsedUnit& unit) {
  unit.onEach<CUDAKernelCallExpr>([&unit](const CUDAKernelCallExpr& launch) { observeLaunch(unit, launch); });
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kHugeGrid))
    changes.report(kTooLarge, fact.place, "HIP cannot launch 2^32 threads or more along one axis");
  const auto unchecked = program.evidence.all(kUncheckedWideGrid);
  if (!unchecked.empty())
    changes.report(
        kMayBeTooLarge, unchecked.front().place,
        "a 64-bit count gives the grid of this launch" +
            (unchecked.size() > 1 ? " and of " + std::to_string(unchecked.size() - 1) + " more" : "") +
            ", and nothing notices when HIP refuses 2^32 threads or more");
}

} // namespace

constexpr Rule kLaunchLimitRule{observe, rewrite};

} // namespace hipshift
