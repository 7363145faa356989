// HIP's global `min` and `max` take only `int` on the host, and go through `double` for mixed types on the
// device.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the name in a call whose result may differ. The number is a `Hazard`.
constexpr llvm::StringLiteral kMinMax("min-max");

enum class Hazard : std::uint8_t { OnHost, OnBothSides };

constexpr FindingKind kDiffers{"different-meaning", Severity::Error,
                               "call std::min or std::max with the type that CUDA's result has"};

void observe(ParsedUnit& unit) {
  const auto minOrMax = functionDecl(hasAnyName("::min", "::max"));
  unit.onMatch<CallExpr>(callExpr(callee(minOrMax), argumentCountIs(2)), [&unit](const CallExpr& call) {
    if (!unit.isToolkits(*call.getDirectCallee()) || call.getType()->isSpecificBuiltinType(BuiltinType::Int))
      return;
    const QualType first = call.getArg(0)->getType();
    const QualType second = call.getArg(1)->getType();
    const bool mixedSigns = first->isSignedIntegerType() != second->isSignedIntegerType();
    unit.record(kMinMax, unit.locator.expansion(call.getCallee()->getExprLoc()),
                static_cast<int>(mixedSigns ? Hazard::OnBothSides : Hazard::OnHost));
  });
}

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(kMinMax)) {
    if (static_cast<Hazard>(fact.number) == Hazard::OnBothSides)
      changes.report(kDiffers, fact.place,
                     "HIP compares a signed and an unsigned number here as they are, and CUDA as unsigned");
    else if (program.deviceCode.sideAt(fact.place) != Side::Device)
      changes.report(kDiffers, fact.place, "on the host, HIP's min and max cut their arguments to int");
  }
}

} // namespace

constexpr Rule kMinMaxRule{observe, rewrite};

} // namespace hipshift
