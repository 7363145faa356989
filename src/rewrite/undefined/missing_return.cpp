// A function that ends without its `return` just returns under nvcc. Clang takes that end for unreachable,
// and drops the code that leads there.

#include "flow/uses.h"
#include "rules/ast.h"
#include "rules/layout.h"
#include "rules/proposal.h"
#include "rules/rule.h"

#include <clang/Analysis/CFG.h>

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kMissingReturn{"missing-return"};

constexpr FindingKind kNotMended{"different-meaning", Severity::Error,
                                 "return a value, or make the function void"};

bool endsByItself(const CFGBlock& block) {
  const auto isJump = [](const CFGElement& element) {
    const std::optional<CFGStmt> statement = element.getAs<CFGStmt>();
    return statement && isa<ReturnStmt, CXXThrowExpr, CoreturnStmt>(statement->getStmt());
  };
  return block.hasNoReturnElement() || llvm::any_of(block, isJump) ||
         isa_and_nonnull<CXXTryStmt>(block.getTerminatorStmt());
}

bool reachesEnd(ParsedUnit& unit, const FunctionDecl& function, CompoundStmt& body) {
  CFG::BuildOptions options;
  options.setAlwaysAdd(Stmt::CXXThrowExprClass);
  const std::unique_ptr<CFG> graph = CFG::buildCFG(&function, &body, &unit.context, options);
  if (graph == nullptr)
    return false;
  CFGBlock::FilterOptions filter;
  filter.IgnoreDefaultsWithCoveredEnums = 1;
  llvm::SmallPtrSet<const CFGBlock*, 32> seen;
  for (llvm::SmallVector<const CFGBlock*> pending{&graph->getEntry()}; !pending.empty();) {
    const CFGBlock* block = pending.pop_back_val();
    for (const CFGBlock* next : block->succs()) {
      if (next == nullptr || CFGBlock::FilterEdge(filter, block, next))
        continue;
      if (next == &graph->getExit() && !endsByItself(*block))
        return true;
      if (seen.insert(next).second)
        pending.push_back(next);
    }
  }
  return false;
}

unsigned returnsIn(const CompoundStmt& body) {
  unsigned count = 0;
  forEachWithin(&body, [&](const Stmt& each) { count += isa<ReturnStmt>(each) ? 1 : 0; });
  return count;
}

/// Clang leaves out a statement that uses something with an error, which may be a return.
bool lostReturn(ParsedUnit& unit, const CompoundStmt& body) {
  if (!unit.context.getDiagnostics().hasErrorOccurred())
    return false;
  const TokenIndex end = std::min(unit.expandedIndex(body.getRBracLoc()), unit.expanded.tokens.size());
  unsigned written = 0;
  for (TokenIndex index = unit.expandedIndex(body.getLBracLoc()); index < end; ++index)
    written += unit.expanded.tokens[index].is("return") ? 1 : 0;
  return written > returnsIn(body);
}

/// The statement that returns a zero, or nothing if the type has none.
std::string returnFor(ParsedUnit& unit, const FunctionDecl& function) {
  const QualType type = function.getReturnType();
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  // An operator that changes its left operand returns that.
  if (const auto* method = dyn_cast<CXXMethodDecl>(&function);
      type->isLValueReferenceType() && function.isOverloadedOperator()) {
    const QualType target = type.getNonReferenceType();
    if (method != nullptr && method->isInstance() && target->getAsCXXRecordDecl() == method->getParent())
      return "return *this;";
    const ParmVarDecl* left = method == nullptr ? function.getParamDecl(0) : nullptr;
    if (left != nullptr && ASTContext::hasSameType(left->getType(), type) && !nameOf(*left).empty())
      return ("return " + nameOf(*left) + ";").str();
  }
  if (type->isReferenceType() ||
      (record != nullptr && record->hasDefinition() && !record->hasDefaultConstructor()))
    return {};
  if (function.getDeclaredReturnType()->getContainedAutoType() == nullptr)
    return "return {};";
  return type->isBuiltinType()
             ? "return (" + type.getCanonicalType().getAsString(unit.context.getPrintingPolicy()) + ")0;"
             : "";
}

void observeFunction(ParsedUnit& unit, const FunctionDecl& function) {
  auto* body = dyn_cast_or_null<CompoundStmt>(function.getBody());
  if (body == nullptr || function.isImplicit() || function.isDefaulted() || function.isTemplated() ||
      function.isInvalidDecl() || function.isNoReturn() || function.hasImplicitReturnZero() ||
      function.getReturnType()->isVoidType() || isa_and_nonnull<ReturnStmt>(body->body_back()))
    return;
  const Side side = sideWithin(unit, function);
  if (side == Side::Device && !unit.showsDeviceCode())
    return;
  const std::optional<Place> end = unit.locator.spelling(body->getRBracLoc());
  if (!end || unit.isHip(body->getRBracLoc()) || (side == Side::Host && unit.parse.pass == Pass::Device) ||
      lostReturn(unit, *body) || !reachesEnd(unit, function, *body))
    return;
  const std::string statement = returnFor(unit, function);
  const std::string gap = body->getRBracLoc().isFileID() ? gapBefore(unit, body->getRBracLoc()) : " ";
  const std::string inner = body->body_empty() ? "" : gapBefore(unit, body->body_back()->getBeginLoc());
  // On a line of its own, the return is indented as the last statement is.
  const std::string further =
      inner.size() > gap.size() && inner.starts_with(gap) ? inner.substr(gap.size()) : "  ";
  Proposal proposal(unit, body->getRBracLoc());
  proposal.insertBefore(body->getRBracLoc(), (gap == " " ? "" : further) + statement + gap);
  // Where some path does return, the author most likely knows that the end is never reached.
  if (statement.empty() && returnsIn(*body) > 0)
    return;
  if (statement.empty())
    proposal.giveUp();
  proposal.record(kMissingReturn);
}

void observe(ParsedUnit& unit) {
  // What a host compiler builds stays with that compiler.
  if (unit.unit.isC || !unit.unit.mentionsCuda)
    return;
  unit.onMatch<FunctionDecl>(functionDecl(isDefinition()),
                             [&unit](const FunctionDecl& function) { observeFunction(unit, function); });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kMissingReturn, kNotMended,
                 "this function ends without a return, and Clang drops the code that leads here", changes);
}

} // namespace

constexpr Rule kMissingReturnRule{observe, rewrite};

} // namespace hipshift
