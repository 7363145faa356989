// The lanes of a wavefront make no progress apart, so one that waits for a lock may keep its holder from
// running.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr llvm::StringLiteral kSpin("spin-lock");

constexpr FindingKind kSpinLock{
    "spin-lock", Severity::Error,
    "move the guarded work and the release into the loop, under the test that took the lock"};

void observe(ParsedUnit& unit) {
  const auto constant = ignoringParenCasts(anyOf(
      integerLiteral(), cxxBoolLiteral(), unaryOperator(hasUnaryOperand(integerLiteral())),
      declRefExpr(to(anyOf(enumConstantDecl(), varDecl(hasGlobalStorage(), hasType(isConstQualified())))))));
  // A loop that retries an update compares with what it read, not with a constant.
  const auto takesLock =
      callExpr(callee(functionDecl(matchesName("^::atomic(CAS|Exch)"))), hasArgument(1, constant));
  const auto condition = expr(anyOf(takesLock, hasDescendant(takesLock)));
  const auto threadIndex =
      memberExpr(member(hasName("x")), hasObjectExpression(declRefExpr(to(varDecl(hasName("::threadIdx"))))));
  const auto laneOrThread =
      anyOf(threadIndex, declRefExpr(to(varDecl(hasInitializer(ignoringParenImpCasts(threadIndex))))));
  const auto forOneThread = ifStmt(hasCondition(
      binaryOperator(hasOperatorName("=="), hasOperands(ignoringParenImpCasts(laneOrThread), constant))));
  const auto spins = stmt(anyOf(whileStmt(hasCondition(condition)), doStmt(hasCondition(condition)),
                                forStmt(hasCondition(condition))),
                          unless(hasAncestor(forOneThread)));
  unit.onMatch<Stmt>(
      spins, [&unit](const Stmt& loop) { unit.record(kSpin, unit.locator.spelling(loop.getBeginLoc())); });
}

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(kSpin))
    changes.report(kSpinLock, fact.place,
                   "if two lanes of one wavefront wait for this lock, the one that gets it never goes on");
}

} // namespace

constexpr Rule kSpinLockRule{observe, rewrite};

} // namespace hipshift
