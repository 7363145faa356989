// The standard library's checked accessors are `constexpr`, so nvcc lets the device call them, and leaves out
// their call of the function that throws. Clang rejects that call.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kCheckedAccess{"checked-access"};

constexpr FindingKind kNotMended{"parse-error", Severity::Error,
                                 "use the operator [] or *, which does not throw"};

void observe(ParsedUnit& unit) {
  if (!unit.showsDeviceCode())
    return;
  const auto accessor = cxxMethodDecl(
      hasAnyName("at", "value"), isConstexpr(),
      ofClass(cxxRecordDecl(isInStdNamespace(), hasAnyName("array", "basic_string_view", "optional"))));
  unit.onMatch<CXXMemberCallExpr>(
      cxxMemberCallExpr(callee(accessor)), [&unit](const CXXMemberCallExpr& call) {
        const Side side = sideAround(unit, call);
        const Expr& object = *call.getImplicitObjectArgument()->IgnoreUnlessSpelledInSource();
        QualType type = object.getType();
        type = type->isPointerType() ? type->getPointeeType() : type;
        const CXXRecordDecl* record = type->getAsCXXRecordDecl();
        const bool isArray = record != nullptr && record->isInStdNamespace() && nameOf(*record) == "array";
        // The device may never call a function for both sides, and then Clang has no objection.
        if (side == Side::Host || (side == Side::Both && !isArray))
          return;
        Proposal proposal(unit, call.getExprLoc());
        proposal.wrap(object, "hipshift::checked(", ")");
        proposal.need("checked_access.h");
        if (!isArray)
          proposal.giveUp();
        proposal.record(kCheckedAccess);
      });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kCheckedAccess, kNotMended,
                 "HIP's compiler rejects this call on the GPU, as it may throw", changes);
}

} // namespace

constexpr Rule kCheckedAccessRule{observe, rewrite};

} // namespace hipshift
