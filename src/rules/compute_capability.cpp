// `major` and `minor` number AMD's generations in HIP, so a test on them says nothing of CUDA's features.

#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At the start of a test, or of a call, that the numbers go into.
constexpr llvm::StringLiteral kTested("capability-tested");

constexpr FindingKind kCapability{
    "compute-capability", Severity::Error,
    "test for the feature itself, or test gcnArchName: gfx90a is 9.0, gfx942 is 9.4 and gfx1100 is 11.0"};

/// The variables that `cudaDeviceGetAttribute` fills with either number.
llvm::DenseSet<const ValueDecl*> findHolders(ParsedUnit& unit, const FunctionDecl& function) {
  const auto attribute =
      declRefExpr(to(enumConstantDecl(matchesName("ComputeCapabilityM|COMPUTE_CAPABILITY_M"))));
  const auto query =
      callExpr(hasArgument(0, unaryOperator(hasUnaryOperand(declRefExpr(to(varDecl().bind("holder")))))),
               hasArgument(1, attribute));
  llvm::DenseSet<const ValueDecl*> holders;
  for (const BoundNodes& nodes : match(findAll(query), *function.getBody(), unit.context))
    holders.insert(nodes.getNodeAs<VarDecl>("holder"));
  return holders;
}

/// Printing the number decides nothing.
void recordUse(ParsedUnit& unit, const Expr& number) {
  const Expr* deciding = nullptr;
  for (DynTypedNodeList parents = unit.context.getParents(number); !parents.empty();
       parents = unit.context.getParents(parents[0])) {
    const auto* user = parents[0].get<Expr>();
    const auto* operation = dyn_cast_or_null<BinaryOperator>(user);
    if (isa_and_nonnull<CallExpr>(user) && deciding == nullptr) {
      const FunctionDecl* callee = cast<CallExpr>(user)->getDirectCallee();
      if (callee == nullptr || !unit.locator.inProject(callee->getLocation()) || callee->isVariadic())
        return;
    }
    if (user == nullptr && deciding == nullptr &&
        (parents[0].get<SwitchStmt>() != nullptr || parents[0].get<VarDecl>() != nullptr ||
         parents[0].get<ReturnStmt>() != nullptr))
      deciding = &number;
    if (user == nullptr)
      break;
    if (isa<CallExpr>(user) ||
        (operation != nullptr &&
         (operation->isComparisonOp() || operation->isLogicalOp() || operation->isAssignmentOp())))
      deciding = user;
  }
  if (deciding != nullptr)
    unit.record(kTested, unit.locator.expansion(deciding->getBeginLoc()));
}

void observe(ParsedUnit& unit) {
  const auto field =
      fieldDecl(hasAnyName("major", "minor"), hasDeclContext(recordDecl(hasName("::cudaDeviceProp"))));
  unit.onMatch<MemberExpr>(memberExpr(member(field)),
                           [&unit](const MemberExpr& number) { recordUse(unit, number); });
  const auto asks = declRefExpr(to(enumConstantDecl(
      hasAnyName("cudaDevAttrComputeCapabilityMajor", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR"))));
  unit.onMatch<DeclRefExpr>(asks, [&unit](const DeclRefExpr& attribute) {
    const auto* function = selectFirst<FunctionDecl>(
        "function",
        match(expr(forCallable(functionDecl(hasBody(stmt())).bind("function"))), attribute, unit.context));
    if (function == nullptr)
      return;
    const llvm::DenseSet<const ValueDecl*> holders = findHolders(unit, *function);
    for (const BoundNodes& nodes :
         match(findAll(declRefExpr().bind("use")), *function->getBody(), unit.context)) {
      if (const auto* use = nodes.getNodeAs<DeclRefExpr>("use"); holders.contains(use->getDecl()))
        recordUse(unit, *use);
    }
  });
}

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(kTested))
    changes.report(kCapability, fact.place,
                   "this depends on the compute capability, for which HIP gives AMD's own numbers");
}

} // namespace

constexpr Rule kComputeCapabilityRule{observe, rewrite};

} // namespace hipshift
