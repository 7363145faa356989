// Some everyday operators and functions need a shim for only a few types of operand, which the AST tells.

#include "rules/ast.h"
#include "rules/rule.h"

namespace hipshift {
namespace {

using namespace clang;
using namespace clang::ast_matchers;

/// At a call, with the shim that it needs.
constexpr Topic<StringRef> kOperandShim{"operand-shim"};

/// The C library's functions that HIP's device answers otherwise for some operands.
bool differsAtEdges(const Token& name) {
  return name.is("ilogb", "ilogbf", "jn", "jnf", "yn", "ynf", "llrint", "llrintf", "llround", "llroundf",
                 "lrint", "lrintf", "lround", "lroundf", "__log2f", "__powf");
}

StringRef shimFor(ParsedUnit& unit, const CallExpr& call) {
  const FunctionDecl& function = *call.getDirectCallee();
  const Token name{.text = nameOf(function)};
  const auto isOf = [&](unsigned index, BuiltinType::Kind type) {
    return call.getArg(index)->getType()->isSpecificBuiltinType(type);
  };
  if (name.is("exp10", "j0", "j1", "jn", "y0", "y1", "yn") && unit.isToolkits(function) &&
      !unit.isHip(call.getExprLoc()))
    return "float_overloads.h";
  const bool isIntegerPower =
      name.is("pow") && call.getNumArgs() == 2 && isOf(0, BuiltinType::Float) && isOf(1, BuiltinType::Int);
  if (isIntegerPower || differsAtEdges(name))
    return !unit.locator.inProject(function.getLocation()) && !unit.isHip(call.getExprLoc()) &&
                   sideAround(unit, call) != Side::Host
               ? "math_edges.h"
               : "";
  const QualType first = function.getParamDecl(0)->getType().getNonReferenceType();
  if (name.is("sincos") && isOf(0, BuiltinType::Float) && unit.isToolkits(function))
    return "special_functions.h";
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
  if (nameOf(function) == "__ldg" && type.is("Half"))
    return "torch_floats.h";
  return nameOf(function) == "__ldg" && type.is("ushort4") ? "cache_hints.h" : "";
}

void observe(ParsedUnit& unit) {
  unit.onMatch<CallExpr>(callExpr(callee(functionDecl(hasParameter(0, anything())))),
                         [&unit](const CallExpr& call) {
                           if (const StringRef shim = shimFor(unit, call); !shim.empty())
                             unit.record(kOperandShim, unit.locator.expansion(call.getExprLoc()), shim);
                         });
}

StringRef shimForAnyOperands(TokenRef token, bool mayHaveHalves) {
  if (mayHaveHalves && token->is("<=", ">=", "!="))
    return "comparisons.h";
  if (token->is("atomicAdd"))
    return "atomic_overloads.h";
  return token.after().is("(") && differsAtEdges(*token) ? "math_edges.h" : "";
}

void rewrite(const Program& program, Changes& changes) {
  for (const auto& fact : program.evidence.all(kOperandShim))
    changes.needs.push_back({fact.value.str(), fact.place});
  // The shims add overloads and change no others, so they are right whatever the operands turn out to be.
  const Library& half = *program.catalog.findLibrary("half");
  const Library& cub = *program.catalog.findLibrary("cub");
  for (const ProjectFile& file : program.project.files) {
    if (file.isHip || program.project.isCompiledAsC(file.id()) || !file.mentionsCuda)
      continue;
    const bool mayHaveHalves = program.includesLibrary(file.id(), half);
    for (TokenRef token{&file.source.code, 0}; token.index < token.tokens().size(); ++token.index) {
      if (token->is("ShuffleUp", "ShuffleDown") && program.includesLibrary(file.id(), cub))
        changes.needs.push_back({"cub_shuffles.h", token.place()});
      const StringRef shim = shimForAnyOperands(token, mayHaveHalves);
      if (!shim.empty() && program.isInDoubt(token) && program.deviceCode.sideAt(token.place()) != Side::Host)
        changes.needs.push_back({shim.str(), token.place()});
    }
  }
}

} // namespace

constexpr Rule kOperandShimRule{observe, rewrite};

} // namespace hipshift
