// CUDA converts between `dim3` and `uint3` unasked, and HIP does not.

#include "rules/ast.h"
#include "rules/proposal.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

constexpr Topic<Proposed> kConversion{"dimension"};

constexpr FindingKind kNoConversion{"different-type", Severity::Error, "copy x, y and z one by one"};

void convert(ParsedUnit& unit, const Expr& value, StringRef function) {
  const Expr& written = *value.IgnoreImplicit();
  Proposal proposal(unit, written.getBeginLoc());
  proposal.wrap(written, ("hipshift::" + function + "(").str(), ")");
  // The parameter of a template has other types in other instantiations.
  if (written.getType()->getAs<SubstTemplateTypeParmType>() != nullptr)
    proposal.giveUp();
  proposal.need("dimensions.h");
  proposal.record(kConversion);
}

void observe(ParsedUnit& unit) {
  const auto isOf = [](StringRef name) {
    return hasType(hasCanonicalType(hasDeclaration(recordDecl(hasName(name)))));
  };
  // HIP's own convert to `dim3`, and to nothing else.
  const auto index = ignoringParenImpCasts(declRefExpr(to(varDecl(hasAnyName("::threadIdx", "::blockIdx")))));
  unit.onMatch<CXXConstructExpr>(
      cxxConstructExpr(isOf("::dim3"), argumentCountIs(1),
                       hasArgument(0, expr(isOf("::uint3"), unless(index)))),
      [&unit](const CXXConstructExpr& node) { convert(unit, *node.getArg(0), "toDim3"); });
  unit.onMatch<CXXMemberCallExpr>(
      cxxMemberCallExpr(isOf("::uint3"), callee(cxxConversionDecl(ofClass(hasName("::dim3"))))),
      [&unit](const CXXMemberCallExpr& node) {
        convert(unit, *node.getImplicitObjectArgument(), "toUint3");
      });
  unit.onMatch<CXXConstructExpr>(
      cxxConstructExpr(isOf("::uint3"), argumentCountIs(1), hasArgument(0, index)),
      [&unit](const CXXConstructExpr& node) { convert(unit, *node.getArg(0), "toUint3"); });
  unit.onMatch<CXXOperatorCallExpr>(
      cxxOperatorCallExpr(hasOverloadedOperatorName("="), isOf("::uint3"), hasArgument(1, index)),
      [&unit](const CXXOperatorCallExpr& node) { convert(unit, *node.getArg(1), "toUint3"); });
  // A reference is bound to the index itself.
  const StatementMatcher takesReference =
      stmt(anyOf(callExpr(unless(anyOf(cxxOperatorCallExpr(hasOverloadedOperatorName("=")),
                                       callee(functionDecl(hasAnyName("toUint3", "toDim3"))))),
                          callee(functionDecl(unless(isTemplateInstantiation())))),
                 cxxConstructExpr(unless(anyOf(isOf("::uint3"), isOf("::dim3"))))));
  unit.onMatch<DeclRefExpr>(declRefExpr(to(varDecl(hasAnyName("::threadIdx", "::blockIdx")))),
                            [&unit, takesReference](const DeclRefExpr& node) {
                              const DynTypedNode parent = unit.parentsOf(node)[0];
                              const auto* variable = parent.get<VarDecl>();
                              const auto* call = parent.get<Expr>();
                              if ((variable != nullptr && variable->getType()->isReferenceType()) ||
                                  (isa_and_nonnull<CallExpr, CXXConstructExpr>(call) &&
                                   !match(takesReference, *call, unit.context).empty()))
                                convert(unit, node, "toUint3");
                            });
}

void rewrite(const Program& program, Changes& changes) {
  applyProposals(program, kConversion, kNoConversion, "HIP does not convert between dim3 and uint3", changes);
}

} // namespace

constexpr Rule kDimensionRule{observe, rewrite};

} // namespace hipshift
