// The lanes of a wavefront run in step, and two CUDA warps may share one. What counts on more freedom than
// that has no rewrite, and is reported.

#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// The number is a `Hazard`.
constexpr llvm::StringLiteral kLockstep("lockstep");

enum class Hazard : std::uint8_t { SpinLock, LanesMeet, WarpsMeet, RacingStore };

/// How finely a value varies with `threadIdx.x`.
enum class Varies : std::uint8_t { No, ByWarp, ByLane };

bool isWholeWarps(const ParsedUnit& unit, const Expr& number, BinaryOperatorKind operation) {
  const auto* variable = dyn_cast<DeclRefExpr>(number.IgnoreParenImpCasts());
  if (variable != nullptr && nameOf(*variable->getDecl()) == "warpSize")
    return true;
  const std::optional<std::int64_t> value = constantOf(unit, number);
  return value && (operation == BO_Shr ? *value >= 5 : *value % 32 == 0);
}

Varies variation(const ParsedUnit& unit, const Stmt* node, unsigned depth = 0) {
  constexpr unsigned kDeepest = 6;
  if (node == nullptr || depth > kDeepest)
    return Varies::No;
  if (const auto* member = dyn_cast<MemberExpr>(node)) {
    const auto* object = dyn_cast<DeclRefExpr>(member->getBase()->IgnoreParenImpCasts());
    if (object != nullptr && nameOf(*object->getDecl()) == "threadIdx")
      return nameOf(*member->getMemberDecl()) == "x" ? Varies::ByLane : Varies::No;
  }
  if (const auto* reference = dyn_cast<DeclRefExpr>(node)) {
    const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
    return variable != nullptr ? variation(unit, variable->getInit(), depth + 1) : Varies::No;
  }
  Varies most = Varies::No;
  for (const Stmt* child : node->children())
    most = std::max(most, variation(unit, child, depth));
  const auto* operation = dyn_cast<BinaryOperator>(node);
  const bool coarsens = operation != nullptr &&
                        llvm::is_contained({BO_Div, BO_Shr, BO_LT, BO_GE}, operation->getOpcode()) &&
                        isWholeWarps(unit, *operation->getRHS(), operation->getOpcode());
  return coarsens ? std::min(most, Varies::ByWarp) : most;
}

/// A loop that changes the address looks for a free slot, and waits for nobody.
bool triesAnotherPlace(ParsedUnit& unit, const Stmt& loop, const Expr& address) {
  return llvm::any_of(match(findAll(declRefExpr(to(varDecl().bind("part")))), address, unit.context),
                      [&](const BoundNodes& nodes) {
                        const auto part = declRefExpr(to(equalsNode(nodes.getNodeAs<VarDecl>("part"))));
                        const auto change =
                            expr(anyOf(binaryOperator(isAssignmentOperator(), hasLHS(part)),
                                       unaryOperator(hasAnyOperatorName("++", "--"), hasUnaryOperand(part))));
                        return !match(findAll(change), loop, unit.context).empty();
                      });
}

void observeLocks(ParsedUnit& unit) {
  const auto constant = ignoringParenCasts(anyOf(
      integerLiteral(), cxxBoolLiteral(), unaryOperator(hasUnaryOperand(integerLiteral())),
      declRefExpr(to(anyOf(enumConstantDecl(), varDecl(hasGlobalStorage(), hasType(isConstQualified())))))));
  // A loop that retries an update compares with what it read, not with a constant.
  const auto takesLock =
      callExpr(callee(functionDecl(matchesName("^::atomic(CAS|Exch)"))), hasArgument(1, constant));
  const auto condition = expr(anyOf(takesLock, hasDescendant(takesLock)));
  const auto threadIndex =
      memberExpr(member(hasName("x")), hasObjectExpression(declRefExpr(to(varDecl(hasName("::threadIdx"))))));
  const auto thread =
      anyOf(threadIndex, declRefExpr(to(varDecl(hasInitializer(ignoringParenImpCasts(threadIndex))))));
  const auto forOneThread = ifStmt(hasCondition(
      binaryOperator(hasOperatorName("=="), hasOperands(ignoringParenImpCasts(thread), constant))));
  const auto spins = stmt(anyOf(whileStmt(hasCondition(condition)), doStmt(hasCondition(condition)),
                                forStmt(hasCondition(condition))),
                          unless(hasAncestor(forOneThread)));
  unit.onMatch<Stmt>(spins, [&unit, takesLock](const Stmt& loop) {
    const auto* attempt =
        selectFirst<CallExpr>("attempt", match(findAll(takesLock.bind("attempt")), loop, unit.context));
    if (triesAnotherPlace(unit, loop, *attempt->getArg(0)))
      return;
    unit.record(kLockstep, unit.locator.spelling(loop.getBeginLoc()), static_cast<int>(Hazard::SpinLock));
  });
}

