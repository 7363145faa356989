// The lanes of a wavefront run in step, and two CUDA warps may share one. What counts on more freedom than
// that has no rewrite, and is reported.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

enum class Hazard : std::uint8_t { SpinLock, LanesMeet, WarpsMeet, RacingStore };

constexpr Topic<Hazard> kLockstep{"lockstep"};

/// How finely a value varies with `threadIdx.x`.
enum class Varies : std::uint8_t { No, ByWarp, ByLane };

bool isWholeWarps(const ParsedUnit& unit, const Expr& number, BinaryOperatorKind operation) {
  const auto* variable = dyn_cast<DeclRefExpr>(number.IgnoreParenImpCasts());
  if (variable != nullptr && nameOf(*variable->getDecl()) == "warpSize")
    return true;
  const std::optional<std::int64_t> value = constantOf(unit, number);
  return value && (operation == BO_Shr ? *value >= 5 : *value % 32 == 0);
}

/// What a helper returns at its end.
const Expr* resultOf(const CallExpr& call) {
  const FunctionDecl* helper = call.getDirectCallee();
  const auto* body = dyn_cast_or_null<CompoundStmt>(helper != nullptr ? helper->getBody() : nullptr);
  const auto* last = dyn_cast_or_null<ReturnStmt>(body != nullptr ? body->body_back() : nullptr);
  return last != nullptr ? last->getRetValue() : nullptr;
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
  if (const auto* call = dyn_cast<CallExpr>(node))
    most = variation(unit, resultOf(*call), depth + 1);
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

/// Whether no two lanes of a row have the same value: it is `threadIdx.x` plus what does not vary with that.
bool tellsLanesApart(const ParsedUnit& unit, const Expr& written, unsigned depth = 0) {
  constexpr unsigned kDeepest = 12;
  const Expr* value = written.IgnoreParenCasts();
  if (const auto* reference = dyn_cast<DeclRefExpr>(value)) {
    const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
    return depth < kDeepest && variable != nullptr && !isa<ParmVarDecl>(variable) && variable->hasInit() &&
           tellsLanesApart(unit, *variable->getInit(), depth + 1);
  }
  if (const auto* call = dyn_cast<CallExpr>(value))
    return depth < kDeepest && resultOf(*call) != nullptr &&
           tellsLanesApart(unit, *resultOf(*call), depth + 1);
  if (const auto* sum = dyn_cast<BinaryOperator>(value); sum != nullptr && sum->isAdditiveOp()) {
    const bool variesOnLeft = variation(unit, sum->getLHS()) != Varies::No;
    return variesOnLeft != (variation(unit, sum->getRHS()) != Varies::No) && depth < kDeepest &&
           tellsLanesApart(unit, *(variesOnLeft ? sum->getLHS() : sum->getRHS()), depth + 1);
  }
  return isa<MemberExpr>(value) && variation(unit, value) == Varies::ByLane;
}

bool admitsOneThread(const ParsedUnit& unit, const Expr& condition) {
  const auto* test = dyn_cast<BinaryOperator>(condition.IgnoreParenImpCasts());
  if (test == nullptr)
    return false;
  const Expr& left = *test->getLHS();
  const Expr& right = *test->getRHS();
  if (test->getOpcode() == BO_LAnd)
    return admitsOneThread(unit, left) || admitsOneThread(unit, right);
  return test->getOpcode() == BO_EQ && ((tellsLanesApart(unit, left) && constantOf(unit, right)) ||
                                        (tellsLanesApart(unit, right) && constantOf(unit, left)));
}

bool isForOneThread(ParsedUnit& unit, const Stmt& statement) {
  const Stmt* inner = &statement;
  for (DynTypedNodeList parents = unit.context.getParents(statement); !parents.empty();
       parents = unit.context.getParents(parents[0])) {
    const auto* branch = parents[0].get<IfStmt>();
    if (branch != nullptr && branch->getThen() == inner && admitsOneThread(unit, *branch->getCond()))
      return true;
    inner = parents[0].get<Stmt>();
  }
  return false;
}

void observeLocks(ParsedUnit& unit) {
  const auto constant = ignoringParenCasts(anyOf(
      integerLiteral(), cxxBoolLiteral(), unaryOperator(hasUnaryOperand(integerLiteral())),
      declRefExpr(to(anyOf(enumConstantDecl(), varDecl(hasGlobalStorage(), hasType(isConstQualified())))))));
  // A loop that retries an update compares with what it read, not with a constant.
  const auto takesLock =
      callExpr(callee(functionDecl(matchesName("^::atomic(CAS|Exch)"))), hasArgument(1, constant));
  const auto condition = expr(anyOf(takesLock, hasDescendant(takesLock)));
  const auto spins = stmt(anyOf(whileStmt(hasCondition(condition)), doStmt(hasCondition(condition)),
                                forStmt(hasCondition(condition))));
  unit.onMatch<Stmt>(spins, [&unit, takesLock](const Stmt& loop) {
    const auto* attempt =
        selectFirst<CallExpr>("attempt", match(findAll(takesLock.bind("attempt")), loop, unit.context));
    if (triesAnotherPlace(unit, loop, *attempt->getArg(0)) || isForOneThread(unit, loop))
      return;
    unit.record(kLockstep, unit.locator.spelling(loop.getBeginLoc()), Hazard::SpinLock);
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
    unit.record(kLockstep, place, Hazard::WarpsMeet);
  else if (varies == Varies::ByLane &&
           inBoth(callExpr(callee(functionDecl(matchesName("^::__.*_sync$|^::__syncwarp$"))),
                           hasArgument(0, fullMask))))
    unit.record(kLockstep, place, Hazard::LanesMeet);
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
    unit.record(kLockstep, unit.locator.expansion(store->getBeginLoc()), Hazard::RacingStore);
}

void observe(ParsedUnit& unit) {
  observeLocks(unit);
  unit.onMatch<IfStmt>(ifStmt(hasElse(stmt())),
                       [&unit](const IfStmt& branch) { observeMeetings(unit, branch); });
  unit.onMatch<ForStmt>(forStmt(), [&unit](const ForStmt& loop) { observeStores(unit, loop); });
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kLockstep)) {
    const auto report = [&](StringRef message, StringRef advice) {
      changes.report({"lockstep", Severity::Error, advice}, fact.place, message);
    };
    switch (fact.value) {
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
