// `for (;;) { if (lane == 0) ...; shuffle; ... if (lane == 0) ...; }`: Clang sends the other lanes from the
// last test straight past the first, which makes a loop of their own that the first lane never joins.
// NVIDIA's warp functions wait for it. A point that Clang may not copy, at the top of the loop, keeps it one
// loop.

#include "flow/operations.h"
#include "flow/uses.h"
#include "rules/ast.h"
#include "rules/layout.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kEndlessLoop{"endless-loop"};

constexpr unsigned kDeepest = 32;

bool namesThread(const Expr& part) {
  const auto* name = dyn_cast<DeclRefExpr>(&part);
  const Token word{.text =
                       name != nullptr ? nameOf(*name->getDecl()) : flow::calledName(cast<CallExpr>(part))};
  return word.is("threadIdx", "thread_rank") || word.text.contains_insensitive("lane");
}

enum class First : std::uint8_t { Neither, Branch, Meeting };

/// Which comes first: a branch that threads take differently, or a point where they meet.
First firstIn(ParsedUnit& unit, const Stmt* statement, unsigned depth = 0) {
  if (statement == nullptr || depth > kDeepest || isa<LambdaExpr>(statement))
    return First::Neither;
  const Expr* test = nullptr;
  if (const auto* branch = dyn_cast<IfStmt>(statement))
    test = branch->getCond();
  else if (const auto* choice = dyn_cast<ConditionalOperator>(statement))
    test = choice->getCond();
  for (const Stmt* child : statement->children()) {
    if (const First first = firstIn(unit, child, depth + 1); first != First::Neither)
      return first;
    if (test != nullptr && child == test && unit.shared<Uses>().dependsOn(*test, namesThread))
      return First::Branch;
  }
  auto& operations = unit.shared<flow::Operations>();
  const flow::Operation operation = operations.of(*statement);
  const auto* call = dyn_cast<CallExpr>(statement);
  if (operation == flow::Operation::Barrier || flow::meetsWarp(operation) ||
      (call != nullptr && flow::calledName(*call) == "inStep"))
    return First::Meeting;
  const FunctionDecl* callee = operations.definitionOf(calleeOf(*statement));
  return callee != nullptr ? firstIn(unit, callee->getBody(), depth + kDeepest / 8) : First::Neither;
}

/// A counter's test stands between the end of the body and its top. Clang sees through a flag.
bool hasCounter(const Expr* test) {
  bool compares = false;
  forEachWithin(test, [&](const Stmt& part) {
    compares |= isa<BinaryOperator>(part) && cast<BinaryOperator>(part).isRelationalOp();
  });
  return compares;
}

/// Whether every way back to the top of the loop ends at a meeting.
bool endsWithMeeting(ParsedUnit& unit, const CompoundStmt& body) {
  bool continues = false;
  forEachWithin(&body, [&](const Stmt& part) { continues |= isa<ContinueStmt>(part); });
  const Stmt* const* last = std::find_if(body.body_rbegin(), body.body_rend(), [&](const Stmt* statement) {
                              return !isa<Expr>(statement) || firstIn(unit, statement) != First::Neither;
                            }).base();
  return !continues && last != body.body_begin() && isa<Expr>(last[-1]) &&
         unit.shared<flow::Operations>().definitionOf(calleeOf(*last[-1])) == nullptr &&
         firstIn(unit, last[-1]) == First::Meeting;
}

void observeLoop(ParsedUnit& unit, const Expr* test, const Stmt* body) {
  const auto* block = dyn_cast_or_null<CompoundStmt>(body);
  if (block == nullptr || block->body_empty() || hasCounter(test) ||
      (test != nullptr && constantOf(unit, *test) == 0) ||
      unit.shared<flow::Operations>().summaryOf(block).meetings == 0 ||
      firstIn(unit, test) == First::Meeting || firstIn(unit, block) != First::Branch ||
      endsWithMeeting(unit, *block) || sideAround(unit, *block) == Side::Host)
    return;
  Proposal proposal(unit, block->getLBracLoc());
  const SourceLocation first = block->body_front()->getBeginLoc();
  // A pragma belongs to the statement after it.
  if (block->getLBracLoc().isFileID() && !isa<AttributedStmt>(block->body_front()))
    proposal.insertBefore(first, "hipshift::inStep();" + gapBefore(unit, first));
  else
    proposal.insertAfter(block->getLBracLoc(), " hipshift::inStep();");
  proposal.need("turns.h");
  proposal.record(kEndlessLoop);
}

void observe(ParsedUnit& unit) {
  unit.onEach<WhileStmt>(
      [&unit](const WhileStmt& loop) { observeLoop(unit, loop.getCond(), loop.getBody()); });
  unit.onEach<DoStmt>([&unit](const DoStmt& loop) { observeLoop(unit, loop.getCond(), loop.getBody()); });
  unit.onEach<ForStmt>([&unit](const ForStmt& loop) { observeLoop(unit, loop.getCond(), loop.getBody()); });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kEndlessLoop,
                 {"lockstep", Severity::Error, "start the loop's body with __syncwarp()"},
                 "Clang may split this loop, so that its lanes never meet again", changes);
}

} // namespace

constexpr Rule kEndlessLoopRule{observe, rewrite};

} // namespace hipshift