void observeMeetings(ParsedUnit& unit, const IfStmt& branch) {
  const Varies varies = variation(unit, branch.getCond());
  if (varies == Varies::No)
    return;
  const auto inBoth = [&](const auto& call) {
    return !match(findAll(call), *branch.getThen(), unit.context).empty() &&
           !match(findAll(call), *branch.getElse(), unit.context).empty();
  };
  const auto fullMask =
      ignoringParenImpCasts(anyOf(integerLiteral(equals(0xFFFFFFFFU)), unaryOperator(), cxxDefaultArgExpr()));
  const std::optional<Place> place = unit.locator.expansion(branch.getIfLoc());
  if (inBoth(callExpr(callee(functionDecl(hasName("::__syncthreads"))))))
    unit.record(kLockstep, place, static_cast<int>(Hazard::WarpsMeet));
  else if (varies == Varies::ByLane &&
           inBoth(callExpr(callee(functionDecl(matchesName("^::__.*_sync$|^::__syncwarp$"))),
                           hasArgument(0, fullMask))))
    unit.record(kLockstep, place, static_cast<int>(Hazard::LanesMeet));
}

/// After a sum by `__shfl_down_sync` only the first lane has the result. If all store it, the first wins on
/// NVIDIA.
void observeStores(ParsedUnit& unit, const ForStmt& loop) {
  const auto shuffle =
      callExpr(callee(functionDecl(hasName("::__shfl_down_sync"))),
               hasArgument(1, ignoringParenImpCasts(declRefExpr(to(varDecl().bind("sum"))))));
  const auto* sum = selectFirst<VarDecl>("sum", match(findAll(shuffle), *loop.getBody(), unit.context));
  if (sum == nullptr)
    return;
  const auto* block = selectFirst<CompoundStmt>(
      "block", match(stmt(anyOf(hasParent(compoundStmt().bind("block")),
                                hasParent(stmt(hasParent(compoundStmt().bind("block")))))),
                     loop, unit.context));
  if (block == nullptr)
    return;
  const auto* next =
      llvm::find_if(block->body(), [&](const Stmt* each) { return each->getEndLoc() == loop.getEndLoc(); });
  const auto* store = block->body_end() - next > 1 ? dyn_cast<BinaryOperator>(next[1]) : nullptr;
  if (store != nullptr && store->getOpcode() == BO_Assign &&
      isa<ArraySubscriptExpr, UnaryOperator>(store->getLHS()) &&
      variation(unit, store->getLHS()) != Varies::ByLane &&
      !match(findAll(declRefExpr(to(equalsNode(sum)))), *store->getRHS(), unit.context).empty())
    unit.record(kLockstep, unit.locator.expansion(store->getBeginLoc()),
                static_cast<int>(Hazard::RacingStore));
}

void observe(ParsedUnit& unit) {
  observeLocks(unit);
  unit.onMatch<IfStmt>(ifStmt(hasElse(stmt())),
                       [&unit](const IfStmt& branch) { observeMeetings(unit, branch); });
  unit.onMatch<ForStmt>(forStmt(), [&unit](const ForStmt& loop) { observeStores(unit, loop); });
}

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(kLockstep)) {
    const auto report = [&](StringRef message, StringRef advice) {
      changes.report({"lockstep", Severity::Error, advice}, fact.place, message);
    };
    switch (static_cast<Hazard>(fact.number)) {
    case Hazard::SpinLock:
      report("if two lanes of one wavefront wait for this lock, the one that gets it never goes on",
             "move the guarded work and the release into the loop, under the test that took the lock");
      break;
    case Hazard::LanesMeet:
      report("the lanes of a warp cannot meet from the two sides of this branch",
             "make one call before or after the branch");
      break;
    case Hazard::WarpsMeet:
      report("a wavefront that takes both sides of this branch passes both barriers",
             "put one barrier before or after the branch");
      break;
    case Hazard::RacingStore:
      report("every lane stores here and only the first has the sum, which need not win on AMD",
             "store from the first lane only");
      break;
    }
  }
}

} // namespace

constexpr Rule kLockstepRule{observe, rewrite};

} // namespace hipshift
