// CUB aligns the scratch space of a device algorithm by itself, and hipCUB takes it as it comes. Space that
// may not be the start of an allocation goes through a shim.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kScratch{"cub-scratch"};

constexpr FindingKind kUnaligned{"different-meaning", Severity::Error, "align the scratch space to 16 bytes"};

bool startsAllocation(ParsedUnit& unit, const Expr& pointer, unsigned depth);

bool holdsAllocation(ParsedUnit& unit, const ValueDecl& holder, const Expr& use, unsigned depth) {
  const auto* function =
      selectFirst<FunctionDecl>("it", match(expr(forCallable(functionDecl().bind("it"))), use, unit.context));
  if (function == nullptr || !function->hasBody())
    return false;
  const auto named =
      expr(anyOf(declRefExpr(to(equalsNode(&holder))), memberExpr(member(equalsNode(&holder)))));
  const auto find = [&](const auto& matcher) {
    return match(findAll(matcher), *function->getBody(), unit.context);
  };
  const auto assignments = find(binaryOperator(isAssignmentOperator(), hasLHS(named)).bind("it"));
  for (const BoundNodes& nodes : assignments) {
    const auto& assignment = *nodes.getNodeAs<BinaryOperator>("it");
    if (assignment.isCompoundAssignmentOp() || !startsAllocation(unit, *assignment.getRHS(), depth))
      return false;
  }
  const auto* variable = dyn_cast<VarDecl>(&holder);
  if (variable != nullptr && variable->isLocalVarDecl())
    return !variable->hasInit() || startsAllocation(unit, *variable->getInit(), depth);
  // Any other comes from elsewhere, unless this function allocates it.
  return !find(unaryOperator(hasOperatorName("&"), hasUnaryOperand(named)).bind("it")).empty();
}

bool startsAllocation(ParsedUnit& unit, const Expr& pointer, unsigned depth) {
  const Expr& value = *pointer.IgnoreUnlessSpelledInSource()->IgnoreParenCasts();
  if (depth == 0)
    return false;
  if (const auto* list = dyn_cast<InitListExpr>(&value))
    return list->getNumInits() == 0 || startsAllocation(unit, *list->getInit(0), depth - 1);
  if (value.isNullPointerConstant(unit.context, Expr::NPC_ValueDependentIsNotNull) != Expr::NPCK_NotNull)
    return true;
  if (const auto* name = dyn_cast<DeclRefExpr>(&value))
    return holdsAllocation(unit, *name->getDecl(), value, depth - 1);
  if (const auto* member = dyn_cast<MemberExpr>(&value))
    return holdsAllocation(unit, *member->getMemberDecl(), value, depth - 1);
  // A container's `data()`, and casts of that. What takes a size may be carving up an arena.
  const auto* call = dyn_cast<CallExpr>(&value);
  return call != nullptr && llvm::all_of(call->arguments(), [&](const Expr* argument) {
           return !argument->getType()->isIntegerType() && startsAllocation(unit, *argument, depth - 1);
         });
}

void observeCall(ParsedUnit& unit, const CallExpr& call) {
  const auto& algorithms = *cast<CXXMethodDecl>(call.getDirectCallee())->getParent();
  const Token name{.text = nameOf(algorithms)};
  if (!name.text.starts_with("Device") || name.is("DeviceFor", "DeviceTransform") || call.getNumArgs() < 3)
    return;
  const Library* library = unit.libraryAround(algorithms.getDeclContext());
  const Expr& space = *call.getArg(0);
  const Expr& bytes = *call.getArg(1);
  constexpr unsigned kLongestTrail = 6;
  if (library == nullptr || library->name != "cub" || !space.getType()->isPointerType() ||
      !bytes.getType()->isIntegerType() || unit.isHip(call.getExprLoc()) ||
      startsAllocation(unit, space, kLongestTrail))
    return;
  Proposal proposal(unit, call.getRParenLoc());
  proposal.insertBefore(space.getBeginLoc(), "HIPSHIFT_ALIGNED(");
  proposal.insertAfter(bytes.getEndLoc(), ")");
  proposal.need("cub_scratch.h");
  proposal.record(kScratch);
}

void observe(ParsedUnit& unit) {
  if (unit.includesLibraryOfTemplates())
    unit.onMatch<CallExpr>(callExpr(callee(cxxMethodDecl())),
                           [&unit](const CallExpr& call) { observeCall(unit, call); });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kScratch, kUnaligned,
                 "hipCUB gives wrong results if this scratch space is not aligned", changes);
}

} // namespace

constexpr Rule kCubScratchRule{observe, rewrite};

} // namespace hipshift
