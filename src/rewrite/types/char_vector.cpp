// The members of `char1` to `char4` are `signed char` in CUDA, and `char` in HIP. Their values agree, so only
// a use that sees the type is rewritten: a pointer, a reference, an overloaded call, or a deduction.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kMember{"char-vector"};

constexpr FindingKind kPlainChar{"different-type", Severity::Error,
                                 "copy the member to a signed char, and use that"};

bool choosesByType(const ParsedUnit& unit, const FunctionDecl* function) {
  if (function == nullptr || unit.isToolkitsOwn(*function))
    return false;
  return function->getPrimaryTemplate() != nullptr ||
         !function->getDeclContext()->getRedeclContext()->lookup(function->getDeclName()).isSingleResult();
}

/// Whether the node hands on its operand with the same type.
bool isTransparent(const Expr& node, const Expr& operand) {
  if (const auto* cast = dyn_cast<ImplicitCastExpr>(&node))
    return cast->getCastKind() == CK_NoOp || cast->getCastKind() == CK_LValueToRValue;
  const auto* choice = dyn_cast<ConditionalOperator>(&node);
  return isa<ParenExpr, MaterializeTemporaryExpr>(node) ||
         (choice != nullptr && choice->getCond() != &operand);
}

bool isTypeSeen(ParsedUnit& unit, const Expr& value) {
  const DynTypedNodeList parents = unit.parentsOf(value);
  if (parents.empty())
    return false;
  const DynTypedNode& parent = parents[0];
  if (const auto* node = parent.get<Expr>(); node != nullptr && isTransparent(*node, value))
    return isTypeSeen(unit, *node);
  if (const auto* unary = parent.get<UnaryOperator>()) {
    const DynTypedNodeList users = unit.parentsOf(*unary);
    const bool isReinterpreted = !users.empty() && (users[0].get<CStyleCastExpr>() != nullptr ||
                                                    users[0].get<CXXReinterpretCastExpr>() != nullptr);
    return unary->getOpcode() == UO_AddrOf && !isReinterpreted;
  }
  if (const auto* variable = parent.get<VarDecl>())
    return value.isGLValue() || variable->getType()->getContainedAutoType() != nullptr;
  if (const auto* call = parent.get<CallExpr>())
    return value.isGLValue() || choosesByType(unit, call->getDirectCallee());
  return value.isGLValue() &&
         (parent.get<CXXConstructExpr>() != nullptr || parent.get<ReturnStmt>() != nullptr);
}

void observe(ParsedUnit& unit) {
  if (!unit.context.getLangOpts().CPlusPlus)
    return;
  unit.onMatch<MemberExpr>(memberExpr(member(fieldDecl())), [&unit](const MemberExpr& member) {
    const RecordDecl& vector = *cast<FieldDecl>(member.getMemberDecl())->getParent();
    if (!member.getType()->isSpecificBuiltinType(BuiltinType::SChar) || !isVectorName(nameOf(vector)) ||
        !unit.isToolkits(vector) || member.isImplicitAccess() || unit.isHip(member.getMemberLoc()) ||
        !isTypeSeen(unit, member))
      return;
    Proposal proposal(unit, member.getMemberLoc());
    proposal.wrap(member, "hipshift::signed_char(", ")");
    proposal.need("signed_char.h");
    proposal.record(kMember);
  });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kMember, kPlainChar, "this member is a signed char in CUDA, and a char in HIP",
                 changes);
}

} // namespace

constexpr Rule kCharVectorRule{observe, rewrite};

} // namespace hipshift
