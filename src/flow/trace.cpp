#include "flow/trace.h"

namespace hipshift::flow {

using namespace clang;

namespace {

/// Whether the step is a side of a branch that does not come back to what follows the branch.
bool leaves(const Position& side) {
  const auto* branch = dyn_cast<IfStmt>(side.node);
  if (branch == nullptr)
    return false;
  const Stmt* last = side.index == 0 ? branch->getThen() : branch->getElse();
  if (const auto* block = dyn_cast_or_null<CompoundStmt>(last))
    last = block->body_back();
  return isa_and_nonnull<ReturnStmt>(last);
}

} // namespace

std::pair<const Position*, const Position*> parting(const Position* a, const Position* b) {
  while (a->depth > b->depth)
    a = a->outer;
  while (b->depth > a->depth)
    b = b->outer;
  while (a->outer != b->outer) {
    a = a->outer;
    b = b->outer;
  }
  return {a, b};
}

bool precedes(const Position* first, const Position* second) {
  const auto [a, b] = parting(first, second);
  if (a->node != b->node)
    return a->node->getEndLoc() < b->node->getEndLoc();
  if (isa<IfStmt, Expr>(a->node) || (a->outer != nullptr && isa<SwitchStmt>(a->outer->node)))
    return false;
  for (const Position* step = first; step != a; step = step->outer) {
    if (leaves(*step) && step->outer == a)
      return false;
  }
  return a->index < b->index;
}

} // namespace hipshift::flow
