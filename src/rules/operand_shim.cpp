// Some everyday operators and functions need a shim for only a few types of operand, which the AST tells.

#include "rules/rule.h"
#include "rules/shared/ast.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a call. The text is the shim that it needs.
constexpr llvm::StringLiteral kOperandShim("operand-shim");

StringRef shimFor(const ParsedUnit& unit, const FunctionDecl& function) {
  const QualType first = function.getParamDecl(0)->getType().getNonReferenceType();
  const TagDecl* tag = first->getPointeeOrArrayElementType()->getAsTagDecl();
  if (tag == nullptr || !unit.isToolkits(function))
    return {};
  const Token type{.text = nameOf(*tag)};
  if (function.isOverloadedOperator()) {
    const Token symbol{.text = getOperatorSpelling(function.getOverloadedOperator())};
    const bool differs = (type.is("__half", "__half2", "__nv_bfloat162") && symbol.is("<=", ">=")) ||
                         (type.is("__half2", "__nv_bfloat162") && symbol.is("!=")) ||
                         (type.is("__nv_bfloat162") && symbol.is("<", ">"));
    return differs ? "comparisons.h" : "";
  }
  if (nameOf(function) == "atomicAdd" && type.is("float2", "float4"))
    return "atomic_overloads.h";
  return nameOf(function) == "__ldg" && type.is("ushort4") ? "cache_hints.h" : "";
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl(hasParameter(0, anything())))),
                         [&unit](const CallExpr& call) {
                           if (const StringRef shim = shimFor(unit, *call.getDirectCallee()); !shim.empty())
                             unit.record(kOperandShim, unit.locator.expansion(call.getExprLoc()), 0, shim);
                         });
}

void rewrite(const Program& program, Changes& changes) {
  for (const Fact& fact : program.evidence.all(kOperandShim))
    changes.needs.push_back({fact.text, fact.place});
}

} // namespace

constexpr Rule kOperandShimRule{observe, rewrite};

} // namespace hipshift
