// Some everyday operators and functions need a shim for only a few types of operand, which the AST tells.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a call, with the shim that it needs.
constexpr Topic<StringRef> kOperandShim{"operand-shim"};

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
                             unit.record(kOperandShim, unit.locator.expansion(call.getExprLoc()), shim);
                         });
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kOperandShim))
    changes.needs.push_back({fact.value.str(), fact.place});
  // The shims add overloads and change no others, so they are right whatever the operands turn out to be.
  const Library& half = *program.catalog.findLibrary("half");
  for (const ProjectFile& file : program.project.files) {
    if (file.isHip || program.project.isCompiledAsC(file.id()) || !file.mentionsCuda)
      continue;
    const bool mayHaveHalves = program.includesLibrary(file.id(), half);
    for (TokenRef token{&file.source.code, 0}; token.index < token.tokens().size(); ++token.index) {
      const bool compares = mayHaveHalves && token->is("<=", ">=", "!=");
      if ((compares || token->is("atomicAdd")) && program.isInDoubt(token) &&
          program.deviceCode.sideAt(token.place()) != Side::Host)
        changes.needs.push_back({compares ? "comparisons.h" : "atomic_overloads.h", token.place()});
    }
  }
}

} // namespace

constexpr Rule kOperandShimRule{observe, rewrite};

} // namespace hipshift
